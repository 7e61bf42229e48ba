//! The exports for holding an output against the methods. The embed's wasm leaves them out.

use js_sys::{Array, Int32Array, Uint16Array};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{given::Given, input, output::typed};
use crate::{
    Family, Method, Turn,
    check::compare::{self, finding},
    error::Result,
};

/// A `Comparison` but for its differences.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Compared {
    #[tsify(type = "Method")]
    method: &'static str,
    turn: Turn,
    step: Option<u64>,
    phase: Option<&'static str>,
    family: Option<Family>,
}

fn method(value: &JsValue) -> Result<Option<Method>> {
    (!value.is_undefined()).then(|| input::named(value)).transpose()
}

/// The differences cross as one array, a row and a column by turns: there may be millions.
#[wasm_bindgen(unchecked_return_type = "[Compared, Uint16Array]")]
pub fn compare(given: &Given, name: &JsValue) -> Result<Array> {
    let method = method(name)?;
    let found = compare::of(&given.grid()?, method)?;
    let differences: Vec<_> =
        found.differences.iter().flat_map(|&(row, column)| [row as u16, column as u16]).collect();
    let compare::Comparison { method, turn, step, phase, family, .. } = found;
    let compared = typed(&Compared { method: method.name(), turn, step, phase, family });
    Ok(Array::of2(&compared.into(), &Uint16Array::from(&differences[..])))
}

/// A finding, and its marks.
#[wasm_bindgen(js_name = findFault, unchecked_return_type = "[Finding, Int32Array]")]
pub fn find_fault(given: &Given, name: &JsValue) -> Result<Array> {
    let found = finding::find(&given.grid()?, method(name)?)?;
    Ok(Array::of2(&typed(&found).into(), &Int32Array::from(&found.marks[..])))
}
