//! Names what keeps some rows from being a square.

use std::ops::Range;

use super::{
    cell::{Cell, atoms},
    row::{Form, Row},
    separator::Separator,
    split::{Split, usual},
    words::{is_algebra, is_formula, is_slip},
};
use crate::error::{Error, excerpt};

pub(super) fn unreadable(line: usize, cell: &Cell) -> Error {
    let cause = if is_algebra(&cell.bare()) { "algebra" } else { "word" };
    Error::unreadable(cause, line, &cell.bare())
}

pub(super) fn two_readings(line: usize, text: &str) -> Error {
    Error::TwoReadings { line, text: excerpt(text) }
}

/// For a text with no row of cells at all.
pub(super) fn in_prose(lines: &[Split]) -> Error {
    let words = || lines.iter().flat_map(|split| split.cells().iter().map(|cell| (split.row.line, cell)));
    let words = || words().filter(|(_, cell)| cell.is_word());
    let lone =
        lines.iter().filter(|split| split.shape.filled == 1 && split.shape.lead + split.shape.words == 0);
    let has_digit =
        |&(_, cell): &(usize, &Cell)| cell.text.contains(|character: char| character.is_ascii_digit());
    let slip = words().find(|(_, cell)| is_formula(cell)).or_else(|| words().find(|(_, cell)| is_slip(cell)));
    match (slip, lone.clone().next_back(), lone.count()) {
        (None, Some(last), rows @ 2..) => {
            Error::NotSquare { line: last.row.line, cells: 1, needed: rows, rows }
        }
        _ => slip
            .or_else(|| words().find(has_digit))
            .or(words().next())
            .map_or(Error::Empty, |(line, cell)| unreadable(line, cell)),
    }
}

pub(super) fn in_rows<'a>(all: &'a [Row<'a>], span: Range<usize>) -> Error {
    let rows = &all[span.clone()];
    if let Some(error) = lone_slip(all, &span) {
        return error;
    }
    // The separator that makes the most of them knows best what is wrong.
    let parted = |separator| {
        rows.iter().filter(|row| !row.is_white()).map(|row| Split::new(row, separator)).collect::<Vec<_>>()
    };
    let separators =
        Separator::ALL.into_iter().rev().filter(|&separator| rows.iter().any(|row| row.takes(separator)));
    let merit = |splits: &Vec<Split>| {
        let width = usual(splits.iter().map(|split| split.shape.width));
        let score = |split: &Split| split.merit() + isize::from(split.shape.width == width);
        let is_square = width > 2
            && splits
                .iter()
                .all(|split| split.separator == Separator::Space && split.shape.width == splits.len());
        (is_square, splits.iter().filter(|split| split.row.takes(split.separator)).map(score).sum::<isize>())
    };
    let mut splits = separators.map(parted).max_by_key(merit).unwrap_or_default();
    splits.retain(|split| !split.shape.is_empty());
    let Some(separator) = splits.first().map(|split| split.separator) else { return Error::Empty };

    let is_labelled = |split: &Split| split.shape.lead > 0 || !split.row.label.is_empty();
    let are_labelled = 2 * splits.iter().filter(|split| is_labelled(split)).count() > splits.len();
    let are_marked = 2 * splits.iter().filter(|split| !split.row.label.is_empty()).count() > splits.len();
    let is_title = |split: &Split| {
        let stands_out = (!are_labelled && is_labelled(split))
            || (!are_marked && !split.row.label.is_empty())
            || split.shape.filled == 0;
        stands_out && (!split.row.label.is_empty() || !split.lead().iter().any(is_slip))
    };
    let mut splits = &splits[..];
    while splits.len() > 2 && is_title(&splits[0]) {
        splits = &splits[1..];
    }
    while splits.len() > 2 && is_title(&splits[splits.len() - 1]) {
        splits = &splits[..splits.len() - 1];
    }
    if let [rest @ .., last] = splits
        && last.row.parting.rule
        && rest.len() > 1
        && !rest[rest.len() - 1].row.parting.rule
    {
        splits = rest;
    }

    let lead = usual(splits.iter().map(|split| split.shape.lead));
    let start = |split: &Split| {
        if separator.keeps_columns() {
            lead
        } else {
            split.shape.lead.min(if lead > 0 { usize::MAX } else { 0 })
        }
    };
    let has_notes = splits.len() > 1
        && 2 * splits.iter().filter(|split| split.shape.words > 0 && split.shape.core() > 1).count()
            > splits.len();
    let plain = splits.iter().filter(|split| has_notes || split.shape.words == 0);
    let length = |split: &Split| split.shape.stop.unwrap_or(split.shape.width).saturating_sub(start(split));
    let width = Some(usual(plain.map(length))).filter(|&width| width > 0).unwrap_or(splits[0].shape.width);

    // A row that is mostly slips looks like a note, just above or below.
    let beside = [span.start.wrapping_sub(1), span.end].into_iter().filter_map(|index| all.get(index));
    let beside: Vec<_> = beside
        .filter(|row| row.takes(separator) && row.label.is_empty() && row.form == rows[0].form)
        .map(|row| Split::new(row, separator))
        .collect();
    let beside = beside.iter().filter(|split| {
        let cells = split.cells().get(lead..lead + width).filter(|_| splits.len() < width);
        cells.is_some_and(|cells| cells.iter().all(|cell| !cell.is_word() || is_slip(cell)))
    });
    let mut all_rows: Vec<_> = splits.iter().chain(beside).collect();
    all_rows.sort_by_key(|split| split.row.index);
    let with_words = all_rows.iter().filter(|split| split.shape.lead + split.shape.words > 0);
    let slip = with_words.clone().find_map(|split| {
        let is_inside = |&(index, cell): &(usize, &Cell)| {
            is_formula(cell) || (is_slip(cell) && index <= start(split) + width)
        };
        Some(unreadable(split.row.line, split.cells().iter().enumerate().find(is_inside)?.1))
    });
    let word = || {
        with_words.filter(|split| span.contains(&split.row.index)).find_map(|split| {
            let mut cells = split.cells().iter().skip(start(split));
            let inside = cells.by_ref().take(width).find(|cell| cell.is_word());
            // `6cm` at the end of every row looks like a note, but the square is a column short without it.
            let is_last_cell = |cell: &&Cell| {
                splits.len() == width + 1
                    && cell.is_word()
                    && cell.text.starts_with(|first: char| first.is_ascii_digit())
            };
            let word = inside.or_else(|| cells.next().filter(is_last_cell))?;
            Some(unreadable(split.row.line, word))
        })
    };
    let marked =
        || splits.iter().filter(|split| length(split) != width).find_map(|split| in_marks(split, width));
    slip.or_else(word).or_else(marked).unwrap_or_else(|| {
        let odd = splits.iter().find(|split| length(split) != width).unwrap_or(&splits[splits.len() - 1]);
        let needed = if length(odd) == width { splits.len() } else { width };
        Error::NotSquare { line: odd.row.line, cells: length(odd), needed, rows: splits.len() }
    })
}

/// One slip is the cause, however the rows are parted. It may have made its own row look like a note.
fn lone_slip(all: &[Row], span: &Range<usize>) -> Option<Error> {
    let has_cells = |row: &Row| {
        row.label.is_empty() && atoms(row.body).filter(|text| !Cell::new(text).is_word()).nth(1).is_some()
    };
    let near = all[span.start.saturating_sub(1)..all.len().min(span.end + 1)].iter();
    let rows = near.filter(|row| row.form == Form::Line && (span.contains(&row.index) || has_cells(row)));
    let cells = rows.flat_map(|row| atoms(row.body).map(|text| (row.line, Cell::new(text))));
    let mut slips = cells.filter(|(_, cell)| is_slip(cell));
    slips.next().filter(|_| slips.next().is_none()).map(|(line, slip)| unreadable(line, &slip))
}

/// A colon in a cell, as in `5:7`, was taken for a mark.
fn in_marks(split: &Split, width: usize) -> Option<Error> {
    let mut cells = Vec::new();
    split.separator.split(split.row.whole, |text| cells.push(Cell::new(text)));
    let word = cells
        .iter()
        .find(|cell| cell.is_word())
        .filter(|_| cells.len() == width && split.row.whole != split.row.body)?;
    Some(unreadable(split.row.line, word))
}
