//! The exports for solving a square. The embed's wasm leaves them out.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{given::Given, output::typed};
use crate::{
    Clues, Solution,
    check::solve::{self, worked::Worked},
    error::Result,
};

#[wasm_bindgen]
pub fn solve(given: &Given, sum: Option<String>, numbers: Option<Vec<String>>) -> Result<Ts<Solution>> {
    let clues = sum.into_iter().fold(Clues::new(), Clues::with_sum);
    let clues = numbers.into_iter().fold(clues, Clues::with_numbers);
    Ok(typed(&solve::solution(&given.grid()?, &clues)?))
}

#[wasm_bindgen]
pub fn worked(given: &Given, sum: Option<String>, numbers: Option<String>) -> Result<Ts<Worked>> {
    Ok(typed(&solve::worked::worked(&given.grid()?, sum.as_deref(), numbers.as_deref())?))
}
