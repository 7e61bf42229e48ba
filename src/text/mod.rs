//! Reading and writing squares.

pub(crate) mod characters;
pub(crate) mod expression;
mod read;
pub(crate) mod typed;
mod write;

#[cfg(feature = "bindings")]
pub(crate) use read::MAX_BYTES;
#[cfg(feature = "bindings-full")]
pub(crate) use read::{Entry, rewrite::with_other_order, words::line_sum};
pub(crate) use read::{Reading, given::read_number, read, read_each};
#[cfg(any(test, feature = "bindings-full"))]
pub(crate) use read::{
    given::{read_cells, read_numbers},
    rewrite::rewrite_cells,
};
pub use write::Format;
#[cfg(any(test, feature = "bindings"))]
pub(crate) use write::whole_text;

/// The largest order that is listed in full, or read.
pub(crate) const MAX_ORDER: u64 = 2_500;
