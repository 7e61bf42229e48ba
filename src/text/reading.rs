//! A square as it was read.

use crate::{error::Result, square::exact::Number};

/// Up to this order a reading keeps each cell as it was typed.
pub(crate) const MAX_TYPED_ORDER: usize = 30;

/// What `Grid::new` takes.
pub(crate) struct Reading {
    pub order: usize,
    pub cells: Vec<Option<Number>>,
    /// Each cell without its markup, or nothing above `MAX_TYPED_ORDER`.
    pub typed: Vec<String>,
    /// The titles, labels, totals and notes that were set aside.
    pub ignored: Vec<String>,
}

/// One of the squares of a text. A slip in one does not cost the others.
pub(crate) struct Entry {
    /// The last line of words above it.
    pub title: Option<String>,
    /// Where its first row stands, from 1.
    pub line: usize,
    pub reading: Result<Reading>,
}
