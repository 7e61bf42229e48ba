//! One guess at what an output was meant to be: a method's square, turned.

use super::{model::Model, output::Output};
use crate::{Area, Turn, square::geometry::Cell};

/// Cells are the method's own, before the turn, unless it is said otherwise.
#[derive(Clone, Copy)]
pub(super) struct Trial<'a> {
    pub output: &'a Output,
    pub model: &'a Model,
    pub turn: Turn,
}

impl Trial<'_> {
    /// A cell as it lies in the output.
    #[inline(always)]
    pub fn turned(self, cell: Cell) -> Cell {
        self.turn.cell(cell, self.model.order)
    }

    /// What the output has in a cell.
    #[inline(always)]
    pub fn at(self, cell: Cell) -> i32 {
        self.output.at(self.turned(cell))
    }

    /// What the output has where a number should end up.
    pub fn in_place_of(self, value: i32) -> i32 {
        self.at(self.model.home(value))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + use<> {
        let order = self.model.order;
        (0..order).flat_map(move |row| (0..order).map(move |column| (row, column)))
    }

    #[inline(always)]
    pub fn differs(self, cell: Cell) -> bool {
        self.at(cell) != self.model.at(cell)
    }

    /// What should stand in a cell of the output.
    pub fn wanted(self, cell: Cell) -> i32 {
        self.model.at(self.turn.inverse().cell(cell, self.model.order))
    }

    /// Cells of the output, in reading order.
    pub fn differences(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.output.at(cell) != self.wanted(cell))
    }

    /// How many cells differ. It stops counting soon after `enough`.
    pub fn count_differences(self, enough: usize) -> usize {
        let (order, mut count) = (self.model.order, 0);
        for row in 0..order {
            for column in 0..order {
                count += usize::from(self.differs((row, column)));
            }
            if count >= enough {
                break;
            }
        }
        count
    }

    /// Whether the output is the square after exactly `at` steps.
    pub fn is_moment(self, at: u64) -> bool {
        let order = self.model.order;
        (0..order).all(|row| {
            self.model.square.window(Area::new(row..row + 1, 0..order), at).is_ok_and(|rows| {
                (0..)
                    .zip(&rows[0])
                    .all(|(column, value)| value.unwrap_or(0) == i64::from(self.at((row, column))))
            })
        })
    }
}
