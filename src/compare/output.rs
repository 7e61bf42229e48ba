//! A square as a program left it.

use crate::{check::grid::Grid, square::geometry::Cell};

pub(super) const UNFILLED: i32 = 0;
/// A number that no slip in counting gives: a fraction, a negative, or what was lying in memory.
pub(super) const STRANGE: i32 = -1;

pub(super) struct Output {
    pub order: u32,
    /// In reading order.
    pub cells: Vec<i32>,
    /// For each number from 0 to n², the index of a cell that holds it.
    places: Vec<u32>,
    pub unfilled: usize,
}

const NOWHERE: u32 = u32::MAX;

impl Output {
    pub fn new(grid: &Grid) -> Self {
        // Loops that run one too far count to (n + 1)².
        let most = (grid.order as i128 + 1).pow(2);
        let whole = |value: i128| match grid.scale {
            1 => Some(value),
            scale => (value % scale == 0).then(|| value / scale),
        };
        let code = |value| whole(value).filter(|value| (0..=most).contains(value));
        let cells = grid.cells().map(|cell| code(cell.unwrap_or(0)).map_or(STRANGE, |value| value as i32));
        Self::of(grid.order as u32, cells.collect())
    }

    pub fn of(order: u32, cells: Vec<i32>) -> Self {
        let mut places = vec![NOWHERE; cells.len() + 1];
        for (index, &value) in (0..).zip(&cells) {
            if let Some(place) = places.get_mut(value as usize) {
                *place = index;
            }
        }
        let unfilled = cells.iter().filter(|&&value| value == UNFILLED).count();
        Self { order, cells, places, unfilled }
    }

    /// n², the last number.
    pub fn count(&self) -> i32 {
        self.cells.len() as i32
    }

    #[inline(always)]
    pub fn at(&self, (row, column): Cell) -> i32 {
        self.cells[(row * self.order + column) as usize]
    }

    /// Where a number of 1 … n² stands.
    pub fn place(&self, value: i32) -> Option<Cell> {
        let index = self.places[value as usize];
        (index != NOWHERE).then(|| (index / self.order, index % self.order))
    }

    /// The move from a number to the next, in rows down and columns right, both from 0 to n − 1.
    pub fn step_after(&self, value: i32) -> Option<Cell> {
        Some(step_between(self.place(value)?, self.place(value + 1)?, self.order))
    }
}

/// Around the edges, so both parts are from 0 to n − 1.
pub(super) fn step_between(from: Cell, to: Cell, order: u32) -> Cell {
    ((order + to.0 - from.0) % order, (order + to.1 - from.1) % order)
}
