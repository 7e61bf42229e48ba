//! A square that has been read, in whole numbers over one denominator.

use crate::{
    error::Result,
    square::{
        exact::{self, fitting},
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
}

impl Grid {
    pub fn new(Reading { order, cells, ignored }: Reading) -> Result<Self> {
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
        Ok(Self { order, scale, cells, sorted, sums, ignored })
    }

    pub fn write(&self, value: i128) -> String {
        exact::write(value, self.scale)
    }

    /// Rows and columns wrap around, and a blank is 0.
    pub fn at(&self, row: usize, column: usize) -> i128 {
        self.cells[row % self.order * self.order + column % self.order].unwrap_or(0)
    }
}
