//! What any square is made of, however it came about.

pub(crate) mod aim;
pub(crate) mod dice;
pub(crate) mod exact;
pub(crate) mod geometry;
pub(crate) mod numbering;
pub(crate) mod order;
#[cfg(any(test, feature = "bindings-full"))]
pub(crate) mod spelling;
pub(crate) mod turn;
