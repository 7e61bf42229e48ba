//! The exports for a person's own square. The embed's wasm leaves them out.

use js_sys::{Array, Int32Array};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{given::Given, input, output::typed};
use crate::{
    Error, Format, Turn,
    check::grid::Grid,
    error::Result,
    own::{
        judge::{self, Purpose, Request},
        outputs::{Transcript, outputs},
        question::{self, SetQuestion},
        typing::{self, Entered},
        writing,
    },
    solve,
    text::{self, Entry},
};

fn requested(request: &JsValue) -> Result<Request> {
    Request::from_js(request).map_err(|_| Error::invalid_option("request", "one that the page has made"))
}

fn turn_named(name: &str) -> Result<Turn> {
    let turn = Turn::ALL.into_iter().find(|turn| turn.name() == name);
    turn.ok_or_else(|| Error::not_one_of("turn", &Turn::ALL.map(Turn::name)))
}

/// The title of each square in the text; the judgement of the one at `index`, or its refusal; and of a program,
/// what else it printed, and its marks.
#[wasm_bindgen(
    unchecked_return_type = "[(string | undefined)[], Judgement | { code: string; message: string; details: object }, Transcript, Int32Array?]"
)]
pub fn judge(
    given: &Given,
    index: usize,
    #[wasm_bindgen(unchecked_param_type = "Request")] request: &JsValue,
) -> Result<Array> {
    let request = requested(request)?;
    let titled = |entry: Entry| (Transcript { title: entry.title, ..Transcript::default() }, entry.reading);
    let mut all = match request.purpose {
        Purpose::Program => outputs(&given.text(), request.is_file),
        _ => given.entries()?.into_iter().map(titled).collect(),
    };
    let titles: Array =
        all.iter().map(|(transcript, _)| JsValue::from(transcript.title.as_deref())).collect();
    let (transcript, reading) = all.swap_remove(index.min(all.len() - 1));
    drop(all);
    let transcript = typed(&transcript).into();
    Ok(match reading.and_then(Grid::new).and_then(|grid| judge::judge(grid, &request)) {
        Ok(judgement) => {
            let finding = judgement.marked.as_ref().and_then(|marked| marked.finding.as_ref());
            let marks = finding.map(|finding| Int32Array::from(&finding.marks[..]));
            Array::of4(&titles, &typed(&judgement).into(), &transcript, &marks.into())
        }
        Err(error) => Array::of3(&titles, &error.into(), &transcript),
    })
}

/// Only the request's edits count here.
#[wasm_bindgen]
pub fn rewritten(
    text: &str,
    index: usize,
    #[wasm_bindgen(unchecked_param_type = "Request")] request: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Turn")] turn: &str,
) -> Result<String> {
    writing::rewritten(text, index, &requested(request)?.edits, turn_named(turn)?)
}

/// Only the edits of `typing` count.
#[wasm_bindgen(js_name = setQuestion)]
pub fn set_question(
    text: &str,
    index: usize,
    #[wasm_bindgen(unchecked_param_type = "Request")] request: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Request")] typing: &JsValue,
) -> Result<Option<Ts<SetQuestion>>> {
    let set = question::set_question(text, index, &requested(request)?, &requested(typing)?.edits)?;
    Ok(set.as_ref().map(typed))
}

#[wasm_bindgen(js_name = keepsClues)]
pub fn keeps_clues(before: &Given, text: &str) -> Result<bool> {
    Ok(question::keeps_clues(&before.grid()?, text))
}

/// The place of each missed cell, in reading order.
#[wasm_bindgen]
pub fn misses(
    given: &Given,
    #[wasm_bindgen(unchecked_param_type = "Request")] request: &JsValue,
) -> Result<Vec<u32>> {
    let grid = given.grid()?;
    let order = grid.order as u32;
    Ok(question::misses(grid, &requested(request)?)?
        .into_iter()
        .map(|(row, column)| row * order + column)
        .collect())
}

#[wasm_bindgen]
pub fn prose(text: &str) -> Option<String> {
    crate::own::prose::prose(text)
}

#[wasm_bindgen(js_name = withOtherOrder)]
pub fn with_other_order(text: &str, index: usize) -> Result<String> {
    text::with_other_order(text, index)
}

#[wasm_bindgen]
pub fn entered(text: &str) -> Ts<Entered> {
    typed(&typing::entered(text))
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
    #[wasm_bindgen(unchecked_param_type = "Turn")] turn: &str,
    order: u32,
) -> Result<Vec<u32>> {
    Ok(turn_named(turn)?.grid(&(0..order * order).collect::<Vec<_>>(), order as usize))
}

/// The turn that makes the one square into the other, if any does.
#[wasm_bindgen(js_name = turnBetween)]
pub fn turn_between(from: &Given, to: &Given) -> Result<Option<Ts<Turn>>> {
    let numbers = |grid: Grid| (0..grid.order.pow(2)).map(|index| grid.number(index)).collect::<Vec<_>>();
    let (from, to) = (numbers(from.grid()?), numbers(to.grid()?));
    Ok(Turn::ALL.iter().find(|turn| turn.grid(&from, from.len().isqrt()) == to).map(typed))
}
