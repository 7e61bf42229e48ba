//! Reading squares from text as people have it.
//!
//! `layout` finds the stretches that may be rows. `blocks` finds those that line up under some
//! `separator`; `table` and `margins` take the labels and totals off them. `survey` decides what the other
//! rows are, and `fault` what is wrong with those that should have been a square. Only then are the
//! numbers read, all in one `notation`. Whatever is left of the text is `notes`.

mod abreast;
mod blocks;
mod cell;
mod fault;
mod flat;
pub(crate) mod given;
mod layout;
mod margins;
mod markup;
mod notation;
mod notes;
mod number;
mod plain;
mod reading;
#[cfg(any(test, feature = "bindings-full"))]
pub(crate) mod rewrite;
mod row;
mod separator;
mod split;
mod square;
mod survey;
mod table;
mod titles;
mod words;

pub(crate) use reading::{Entry, Reading};

use super::MAX_ORDER;
use crate::error::{Error, Result, at_most};
use {cell::Cell, layout::Layout, notation::Notation, square::Square, survey::Finding};

pub(crate) const MAX_BYTES: u64 = 128 << 20;

/// A square of the largest order, with labels and totals around it.
fn limit_cells(count: u64) -> Result<()> {
    at_most("the number of cells", count, (MAX_ORDER + 10).pow(2))
}

/// The one square of a text.
pub(crate) fn read(text: &str) -> Result<Reading> {
    with_findings(text, |layout, mut findings| {
        if let [_, second, ..] = &findings[..] {
            let squares = findings.iter().filter(|finding| finding.square.is_ok()).count();
            let is_short =
                |finding: &Finding| finding.square.is_err() && (squares == 0 || finding.rows.len() < 3);
            let Some(broken) = findings.iter().position(is_short).filter(|_| squares < 2) else {
                return Err(Error::TwoSquares { line: layout.rows[second.rows.start].line });
            };
            findings = vec![findings.swap_remove(broken)];
        }
        entries(layout, findings).swap_remove(0).reading
    })
}

/// Every square of a text, in order, and at least one.
pub(crate) fn read_each(text: &str) -> Result<Vec<Entry>> {
    with_findings(text, |layout, findings| Ok(entries(layout, findings)))
}

fn with_findings<T>(text: &str, then: impl FnOnce(&Layout, Vec<Finding>) -> Result<T>) -> Result<T> {
    at_most("the number of bytes", text.len() as u64, MAX_BYTES)?;
    let plain = plain::plain(text)?;
    let layout = Layout::of(&plain)?;
    then(&layout, survey::findings(&layout)?)
}

fn entries(layout: &Layout, findings: Vec<Finding>) -> Vec<Entry> {
    let squares = findings.iter().filter_map(|finding| finding.square.as_ref().ok());
    let notation = Notation::of(squares.flat_map(|square| &square.cells));
    let shares = notes::shares(layout, &findings);
    let entries = findings.into_iter().zip(shares).map(|(Finding { rows, square }, (share, title))| {
        let line = layout.rows[rows.start].line;
        let reading =
            square.and_then(|square| reading(layout, square, &notation, notes::around(layout, share, rows)));
        Entry { title, line, reading }
    });
    entries.collect()
}

fn reading(
    layout: &Layout,
    mut square: Square,
    notation: &Notation,
    mut ignored: Vec<String>,
) -> Result<Reading> {
    let line =
        |cell: &Cell| 1 + layout.text[..plain::span(layout.text, cell.text).start].matches('\n').count();
    if let Some(slip) = square.slip() {
        return Err(fault::unreadable(line(slip), slip));
    }
    if let Some(doubtful) = square.cells.iter().find(|cell| notation.doubts(cell)) {
        return Err(fault::two_readings(line(doubtful), doubtful.text));
    }
    square.turn_into_rows(layout);
    ignored.append(&mut square.aside);
    let is_list = square.order > 1 && [1, square.cells.len()].contains(&square.rows.len());
    Ok(Reading { is_list, ..Reading::new(square.order, &square.cells, notation.comma(), ignored)? })
}
