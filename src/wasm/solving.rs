//! The export behind the public `solve`. The embed's wasm leaves it out.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{given::Given, output::typed};
use crate::{Clues, Solution, error::Result, solve::solution};

#[wasm_bindgen]
pub fn solve(
    given: &Given,
    sum: Option<String>,
    numbers: Option<Vec<String>>,
    ask: String,
) -> Result<Ts<Solution>> {
    let clues = sum.into_iter().fold(Clues::new().with_ask(ask), Clues::with_sum);
    let clues = numbers.into_iter().fold(clues, Clues::with_numbers);
    Ok(typed(&solution(&given.grid()?, &clues)?))
}
