//! Reading and writing squares.
//!
//! Reading goes from `source` (which text is rows) through `cell` (what a row holds) to `frame`
//! (which rows and columns are the square), once for each separator that `read` finds.

mod cell;
pub(crate) mod characters;
mod frame;
#[allow(dead_code)]
mod read;
#[allow(dead_code)]
mod reading;
mod source;
pub(crate) mod typed;
mod write;

#[allow(unused_imports)]
pub(crate) use read::{read, read_cells, read_each, read_number, read_numbers};
pub(crate) use reading::{Entry, MAX_TYPED_ORDER, Reading};
pub use write::Format;
pub(crate) use write::whole_text;

/// The largest order that is listed in full, or read.
pub(crate) const MAX_ORDER: u64 = 2_500;
