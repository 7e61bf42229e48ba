//! A row as one separator parts it.

use std::{cell::OnceCell, ops::RangeInclusive};

use super::{
    cell::{Cell, Kind},
    row::Row,
    separator::Separator,
    words,
};

/// Rows are counted first, and their cells are kept only if somebody asks for them.
pub(super) struct Split<'a> {
    pub row: &'a Row<'a>,
    pub separator: Separator,
    pub shape: Shape,
    cells: OnceCell<Vec<Cell<'a>>>,
}

/// A row is some words, then its core of numbers and blanks, then whatever follows the next word.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape {
    pub width: usize,
    /// Where the words before the core end.
    pub lead: usize,
    /// Where the core's first filled cell is, and where its last ends.
    pub first: usize,
    pub end: usize,
    /// Where the first word after the core is.
    pub stop: Option<usize>,
    pub numbers: usize,
    /// Numbers and signs for blanks.
    pub filled: usize,
    /// Those after the lead.
    pub words: usize,
}

impl Shape {
    #[inline(always)]
    fn add(&mut self, kind: Kind) {
        match kind {
            Kind::Empty => {}
            Kind::Word if self.filled == 0 => self.lead = self.width + 1,
            Kind::Word => {
                self.stop.get_or_insert(self.width);
                self.words += 1;
            }
            _ => {
                self.first = if self.filled == 0 { self.width } else { self.first };
                self.end = if self.stop.is_none() { self.width + 1 } else { self.end };
                self.numbers += usize::from(kind != Kind::Blank);
                self.filled += 1;
            }
        }
        self.width += 1;
    }

    pub fn core(&self) -> usize {
        self.end.saturating_sub(self.lead)
    }

    pub fn is_empty(&self) -> bool {
        self.filled == 0 && self.lead == 0
    }
}

impl<'a> Split<'a> {
    pub fn new(row: &'a Row<'a>, separator: Separator) -> Self {
        let mut shape = Shape::default();
        for part in row.parts() {
            separator.split(part, |text| match Cell::new(text).kind {
                // Between spaces, `""` had to be written.
                Kind::Empty if !separator.keeps_columns() => shape.add(Kind::Blank),
                kind => shape.add(kind),
            });
        }
        Self { row, separator, shape, cells: OnceCell::new() }
    }

    /// By the separator that makes the most of this row alone.
    pub fn best(row: &'a Row<'a>) -> Self {
        let splits = Separator::ALL.into_iter().rev().filter(|&separator| row.takes(separator));
        let best = splits.map(|separator| Self::new(row, separator)).max_by_key(Self::merit);
        best.unwrap_or_else(|| Self::new(row, Separator::Space))
    }

    /// How well the separator suits the row.
    pub fn merit(&self) -> isize {
        let Shape { filled, words, lead, .. } = self.shape;
        2 * filled as isize - (words + lead.min(1)) as isize
    }

    pub fn cells(&self) -> &[Cell<'a>] {
        self.cells.get_or_init(|| {
            let mut cells = Vec::with_capacity(self.shape.width);
            self.append_to(&mut cells);
            cells
        })
    }

    pub fn append_to(&self, cells: &mut Vec<Cell<'a>>) {
        for part in self.row.parts() {
            self.separator.split(part, |text| cells.push(Cell::new(text)));
        }
    }

    pub fn cell(&self, index: usize) -> Cell<'a> {
        self.cells().get(index).copied().unwrap_or(Cell::ABSENT)
    }

    /// The words before the core.
    pub fn lead(&self) -> &[Cell<'a>] {
        if self.shape.lead == 0 { &[] } else { &self.cells()[..self.shape.lead] }
    }

    /// Whether it is more cells than words, and not `n = 3` or `Size: 3 x 3`.
    pub fn is_row(&self) -> bool {
        let Shape { width, filled, words, stop, .. } = self.shape;
        let is_mostly_cells = match self.separator.keeps_columns() {
            true => width > 1 && filled >= words,
            false => {
                filled > words.max(1)
                    && (self.shape.core() > 1 || stop.is_none_or(|stop| self.cell(stop).text != "="))
            }
        };
        // A note after one space would take the last cell with it.
        let is_spoiled = self.separator == Separator::WideSpace && words > 0;
        !is_spoiled
            && (is_mostly_cells || self.shape.core() >= 3)
            && !(self.is_size() && self.label().is_some())
    }

    /// The widths of the blocks that it lines up with. A word may be a slip in a cell, or stand outside.
    pub fn widths(&self) -> RangeInclusive<usize> {
        match self.separator.keeps_columns() {
            true if self.shape.is_empty() => 0..=usize::MAX,
            true => self.shape.end..=self.shape.width,
            false => self.shape.core()..=self.shape.width,
        }
    }

    /// The label behind a mark, or else the words before the core.
    pub fn label(&self) -> Option<String> {
        let lead = || self.lead().iter().map(Cell::bare).collect::<Vec<_>>().join(" ");
        let label = if self.row.label.is_empty() { lead() } else { self.row.label.to_owned() };
        Some(label.trim_matches([' ', '|']).to_owned()).filter(|label| !label.is_empty())
    }

    pub fn is_labelled_totals(&self) -> bool {
        self.label().is_some_and(|label| words::names_totals(&label))
    }

    /// `3 x 3`, which looks like a row with a blank.
    pub fn is_size(&self) -> bool {
        self.shape.filled == 3
            && matches!(&self.cells()[self.shape.first..self.shape.end], [height, by, width]
                if height.is_number() && height.text == width.text && by.text.eq_ignore_ascii_case("x"))
    }

    pub fn numbers(&self) -> impl Iterator<Item = &Cell<'a>> + Clone {
        self.cells().iter().filter(|cell| cell.is_number())
    }

    /// Whether most of its numbers are one and the same, as a magic square's totals are.
    pub fn repeats(&self) -> bool {
        let mut texts: Vec<_> = self.numbers().map(|cell| cell.text).collect();
        texts.sort_unstable();
        texts
            .chunk_by(|a, b| a == b)
            .any(|same| same.len() > 1 && 2 * same.len() > texts.len() && same[0] != "0")
    }
}

/// The middle one of some counts, or the lower of the middle two.
pub(super) fn usual(counts: impl Iterator<Item = usize>) -> usize {
    let mut counts: Vec<_> = counts.collect();
    counts.sort_unstable();
    counts.get(counts.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
