//! The eight ways to rotate or reflect a square. Each keeps a magic square magic.

use std::fmt;

use crate::square::geometry::Cell;

/// A rotation or a reflection of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    any(test, feature = "bindings-full"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Turn {
    /// The square as it is.
    None,
    /// A quarter turn clockwise.
    Quarter,
    /// A half turn.
    Half,
    /// Three quarter turns clockwise.
    ThreeQuarters,
    /// Every row reversed.
    LeftRight,
    /// Every column reversed.
    UpDown,
    /// Rows and columns exchanged: a reflection in the diagonal from the top left.
    Transpose,
    /// A reflection in the diagonal from the top right.
    AntiTranspose,
}

impl Turn {
    /// All eight: none, the rotations, then the reflections.
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::Quarter,
        Self::Half,
        Self::ThreeQuarters,
        Self::LeftRight,
        Self::UpDown,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    /// The turn's name in JavaScript.
    ///
    /// ```
    /// assert_eq!(magic_square_wasm::Turn::ThreeQuarters.name(), "three-quarters");
    /// ```
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Quarter => "quarter",
            Self::Half => "half",
            Self::ThreeQuarters => "three-quarters",
            Self::LeftRight => "left-right",
            Self::UpDown => "up-down",
            Self::Transpose => "transpose",
            Self::AntiTranspose => "anti-transpose",
        }
    }

    /// The turn that undoes this one.
    pub(crate) fn inverse(self) -> Self {
        match self {
            Self::Quarter => Self::ThreeQuarters,
            Self::ThreeQuarters => Self::Quarter,
            own_inverse => own_inverse,
        }
    }

    /// Where the turn takes a cell.
    #[inline(always)]
    pub(crate) fn cell(self, (row, column): Cell, order: u32) -> Cell {
        let (from_bottom, from_right) = (order - 1 - row, order - 1 - column);
        match self {
            Self::None => (row, column),
            Self::Quarter => (column, from_bottom),
            Self::Half => (from_bottom, from_right),
            Self::ThreeQuarters => (from_right, row),
            Self::LeftRight => (row, from_right),
            Self::UpDown => (from_bottom, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (from_right, from_bottom),
        }
    }

    /// The turned square. Both are n² cells in reading order.
    pub(crate) fn grid<T: Clone>(self, cells: &[T], order: usize) -> Vec<T> {
        let (n, back) = (order as u32, self.inverse());
        let sources = (0..n).flat_map(|row| (0..n).map(move |column| back.cell((row, column), n)));
        sources.map(|(row, column)| cells[row as usize * order + column as usize].clone()).collect()
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_turn_gives_the_square_that_its_name_says() {
        let turned = Turn::ALL.map(|turn| String::from_utf8(turn.grid(b"abcdefghi", 3)).unwrap());
        let rotations = ["abcdefghi", "gdahebifc", "ihgfedcba", "cfibehadg"];
        let reflections = ["cbafedihg", "ghidefabc", "adgbehcfi", "ifchebgda"];
        assert_eq!(turned[..], [rotations, reflections].concat());
    }

    #[test]
    fn the_inverse_turns_back() {
        let cells: Vec<_> = (0..16).collect();
        for turn in Turn::ALL {
            assert_eq!(turn.inverse().grid(&turn.grid(&cells, 4), 4), cells, "{turn}");
        }
    }
}
