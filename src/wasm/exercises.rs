//! The exports for setting exercises. The embed's wasm leaves them out.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{input, output::typed};
use crate::{
    error::{Result, within},
    own::exercise::{self, SetPuzzle, Start},
};

#[wasm_bindgen]
pub fn puzzle(order: &JsValue, level: &JsValue, seed: &JsValue, index: u32) -> Result<Ts<SetPuzzle>> {
    let seed = input::index(seed);
    within("seed", seed, 0, u32::MAX.into())?;
    Ok(typed(&exercise::set_puzzle(input::line(order), input::line(level), seed as u32, index)?))
}

#[wasm_bindgen(js_name = variedSeed)]
pub fn varied_seed(from: u32) -> Result<u32> {
    crate::own::puzzle::varied_seed(from)
}

#[wasm_bindgen(js_name = firstForSum)]
pub fn first_for_sum(order: u32, sum: i64) -> Result<Ts<Start>> {
    Ok(typed(&exercise::start_for(order, sum)?))
}
