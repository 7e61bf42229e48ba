//! A square as it was read.

use super::{
    cell::{Cell, Kind},
    notation::Comma,
};
use crate::{error::Result, square::exact::Scaled};

/// Up to this order a reading keeps each cell as it was typed.
const MAX_TYPED_ORDER: usize = 30;

/// What `Grid::new` takes.
pub(crate) struct Reading {
    pub order: usize,
    pub cells: Scaled,
    /// Each cell without its markup, or nothing above `MAX_TYPED_ORDER`.
    pub typed: Vec<String>,
    /// The titles, labels, totals and notes that were set aside.
    pub ignored: Vec<String>,
    /// The numbers stood in one row or column, not as a square.
    pub is_list: bool,
}

impl Reading {
    pub(super) fn new(order: usize, cells: &[Cell], comma: Comma, ignored: Vec<String>) -> Result<Self> {
        let others = cells.iter().filter(|cell| cell.kind == Kind::Number);
        let mut scaled = Scaled::fitting(others.filter_map(|cell| cell.number(comma).ok()?), cells.len())?;
        for cell in cells {
            match cell.kind {
                Kind::Whole => scaled.push_whole(cell.whole().into())?,
                _ => scaled.push(cell.number(comma)?)?,
            }
        }
        let typed =
            cells.iter().take_while(|_| order <= MAX_TYPED_ORDER).map(|cell| cell.bare().into_owned());
        Ok(Self { order, cells: scaled, typed: typed.collect(), ignored, is_list: false })
    }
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
