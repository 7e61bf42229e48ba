//! Results and errors as plain JavaScript values.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Area, Error, Rule, Step, square::geometry::Cell};

/// A struct as a plain object. Its TypeScript type is generated from its definition.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let Ok(object) = value.into_js() else { unreachable!("every number in it is a safe integer") };
    Ts::new_unchecked(object.into())
}

/// Builds an object as JavaScript would write it.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::wasm::output::from_entries(&[$((stringify!($key), $value.into())),*])
    };
}
pub(super) use object;

pub fn from_entries(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in entries.iter().filter(|(_, value)| !value.is_undefined()) {
        // Setting a property of a fresh object cannot fail.
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object.into()
}

pub fn list<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::<JsValue>::into).collect::<Array>().into()
}

pub fn value(value: Option<i64>) -> JsValue {
    value.map_or(JsValue::NULL, |value| (value as f64).into())
}

pub fn cell((row, column): Cell) -> JsValue {
    list([row, column])
}

/// `[sum, difference, state]`. A line with a blank is not right, even if its sum is.
pub fn margin([sum, difference]: [String; 2], blanks: usize, order: usize) -> JsValue {
    let state = match blanks {
        0 if difference == "0" => "right",
        0 => "wrong",
        _ if blanks == order => "empty",
        _ => "open",
    };
    list([&sum, &difference, state])
}

impl From<Area> for JsValue {
    fn from(area: Area) -> Self {
        object! { row: area.row, column: area.column, height: area.height, width: area.width }
    }
}

impl From<Step> for JsValue {
    fn from(step: Step) -> Self {
        match step {
            Step::Fill { phase, cell: place, value, rule } => object! {
                kind: "fill", phase: phase, cell: cell(place), value: value as f64,
                rule: rule.map(Rule::name),
            },
            Step::Swap { phase, cells, values } => object! {
                kind: "swap", phase: phase, cells: list(cells.map(cell)),
                values: list(values.map(|value| value as f64)),
            },
            Step::Mark { phase } => object! { kind: "mark", phase: phase },
        }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (code, message) = (error.code(), error.to_string());
        let details = match error {
            Error::InvalidOrder { given } => object! { given: given },
            Error::NoSuchSquare => object! { order: 2 },
            Error::TooLarge { limit, .. } => object! { limit: limit as f64 },
            Error::WrongMethod { method, order, methods } => {
                object! { method: method, order: order, methods: list(methods) }
            }
            Error::InvalidOption { name, choices, .. } => {
                object! { name: name, choices: (!choices.is_empty()).then(|| list(choices)) }
            }
            Error::OutOfRange { name, min, max } => {
                object! { name: name, min: min as f64, max: max as f64 }
            }
            Error::Empty => object! {},
            Error::Binary => object! { cause: "binary" },
            Error::NotSquare { line, cells, needed, rows } => {
                object! { line: line, cells: cells, needed: needed, rows: rows }
            }
            Error::Unreadable { line, text } => object! { cause: "word", line: line, text: text },
            Error::TwoSquares { line } => object! { cause: "two-squares", line: line },
            Error::TwoReadings { line } => object! { cause: "two-readings", line: line },
        };
        object! { code: code, message: message, details: details }
    }
}
