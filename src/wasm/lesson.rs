//! The exports that only the page uses: the margins, where a number tried to go, and why.

use std::ops::Range;

use wasm_bindgen::prelude::*;

use super::{
    input::{self, from_recipe},
    output::{self, list, object},
};
use crate::{
    Area, Construction, Method, Phase, Step,
    construct::{fill::Fill, moment::Tally, partner::Partner, phase::Action},
    error::Result,
    square::geometry::{Cell, Segment},
};

/// What holds for the whole lesson: its numbers, and the lines that each phase changes.
#[wasm_bindgen]
pub fn outline(recipe: &[f64]) -> Result<JsValue> {
    let square = from_recipe(recipe)?;
    let number = |rank| square.numbering.value(rank) as f64;
    Ok(object! {
        first: number(0),
        last: number(square.whole().size() as i64 - 1),
        increment: square.numbering.increment as f64,
        total: square.constant() * i128::from(square.order()),
        methods: list(Method::building(square.order()).map(Method::name)),
        phases: list(square.phases().iter().map(|phase| phase_outline(phase, square.order()))),
    })
}

fn phase_outline(phase: &Phase, order: u32) -> JsValue {
    let (kind, fill, swap) = match &phase.action {
        Action::Fill { fill, .. } if fill.rule(order, 0).is_some() => ("walk", Some(fill), None),
        Action::Fill { fill, .. } => ("count", Some(fill), None),
        Action::Mark(_) => ("mark", None, None),
        Action::Swap(swap) => ("swap", None, Some(swap)),
    };
    // A swap changes the sum of a line only if it carries numbers out of that line.
    let changed = |changes: fn(Partner) -> bool, lines: fn(Area) -> Range<u32>| {
        let moved = swap.filter(|swap| changes(swap.partner)).map(|swap| swap.moved(u64::MAX, order));
        list(moved.unwrap_or_default().into_iter().map(lines).map(|span| list([span.start, span.end])))
    };
    object! {
        kind: kind,
        blockSize: fill.map(|fill| fill.block_side().pow(2)),
        partner: swap.map(|swap| match swap.partner {
            Partner::LeftRight => "left-right",
            Partner::UpDown => "up-down",
            Partner::Opposite => "opposite",
            Partner::OtherHalf => "other-half",
        }),
        rows: changed(changes_row, Area::rows),
        columns: changed(changes_column, Area::columns),
    }
}

fn changes_row(partner: Partner) -> bool {
    partner != Partner::LeftRight
}

fn changes_column(partner: Partner) -> bool {
    matches!(partner, Partner::LeftRight | Partner::Opposite)
}

/// The margins of a window: its rows, its columns, then both diagonals.
#[wasm_bindgen]
pub fn margins(recipe: &[f64], area: &JsValue, at: &JsValue) -> Result<JsValue> {
    let (square, area) = (from_recipe(recipe)?, input::area(area));
    square.check_area(area)?;
    let moment = square.moment(input::at(&square, at))?;
    Ok(list(lines(area, square.order()).map(|line| margin(moment.tally(line), &square))))
}

fn lines(area: Area, order: u32) -> impl Iterator<Item = Segment> {
    let rows = area.rows().map(move |row| Segment::row(row, order));
    let columns = area.columns().map(move |column| Segment::column(column, order));
    rows.chain(columns).chain(Segment::diagonals(order))
}

fn margin(Tally { count, sum }: Tally, square: &Construction) -> JsValue {
    let amounts = [sum, sum - square.constant()].map(|amount| amount.to_string());
    output::margin(amounts, (square.order() - count) as usize, square.order() as usize)
}

/// A step, with what it takes to animate and explain it.
#[wasm_bindgen]
pub fn explain(recipe: &[f64], index: &JsValue) -> Result<JsValue> {
    let (square, index) = (from_recipe(recipe)?, input::index(index));
    let (step, phase) = (square.step(index)?, square.phase_of(index)?);
    Ok(match (step, &phase.action) {
        (Step::Fill { cell, rule, .. }, &Action::Fill { fill, first_rank, .. }) => {
            let rank = first_rank + phase.done(index);
            let walk = (rule.is_some() && rank > first_rank).then(|| walk(&square, fill, rank));
            object! { step: step, rank: rank as f64, walk: walk, sign: sign_at(&square, cell) }
        }
        (Step::Swap { cells, .. }, Action::Swap(swap)) => {
            let (axis, lines, segment): (_, _, fn(u32, u32) -> Segment) = if changes_row(swap.partner) {
                ("row", cells.map(|(row, _)| row), Segment::row)
            } else {
                ("column", cells.map(|(_, column)| column), Segment::column)
            };
            let differences = |at| -> Result<JsValue> {
                let moment = square.moment(at)?;
                let sums = lines.map(|line| moment.tally(segment(line, square.order())).sum);
                Ok(list(sums.map(|sum| sum - square.constant())))
            };
            let balance = object! {
                axis: axis,
                lines: list(lines),
                before: differences(phase.steps().start)?,
                after: differences(phase.steps().end)?,
            };
            object! { step: step, part: swap.locate(phase.done(index)).0, balance: balance }
        }
        _ => object! { step: step },
    })
}

/// How a Siamese fill comes to the number of this rank. It wants the block up and right of the last.
fn walk(square: &Construction, fill: &dyn Fill, rank: u64) -> JsValue {
    let [from, to] = [rank - 1, rank].map(|rank| fill.cell(square.order(), rank));
    let side = fill.block_side();
    let stays = !rank.is_multiple_of((side * side).into());
    let wanted = |from: u32, to: u32, way: i32| {
        (from / side * side + to % side) as i32 + if stays { 0 } else { way * side as i32 }
    };
    object! {
        previous: square.numbering.value(rank as i64 - 1) as f64,
        from: output::cell(from),
        wanted: list([wanted(from.0, to.0, -1), wanted(from.1, to.1, 1)]),
        stays: stays,
    }
}

fn sign_at(square: &Construction, cell: Cell) -> Option<&'static str> {
    square.phases().iter().find_map(|phase| match &phase.action {
        Action::Mark(marks) => marks.iter().find(|mark| mark.area.contains(cell)).map(|mark| mark.sign),
        _ => None,
    })
}
