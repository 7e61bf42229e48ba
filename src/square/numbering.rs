//! The numbers that a square is made of.
//!
//! Methods only know **ranks**: 0 for the first number written, up to n² − 1 for the last.

use crate::error::{Error, Result};

/// JavaScript's `Number.MAX_SAFE_INTEGER`, so that both languages build the same squares.
const MAX_VALUE: u64 = (1 << 53) - 1;
const RANGE: &str = " from -9007199254740991 to 9007199254740991";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Numbering {
    pub first: i64,
    pub increment: i64,
}

impl Numbering {
    pub const NORMAL: Self = Self { first: 1, increment: 1 };

    pub fn new(first: i64, increment: i64, count: u64) -> Result<Self> {
        let numbering = Self { first, increment };
        let last_rank = i128::from(count) - 1;
        let last = numbering.sum(1, last_rank);
        if first.unsigned_abs() > MAX_VALUE {
            Err(Error::invalid_option("first", String::from("a whole number") + RANGE))
        } else if increment == 0 {
            Err(Error::invalid_option("increment", "a whole number other than 0"))
        } else if increment.unsigned_abs() > MAX_VALUE || last.unsigned_abs() > MAX_VALUE.into() {
            // The increment is to blame only if a smaller one would do.
            let nearest_last = Self { first, increment: increment.signum() }.sum(1, last_rank);
            let name = if nearest_last.unsigned_abs() > MAX_VALUE.into() { "first" } else { "increment" };
            Err(Error::invalid_option(name, String::from("such that every number is") + RANGE))
        } else {
            Ok(numbering)
        }
    }

    pub fn value(self, rank: i64) -> i64 {
        self.first + rank * self.increment
    }

    /// The sum of `count` numbers whose ranks add up to `ranks`.
    pub fn sum(self, count: i128, ranks: i128) -> i128 {
        count * i128::from(self.first) + ranks * i128::from(self.increment)
    }
}
