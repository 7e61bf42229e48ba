//! One move of a construction.

use crate::square::geometry::{Spot, spot};

/// One move of a construction. Cells are `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    any(test, feature = "bindings"),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Step {
    /// Writes a number into an empty cell.
    #[non_exhaustive]
    Fill {
        /// The id of its phase.
        phase: &'static str,
        /// Where the number goes.
        cell: (u32, u32),
        /// The number.
        value: i64,
        /// The rule that chose the cell, in a Siamese fill.
        #[cfg_attr(any(test, feature = "bindings"), serde(skip_serializing_if = "Option::is_none"))]
        rule: Option<Rule>,
    },
    /// Exchanges the numbers in two cells.
    #[non_exhaustive]
    Swap {
        /// The id of its phase.
        phase: &'static str,
        /// The cell that the phase lists, and its partner.
        cells: [(u32, u32); 2],
        /// Their numbers before the swap.
        values: [i64; 2],
    },
    /// Draws marks on the square. No number moves.
    #[non_exhaustive]
    Mark {
        /// The id of its phase.
        phase: &'static str,
    },
    /// Writes a number into a cell outside the square.
    #[non_exhaustive]
    Park {
        /// The id of its phase.
        phase: &'static str,
        /// Where the number waits. Above and left of the square, rows and columns are negative.
        cell: (i32, i32),
        /// The number.
        value: i64,
    },
    /// Brings a parked number into an empty cell of the square.
    #[non_exhaustive]
    Move {
        /// The id of its phase.
        phase: &'static str,
        /// Where the number was, and where it goes.
        cells: [(i32, i32); 2],
        /// The number.
        value: i64,
    },
}

impl Step {
    pub(crate) fn cells(self) -> Vec<Spot> {
        match self {
            Self::Fill { cell, .. } => vec![spot(cell)],
            Self::Swap { cells, .. } => cells.map(spot).into(),
            Self::Mark { .. } => Vec::new(),
            Self::Park { cell, .. } => vec![cell],
            Self::Move { cells, .. } => cells.into(),
        }
    }
}

/// Why the Siamese method puts a number where it does. The first rule that applies wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    any(test, feature = "bindings"),
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Rule {
    /// The first number goes to the middle of the top row.
    Start,
    /// From the top right corner, go one down.
    Corner,
    /// From the top row, go to the bottom row, one column right.
    WrapTop,
    /// From the last column, go to the first column, one row up.
    WrapRight,
    /// The cell up and right is taken: go one down.
    Blocked,
    /// Go one up and one right.
    Diagonal,
}

impl Rule {
    /// The rule's name in JavaScript, such as `wrap-top`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Corner => "corner",
            Self::WrapTop => "wrap-top",
            Self::WrapRight => "wrap-right",
            Self::Blocked => "blocked",
            Self::Diagonal => "diagonal",
        }
    }
}
