//! A square that has been read, in whole numbers over one denominator.

use crate::{
    error::Result,
    square::{
        exact::{self, Number, fitting},
        geometry::lines_through,
    },
    text::Reading,
};

pub(crate) struct Grid {
    pub order: usize,
    /// Every value here is `scale` times the number that it stands for.
    pub scale: i128,
    pub cells: Vec<Option<i128>>,
    /// The cells that are not blank, ascending.
    pub sorted: Vec<i128>,
    /// Of the rows, the columns, then both diagonals.
    pub sums: Vec<i128>,
    pub ignored: Vec<String>,
    typed: Vec<String>,
}

#[allow(dead_code)]
impl Grid {
    pub fn new(Reading { order, cells, typed, ignored }: Reading) -> Result<Self> {
        let scale = exact::common_scale(cells.iter().flatten())?;
        let cells = cells.iter().map(|cell| cell.map(|cell| exact::scaled(&cell, scale)).transpose());
        let cells: Vec<_> = cells.collect::<Result<_>>()?;
        let mut sums = vec![0_i128; 2 * order + 2];
        for (index, cell) in cells.iter().enumerate() {
            for line in lines_through(index, order) {
                sums[line] = fitting(sums[line].checked_add(cell.unwrap_or(0)))?;
            }
        }
        let mut sorted: Vec<_> = cells.iter().flatten().copied().collect();
        sorted.sort_unstable();
        Ok(Self { order, scale, cells, sorted, sums, ignored, typed })
    }

    /// A square of whole numbers, in reading order.
    pub fn of(order: usize, cells: impl IntoIterator<Item = Option<i128>>) -> Result<Self> {
        let cells = cells.into_iter().map(|cell| cell.map(Number::from_integer)).collect();
        Self::new(Reading { order, cells, typed: Vec::new(), ignored: Vec::new() })
    }

    /// Cells are numbered in reading order. A blank is `None`.
    pub fn cell(&self, index: usize) -> Option<i128> {
        self.cells[index]
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Option<i128>> + Clone {
        self.cells.iter().copied()
    }

    pub fn blank_count(&self) -> usize {
        self.cells.len() - self.sorted.len()
    }

    /// The number that a cell stands for.
    pub fn number(&self, index: usize) -> Option<Number> {
        self.cell(index).map(|value| Number::new(value, self.scale))
    }

    /// A cell as it was typed, without markup, up to order 30. It reads back as that cell.
    pub fn typed(&self, index: usize) -> Option<&str> {
        self.typed.get(index).map(String::as_str)
    }

    /// The letter that a blank was written as, up to order 30.
    pub fn letter(&self, index: usize) -> Option<char> {
        let letter: char = self.typed(index)?.parse().ok()?;
        (self.cell(index).is_none() && letter.is_alphabetic()).then_some(letter)
    }

    pub fn write(&self, value: i128) -> String {
        exact::write(value, self.scale)
    }

    /// Rows and columns wrap around, and a blank is 0.
    pub fn at(&self, row: usize, column: usize) -> i128 {
        self.cells[row % self.order * self.order + column % self.order].unwrap_or(0)
    }
}
