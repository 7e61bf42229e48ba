//! The exports that only the page uses: what to light, where a number tried to go, and why.

use std::ops::Range;

use wasm_bindgen::prelude::*;

use super::{
    input::{self, from_recipe},
    output::{self, list, object},
};
use crate::{
    Area, Construction, Phase, Rule, Step,
    error::Result,
    geometry::{Mirror, Segment},
    moment::Tally,
    phase::Action,
    run::Run,
};

/// What holds for the whole lesson: its numbers, and the cells and lines of each phase.
#[wasm_bindgen]
pub fn outline(recipe: &[f64]) -> Result<JsValue> {
    let square = from_recipe(recipe)?;
    let number = |rank| square.numbering.value(rank) as f64;
    Ok(object! {
        first: number(0),
        last: number(square.whole().size() as i64 - 1),
        increment: square.numbering.increment as f64,
        total: square.constant() * i128::from(square.order()),
        phases: list(square.phases().iter().map(|phase| phase_outline(phase, square.order()))),
    })
}

fn phase_outline(phase: &Phase, order: u32) -> JsValue {
    let (kind, areas, mirror) = match &phase.action {
        Action::Fill(fill) if fill.rule(order, 0).is_some() => ("walk", Vec::new(), None),
        Action::Fill(_) => ("count", Vec::new(), None),
        Action::Mark(areas) => ("mark", areas.clone(), None),
        Action::Swap(swap) => ("swap", swap.moved(u64::MAX, order), Some(swap.mirror)),
    };
    // A swap changes the sum of a line only if it carries numbers out of that line.
    let changed = |changes: fn(Mirror) -> bool, lines: fn(Area) -> Range<u32>| {
        let spans = areas.iter().filter(|_| mirror.is_some_and(changes)).map(|&area| lines(area));
        list(spans.map(|span| list([span.start, span.end])))
    };
    object! {
        kind: kind,
        areas: list(areas.iter().copied()),
        mirror: mirror.map(|mirror| match mirror {
            Mirror::LeftRight => "left-right",
            Mirror::UpDown => "up-down",
            Mirror::Opposite => "opposite",
        }),
        rows: changed(Mirror::changes_row, Area::rows),
        columns: changed(Mirror::changes_column, Area::columns),
    }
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
        (Step::Fill { rule: Some(rule), .. }, Action::Fill(fill)) if rule != Rule::Start => {
            let rank = phase.done(index) - 1;
            let (row, column) = fill.cell(square.order(), rank);
            let walk = object! {
                previous: square.numbering.value(rank as i64) as f64,
                from: output::cell((row, column)),
                wanted: list([f64::from(row) - 1.0, f64::from(column) + 1.0]),
            };
            object! { step: step, walk: walk }
        }
        (Step::Swap { cells, .. }, Action::Swap(swap)) => {
            let (axis, lines, segment): (_, _, fn(u32, u32) -> Segment) = if swap.mirror.changes_row() {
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

/// The moves of a fill from number to number, as pairs of cells, where either end is in `area`.
#[wasm_bindgen]
pub fn path(recipe: &[f64], area: &JsValue, at: &JsValue) -> Result<JsValue> {
    let (square, area) = (from_recipe(recipe)?, input::area(area));
    square.check_area(area)?;
    let moment = square.moment(input::at(&square, at))?;
    let runs = area.rows().flat_map(|row| moment.runs(Segment::across((row, area.column), area.width)));
    let inside = |(row, column)| area.rows().contains(&row) && area.columns().contains(&column);
    let mut links = Vec::new();
    for rank in runs.flat_map(Run::iter) {
        let [before, here, after] = [rank - 1, rank, rank + 1].map(|rank| moment.written_to(rank));
        links.extend(before.zip(here));
        links.extend(here.zip(after.filter(|&cell| !inside(cell))));
    }
    Ok(list(links.into_iter().map(|(from, to)| list([from, to].map(output::cell)))))
}
