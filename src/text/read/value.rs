//! The squares of a text in exact numbers, each with what stands around it.

use num_traits::CheckedMul;

use super::{
    cell::{Cell, Kind, is_ellipsis},
    defect,
    notation::Notation,
    notes,
    number::{Comma, circled},
    plain::span,
    scan::Layout,
    square::{Finding, Square},
    words::{line_sum, scale_factor},
};
use crate::{
    error::Result,
    square::exact::{self, Scaled, fitting},
    text::expression,
};

/// Up to this order a reading keeps each cell as it was typed.
const MAX_TYPED_ORDER: usize = 30;

/// What `Grid::new` takes.
pub(crate) struct Reading {
    pub order: usize,
    pub cells: Scaled,
    /// Each cell without its markup, or nothing above `MAX_TYPED_ORDER`.
    pub typed: Vec<String>,
    /// The titles, labels, totals, notes and padding that were set aside.
    pub ignored: Vec<String>,
    /// The numbers stood in one row or column, not as a square.
    pub is_list: bool,
    /// The number of a note such as `Every line adds up to 24`, as typed.
    pub line_sum: Option<String>,
    /// The order if a sheet's empty rows are taken the other way, as padding or as blanks. See `with_other_order`.
    pub other_order: Option<usize>,
}

impl Reading {
    /// A square with nothing around it.
    pub fn bare(order: usize, cells: Scaled, typed: Vec<String>) -> Self {
        Self { order, cells, typed, ignored: Vec::new(), is_list: false, line_sum: None, other_order: None }
    }

    pub(super) fn new(order: usize, cells: &[Cell], comma: Comma, factor: Option<Cell>) -> Result<Self> {
        let factor = factor.map(|factor| factor.number(comma)).transpose()?.flatten();
        // `①` names a blank among other numbers, and `〇` is one among Arabic digits.
        let has_plain = cells.iter().any(|cell| cell.is_number() && circled(&cell.bare()).is_none());
        let has_arabic =
            cells.iter().any(|cell| cell.is_number() && cell.bare().contains(|c: char| c.is_ascii_digit()));
        let number = |cell: &Cell| match (cell.number(comma)?, factor) {
            _ if !cell.text.is_ascii()
                && (has_plain && circled(&cell.bare()).is_some() || has_arabic && cell.bare() == "〇") =>
            {
                Ok(None)
            }
            (Some(number), Some(factor)) => fitting(number.checked_mul(&factor)).map(Some),
            (number, _) => Ok(number),
        };
        let others = cells.iter().filter(|cell| cell.kind == Kind::Number);
        let is_scaled = factor.is_some();
        let fractions =
            others.chain(cells.iter().take_while(|_| is_scaled)).filter_map(|cell| number(cell).ok()?);
        let mut scaled = Scaled::fitting(fractions, cells.len())?;
        for cell in cells {
            match cell.kind {
                Kind::Whole if !is_scaled => scaled.push_whole(cell.whole().into())?,
                _ => scaled.push(number(cell)?)?,
            }
        }
        let typed =
            cells.iter().zip(scaled.iter()).take_while(|_| order <= MAX_TYPED_ORDER).map(|(cell, value)| {
                value
                    .filter(|_| is_scaled)
                    .map_or_else(|| cell.bare().into_owned(), |value| exact::write(value, scaled.scale))
            });
        let typed = typed.collect();
        Ok(Self::bare(order, scaled, typed))
    }
}

/// The place of the first cell that cannot be read. `5s` can, if `s` stands in another cell too.
pub(super) fn slip(cells: &[Cell]) -> Option<usize> {
    let unread =
        || (0..cells.len()).filter(|&index| cells[index].is_unreadable() || cells[index].text == "…");
    unread().next()?;
    let mut letters: Vec<char> = Vec::new();
    for cell in cells.iter().filter(|cell| !cell.is_number()) {
        letters.extend(expression::parse(&cell.bare()).iter().flat_map(|expression| expression.letters()));
    }
    letters.sort_unstable();
    let is_shared =
        |letter| letters.get(letters.partition_point(|&other| other < letter) + 1) == Some(&letter);
    // One `…` here and there is a blank. A column of them is what was left out.
    let order = cells.len().isqrt();
    let is_column =
        |index: usize| cells.iter().skip(index % order).step_by(order).all(|cell| is_ellipsis(cell.text));
    unread().find(|&index| match cells[index].kind {
        Kind::Sign => order > 4 && is_column(index),
        _ => !expression::joined_letter(&cells[index].bare()).is_some_and(is_shared),
    })
}

/// One of the squares of a text. A slip in one does not cost the others.
pub(crate) struct Entry {
    /// The words above it.
    #[cfg_attr(not(feature = "bindings-full"), allow(dead_code))]
    pub title: Option<String>,
    /// Where its first row stands, from 1.
    #[cfg_attr(not(feature = "bindings-full"), allow(dead_code))]
    pub line: usize,
    pub reading: Result<Reading>,
}

pub(super) fn entries(layout: &Layout, findings: Vec<Finding>) -> Vec<Entry> {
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
    let line = |cell: &Cell| 1 + layout.text[..span(layout.text, cell.text).start].matches('\n').count();
    if let Some(slip) = slip(&square.cells).map(|index| &square.cells[index]) {
        return Err(defect::unreadable(line(slip), slip));
    }
    if let Some(doubtful) = square.cells.iter().find(|cell| notation.doubts(cell)) {
        return Err(defect::two_readings(line(doubtful), doubtful.text));
    }
    ignored.retain(|note| square.factor.is_none() || scale_factor(note).is_none());
    ignored.append(&mut square.aside);
    let mut sums: Vec<_> = ignored.iter().filter_map(|note| line_sum(note)).collect();
    sums.dedup();
    Ok(Reading {
        is_list: square.order > 1 && [1, square.cells.len()].contains(&square.rows.len()),
        line_sum: sums.pop().filter(|_| sums.is_empty()),
        other_order: square.other.map(|other| other.order),
        ignored,
        ..Reading::new(
            square.order,
            &square.cells,
            notation.comma(),
            square.factor.map(|(_, factor)| factor),
        )?
    })
}
