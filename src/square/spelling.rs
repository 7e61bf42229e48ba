//! How numbers that are not whole are written, so that answers follow their question.

use super::exact::{self, Number};

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
pub(crate) enum Spelling {
    /// As in a `Report`: a fraction only where a decimal would not end.
    #[default]
    Decimal,
    Fraction,
    /// `1 1/2` and not `3/2`.
    Mixed,
}

impl Spelling {
    /// Of the numbers that are not whole, as they were typed. None if there are none.
    pub fn of<'a>(typed: impl Iterator<Item = &'a str>) -> Option<Self> {
        let spelling = |text: &str| match text.contains('/') {
            true if text.trim_start_matches(['-', ' ']).contains([' ', '又']) => Self::Mixed,
            false if text.contains(['.', ',']) => Self::Decimal,
            _ => Self::Fraction,
        };
        typed.map(spelling).max_by_key(|&spelling| spelling as u8)
    }

    pub fn write(self, number: Number) -> String {
        let (whole, part) = (number.to_integer(), number.fract());
        match self {
            Self::Decimal => exact::write(*number.numer(), *number.denom()),
            Self::Mixed if whole != 0 && !number.is_integer() => {
                format!("{whole} {}/{}", part.numer().abs(), part.denom())
            }
            _ => number.to_string(),
        }
    }
}
