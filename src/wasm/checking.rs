//! The exports for reading and judging squares, and for puzzles. The embed's wasm leaves them out.

use wasm_bindgen::prelude::*;

use super::{
    advice,
    given::Given,
    input,
    output::{self, list, object},
};
use crate::{
    Property,
    check::{self},
    error::{Result, within},
};

/// With `advise`, the result also has what only the page shows: see `advice::on`.
#[wasm_bindgen]
pub fn check(
    given: &Given,
    advise: bool,
    aim: Option<String>,
    zeros_unfilled: Option<bool>,
) -> Result<JsValue> {
    let grid = given.grid()?;
    let report = check::report(&grid)?;
    let advice =
        advise.then(|| advice::on(&grid, &report.properties, aim.as_deref(), zeros_unfilled)).transpose()?;
    // A string a row crosses far faster than a string a cell.
    let joined = |row: &Vec<Option<String>>| {
        row.iter().map(|cell| cell.as_deref().unwrap_or("")).collect::<Vec<_>>().join(" ")
    };
    Ok(object! {
        order: report.order,
        rows: list(report.rows.iter().map(joined)),
        verdict: report.verdict.name(),
        constant: report.constant.map_or(JsValue::NULL, JsValue::from),
        rowSums: list(report.row_sums),
        columnSums: list(report.column_sums),
        diagonalSums: list(report.diagonal_sums),
        duplicates: list(report.duplicates),
        properties: list(report.properties.into_iter().map(Property::name)),
        ignored: list(report.ignored),
        advice: advice.map(|advice| JsValue::from(output::typed(&advice))),
    })
}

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
