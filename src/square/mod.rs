//! What any square is made of, however it came about.

pub(crate) mod exact;
pub(crate) mod geometry;
pub(crate) mod numbering;
pub(crate) mod order;
pub(crate) mod turn;
