//! The exports that tell the page what to draw in a window on the square.

use std::ops::Range;

use wasm_bindgen::prelude::*;

use super::{
    input::{self, from_recipe},
    output::{self, list, object},
};
use crate::{
    Area, Rule,
    construct::phase::{Action, Mark},
    error::Result,
    square::geometry::Segment,
};

/// What the phase of the step at `index` marks or works on. What repeats is listed only within `window`.
#[wasm_bindgen]
pub fn patches(recipe: &[f64], index: &JsValue, window: &JsValue) -> Result<JsValue> {
    let (square, window) = (from_recipe(recipe)?, input::area(window));
    square.check_area(window)?;
    let mut patches = Vec::new();
    let mut add = |area: Area, sign: Option<&str>| patches.push(object! { area: area, sign: sign });
    match &square.phase_of(input::index(index))?.action {
        &Action::Fill { area, .. } if area != square.whole() => add(area, None),
        Action::Fill { .. } => {}
        Action::Mark(marks) => {
            for &Mark { area, sign, block_side } in marks {
                match block_side {
                    Some(side) => for_each_block(area, side, window, &mut |block| add(block, Some(sign))),
                    None => add(area, Some(sign)),
                }
            }
        }
        Action::Swap(swap) => {
            for area in swap.moved(u64::MAX, square.order()) {
                match swap.tile.side() {
                    1 => add(area, None),
                    _ => for_each_block(area, 1, window, &mut |cell| {
                        if swap.tile.takes((cell.row, cell.column)) {
                            add(cell, None);
                        }
                    }),
                }
            }
        }
    }
    Ok(list(patches))
}

/// Visits the square blocks of `area` that reach into `window`.
fn for_each_block(area: Area, side: u32, window: Area, visit: &mut dyn FnMut(Area)) {
    let blocks = |own: Range<u32>, seen: Range<u32>| {
        own.start.max(seen.start) / side..own.end.min(seen.end).div_ceil(side)
    };
    for row in blocks(area.rows(), window.rows()) {
        for column in blocks(area.columns(), window.columns()) {
            visit(Area { row: row * side, column: column * side, height: side, width: side });
        }
    }
}

/// The moves of a Siamese fill from number to number, as pairs of cells, where either end is in
/// `window`. A fill by blocks shows the way through each block. Once a number has been swapped, there is none.
#[wasm_bindgen]
pub fn path(recipe: &[f64], window: &JsValue, at: &JsValue) -> Result<JsValue> {
    let (square, window) = (from_recipe(recipe)?, input::area(window));
    square.check_area(window)?;
    let (order, at) = (square.order(), input::at(&square, at));
    let moment = square.moment(at)?;
    let fill = moment.fill;
    let leads_to = |rank: i64| {
        let joined = || match i64::from(fill.block_side()).pow(2) {
            1 => fill.rule(order, rank as u64).is_some_and(|rule| rule != Rule::Start),
            block => rank % block > 0,
        };
        (rank < moment.filled && joined()).then(|| [rank - 1, rank].map(|rank| fill.cell(order, rank as u64)))
    };
    let mut links = Vec::new();
    let swapped =
        square.phases().iter().any(|phase| matches!(phase.action, Action::Swap(_)) && phase.done(at) > 0);
    for row in window.rows().filter(|_| !swapped) {
        moment.for_each_run(Segment::across((row, window.column), window.width), &mut |_, run| {
            for rank in run.iter() {
                links.extend(leads_to(rank));
                links.extend(leads_to(rank + 1).filter(|&[_, to]| !window.contains(to)));
            }
        });
    }
    Ok(list(links.into_iter().map(|link| list(link.map(output::cell)))))
}
