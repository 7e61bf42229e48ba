//! Reading and writing squares.

pub(crate) mod characters;
pub(crate) mod expression;
mod read;
pub(crate) mod typed;
mod write;

pub(crate) use read::given::{read_cells, read_number, read_numbers};
pub(crate) use read::rewrite::{rewrite_cells, with_other_order};
pub(crate) use read::{
    Entry, MAX_BYTES, Reading, all_digits, plain, read, read_each,
    words::{line_sum, names_totals, numbers_in},
};
pub use write::Format;
pub(crate) use write::whole_text;

/// The largest order that is listed in full, or read.
pub(crate) const MAX_ORDER: u64 = 2_500;
