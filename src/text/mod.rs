//! Reading and writing squares.
//!
//! Reading goes from `source` (which text is rows) through `cell` (what a row holds) to `frame`
//! (which rows and columns are the square), once for each separator that `read` finds.

mod cell;
pub(crate) mod characters;
mod frame;
mod read;
mod source;
pub(crate) mod typed;
mod write;

pub(crate) use frame::Reading;
pub(crate) use read::read;
#[cfg(feature = "bindings-full")]
pub(crate) use read::read_cells;
pub use write::Format;

/// The largest order that is listed in full, or read.
pub(crate) const MAX_ORDER: u64 = 2_500;
