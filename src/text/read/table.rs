//! Rows that line up, seen as rows and columns, without the words and the empty cells around them.

use super::{
    cell::Cell,
    margins::{self, Around},
    split::{Split, usual},
    square::Square,
    words::{is_formula, is_slip},
};
use crate::error::Result;

#[derive(Clone, Copy)]
pub(super) struct Line<'s, 'a> {
    pub split: &'s Split<'a>,
    /// How many words come before its column 0.
    pub start: usize,
}

#[derive(Clone)]
pub(super) struct Table<'s, 'a> {
    /// Every row of the block, whether or not it is still among `lines`.
    pub block: &'s [Split<'a>],
    pub lines: Vec<Line<'s, 'a>>,
    pub columns: Vec<usize>,
}

impl<'s, 'a> Table<'s, 'a> {
    /// Leaves out the labels and the notes that are words.
    pub fn of(block: &'s [Split<'a>]) -> Option<Self> {
        let aligned = block.first()?.separator.keeps_columns();
        let shapes = || block.iter().map(|split| split.shape).filter(|shape| !shape.is_empty());
        let filled = || shapes().filter(|shape| shape.filled > 0);
        let widest =
            shapes().map(|shape| shape.width).min().or(block.iter().map(|split| split.shape.width).max())?;
        let needed = block.iter().map(|split| *split.widths().start()).max()?;
        let lead = usual(filled().map(|shape| shape.lead));
        let columns = if aligned {
            let first = filled().map(|shape| shape.first).min().unwrap_or(0);
            let labels = shapes().map(|shape| shape.lead).filter(|&lead| lead <= first).max().unwrap_or(0);
            let notes = shapes().filter_map(|shape| shape.stop).filter(|&stop| stop >= needed).min();
            lead.max(labels)..notes.map_or(widest, |notes| notes.min(widest))
        } else {
            0..needed
        };
        let start = |split: &Split| match split.shape {
            _ if aligned => 0,
            shape if shape.core() == needed => shape.lead,
            shape => lead.min(shape.lead).min(shape.width - needed),
        };
        // Among rows with labels, an empty one without is padding.
        let is_row = |split: &&Split| !(aligned && lead > 0 && split.shape.is_empty());
        let lines = block.iter().filter(is_row).map(|split| Line { split, start: start(split) }).collect();
        let table = Self { block, lines, columns: columns.collect() };

        // A dash before some rows is a minus, and only before all of them a bullet.
        let dashed =
            table.lines.iter().filter(|line| line.start > 0 && line.split.cell(line.start - 1).text == "-");
        (!table.columns.is_empty() && [0, block.len()].contains(&dashed.count())).then_some(())?;
        // Notes may look like slips, but not one alone: without it, the labels might pass for a column.
        let is_slip_after = |line: &&Line| {
            let stop = line
                .split
                .shape
                .stop
                .filter(|&stop| stop > line.start + table.columns[table.columns.len() - 1]);
            stop.is_some_and(|stop| is_slip(&line.split.cell(stop)) && block.len() != stop + 1)
        };
        (table.lines.iter().filter(is_slip_after).count() != 1).then_some(())?;
        let is_cell = if block.len() == widest { is_slip } else { is_formula };
        Some(if table.words_beside().any(|word| is_cell(&word)) {
            let lines = block.iter().map(|split| Line { split, start: 0 }).collect();
            Self { block, lines, columns: (0..widest).collect() }
        } else {
            table
        })
    }

    /// The words that were left out just before and just after each row's cells.
    fn words_beside(&self) -> impl Iterator<Item = Cell<'a>> {
        let (first, last) = (self.columns[0], self.columns[self.columns.len() - 1]);
        self.lines.iter().flat_map(move |&Line { split, start }| {
            let before = split.shape.lead.checked_sub(1).filter(|&word| word < start + first);
            let after = split.shape.stop.filter(|&word| word > start + last);
            before.into_iter().chain(after).map(|word| split.cell(word))
        })
    }

    pub fn cell(&self, row: usize, column: usize) -> Cell<'a> {
        let Line { split, start } = self.lines[row];
        split.cell(start + self.columns[column])
    }

    fn is_void(&self, line: &Line) -> bool {
        line.split.shape.filled == 0 && line.split.shape.lead <= line.start + self.columns[0]
    }

    fn is_unused(&self, column: usize) -> bool {
        self.lines.iter().all(|line| self.is_void(line) || line.split.cell(line.start + column).is_empty())
    }

    fn with_lines(&self, keep: impl Fn(&Line) -> bool) -> Self {
        Self { lines: self.lines.iter().copied().filter(keep).collect(), ..self.clone() }
    }

    /// Without any empty row or column.
    pub fn tight(&self) -> Self {
        let columns = self.columns.iter().copied().filter(|&column| !self.is_unused(column)).collect();
        Self { columns, ..self.with_lines(|line| !self.is_void(line)) }
    }

    /// Tries the readings in the order of their likelihood.
    pub fn square(&self, around: &Around) -> Result<Option<Square<'a>>> {
        let (height, width) = (self.lines.len(), self.columns.len());
        let smaller = |table: Self| {
            let is_smaller = table.lines.len() < height || table.columns.len() < width;
            let square = if is_smaller { margins::square(&table, around)? } else { None };
            Ok(square.filter(|square| square.order > 2 || square.is_full()))
        };
        let tight = smaller(self.tight())?;
        if tight.as_ref().is_some_and(|square| square.order > 2 && self.is_padding_around(square)) {
            return Ok(tight);
        }
        let with_lines = |lines| Self { lines, ..self.clone() };
        let with_columns = |columns| Self { columns, ..self.clone() };
        let readings: [&dyn Fn() -> Result<Option<Square<'a>>>; 3] = [
            &|| margins::square(self, around),
            &|| smaller(self.with_lines(|line| line.split.shape.numbers > 0)),
            &|| smaller(with_lines(without_spare(&self.lines, width, |line| self.is_void(line)))),
        ];
        match readings.iter().find_map(|reading| reading().transpose()).or(tight.map(Ok)) {
            // A separator after each row's last cell.
            None if width == height + 1 => {
                smaller(with_columns(without_spare(&self.columns, height, |&column| self.is_unused(column))))
            }
            square => square.transpose(),
        }
    }

    /// Whether its empty rows and columns are a spreadsheet's, around this square, and not a puzzle's blanks.
    fn is_padding_around(&self, square: &Square) -> bool {
        let is_square = self.lines.len() == self.columns.len();
        if !self.block[0].separator.pads() {
            return !is_square && square.is_full();
        }
        let Self { lines, columns, .. } = self.tight();
        let is_unbroken = lines.windows(2).all(|pair| pair[0].split.row.index + 1 == pair[1].split.row.index)
            && columns.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        let is_framed = square.order < lines.len().max(columns.len())
            || lines.iter().all(|line| line.split.label().is_some());
        match square.cells.iter().any(Cell::is_empty) {
            true => is_unbroken && (is_framed || !is_square),
            false => is_unbroken || is_square,
        }
    }
}

/// Empty rows or columns at one end only, beyond the `length` that a square needs, are padding.
fn without_spare<T: Clone>(items: &[T], length: usize, is_empty: impl Fn(&T) -> bool) -> Vec<T> {
    let spare = items.len().saturating_sub(length);
    let (head, tail) = (&items[..spare], &items[items.len() - spare..]);
    match (head.iter().all(&is_empty), tail.iter().all(&is_empty)) {
        (false, true) => items[..length].to_vec(),
        (true, false) => items[spare..].to_vec(),
        _ => items.to_vec(),
    }
}
