//! One move of a construction.

/// One move of a construction. Cells are `(row, column)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// Why the Siamese method puts a number where it does. The first rule that applies wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
