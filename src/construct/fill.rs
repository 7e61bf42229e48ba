//! Ways to write n² numbers into an empty square.

use std::{fmt, panic::RefUnwindSafe};

use crate::{
    construct::{run::Run, step::Rule},
    square::geometry::{Area, Cell, Segment, Spot},
};

/// An order of visiting the cells, given both ways round: from rank to cell, and back.
pub(crate) trait Fill: Sync + RefUnwindSafe {
    /// Where the number of this rank goes.
    fn cell(&self, order: u32, rank: u64) -> Cell;

    /// Where it waits until a later phase brings it there, if it is first written outside the square.
    fn parking(&self, _order: u32, _rank: u64) -> Option<Spot> {
        None
    }

    /// The rule that sends it there, if the fill has rules.
    fn rule(&self, _order: u32, _rank: u64) -> Option<Rule> {
        None
    }

    /// The ranks from the start of `segment`, for as long as they make one run. The segment steps
    /// a whole number of blocks at a time.
    fn leading_run(&self, order: u32, segment: Segment) -> Run;

    /// The side of the square blocks that it completes one at a time.
    fn block_side(&self) -> u32 {
        1
    }

    /// How many numbers it writes on one way across the square.
    fn lap(&self, order: u32) -> u32 {
        order
    }

    /// A rank is this many times its group, plus its place: the square's two layers.
    fn group_size(&self, order: u32) -> u64 {
        order.into()
    }
}

/// `Debug` is no supertrait, so that the embed carries no formatter for each fill.
impl fmt::Debug for dyn Fill {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad("Fill")
    }
}

/// Counts in reading order.
pub(crate) struct Counting;

impl Fill for Counting {
    fn cell(&self, order: u32, rank: u64) -> Cell {
        Area::new(0..order, 0..order).cell(rank)
    }

    fn leading_run(&self, order: u32, Segment { row, column, len }: Segment) -> Run {
        let n = i64::from(order);
        Run { first: row.start * n + column.start, stride: row.step * n + column.step, len }
    }
}
