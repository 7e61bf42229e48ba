//! The exports for puzzles. The embed's wasm leaves them out.

use wasm_bindgen::prelude::*;

use super::{
    input,
    output::{self, list, object},
};
use crate::{
    check,
    error::{Result, within},
};

#[wasm_bindgen]
pub fn puzzle(order: &JsValue, level: &JsValue, seed: &JsValue, index: u32) -> Result<JsValue> {
    let (order, seed) = (input::line(order), input::index(seed));
    within("seed", seed, 0, u32::MAX.into())?;
    let puzzle = check::puzzle::puzzle(order, input::line(level), seed as u32, index)?;
    let rows = |show: &dyn Fn(usize) -> bool| {
        let cells: Vec<_> =
            (0..puzzle.cells.len()).map(|index| show(index).then(|| puzzle.cells[index].into())).collect();
        list(cells.chunks(order as usize).map(|row| list(row.iter().copied().map(output::value))))
    };
    Ok(object! {
        constant: puzzle.constant as i32,
        given: rows(&|index| !puzzle.hidden[index]),
        answer: rows(&|_| true),
    })
}

/// The first of the consecutive whole numbers whose lines add up to `sum`; or else the nearest sums that have one.
#[wasm_bindgen(js_name = firstForSum)]
pub fn first_for_sum(order: u32, sum: i64) -> Result<JsValue> {
    let from_zero = crate::Construction::new(order)?.with_numbers(0, 1)?.constant();
    let (excess, n) = (i128::from(sum) - from_zero, i128::from(order));
    let lower = i128::from(sum) - excess.rem_euclid(n);
    Ok(if excess % n == 0 {
        object! { first: (excess / n) as f64 }
    } else {
        object! { nearest: list([lower, lower + n]) }
    })
}
