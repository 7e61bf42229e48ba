//! The exports for a user's own square: solving, writing and turning it. The embed's wasm leaves them out.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{given::Given, input, output::typed};
use crate::{
    Clues, Error, Format, Solution, Turn,
    check::grid::Grid,
    error::Result,
    solve::{self, worked::Worked},
    text,
};

#[wasm_bindgen]
pub fn solve(given: &Given, sum: Option<String>, numbers: Option<Vec<String>>) -> Result<Ts<Solution>> {
    let clues = sum.into_iter().fold(Clues::new(), Clues::with_sum);
    let clues = numbers.into_iter().fold(clues, Clues::with_numbers);
    Ok(typed(&solve::solution(&given.grid()?, &clues)?))
}

#[wasm_bindgen]
pub fn worked(
    given: &Given,
    sum: Option<String>,
    numbers: Option<String>,
    example: usize,
) -> Result<Ts<Worked>> {
    Ok(typed(&solve::worked::worked(&given.grid()?, sum.as_deref(), numbers.as_deref(), example)?))
}

#[wasm_bindgen(js_name = forcedSum)]
pub fn forced_sum(given: &Given, sum: Option<String>, numbers: Option<String>) -> Result<Option<String>> {
    solve::worked::forced_sum(&given.grid()?, sum.as_deref(), numbers.as_deref())
}

/// Each number of a list, as it was typed.
#[wasm_bindgen(js_name = numberList)]
pub fn number_list(typed: &str) -> Result<Vec<String>> {
    Ok(text::read_numbers(typed)?.into_iter().map(|(_, typed)| typed).collect())
}

#[wasm_bindgen(js_name = largestSolvable)]
pub fn largest_solvable() -> u32 {
    solve::MAX_ORDER as u32
}

#[wasm_bindgen(js_name = squareText)]
pub fn square_text(given: &Given, format: &JsValue) -> Result<String> {
    Ok(input::named::<Format>(format)?.write_typed(&given.grid()?))
}

/// For each cell of the turned square, in reading order, the index of the cell that it came from.
#[wasm_bindgen(js_name = turnSources)]
pub fn turn_sources(
    #[wasm_bindgen(unchecked_param_type = "Turn")] name: &str,
    order: u32,
) -> Result<Vec<u32>> {
    let turn = Turn::ALL.into_iter().find(|turn| turn.name() == name);
    let turn = turn.ok_or_else(|| Error::not_one_of("turn", &Turn::ALL.map(Turn::name)))?;
    Ok(turn.grid(&(0..order * order).collect::<Vec<_>>(), order as usize))
}

/// The turn that makes the one square into the other, if any does.
#[wasm_bindgen(js_name = turnBetween)]
pub fn turn_between(from: &Given, to: &Given) -> Result<Option<Ts<Turn>>> {
    let numbers = |grid: Grid| (0..grid.order.pow(2)).map(|index| grid.number(index)).collect::<Vec<_>>();
    let (from, to) = (numbers(from.grid()?), numbers(to.grid()?));
    Ok(Turn::ALL.iter().find(|turn| turn.grid(&from, from.len().isqrt()) == to).map(typed))
}
