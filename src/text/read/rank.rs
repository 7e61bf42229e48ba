//! The one ranking of the ways to read a text, which `docs/checking.md` gives in words.

/// What a square costs, or a line that is left out of every square. The first field that differs decides.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost {
    /// Numbers in rows of cells that no square takes.
    pub unexplained: usize,
    pub slips: usize,
    pub squares: usize,
    /// Numbers that are taken for part of a title or a note.
    pub noted: usize,
    /// Signs that are taken for bullets, then a separator that is a guess, then order 2.
    pub guesses: usize,
    /// A header, totals, a frame or padding shows where a square ends. More is better, so this counts down from 0.
    pub borders: isize,
    /// Empty lines and rows of blanks inside a square, unless every row has them.
    pub gaps: usize,
    /// This counts down too.
    pub cells: isize,
}

impl Cost {
    pub fn plus(self, other: Self) -> Self {
        Self {
            unexplained: self.unexplained + other.unexplained,
            slips: self.slips + other.slips,
            squares: self.squares + other.squares,
            noted: self.noted + other.noted,
            guesses: self.guesses + other.guesses,
            borders: self.borders + other.borders,
            gaps: self.gaps + other.gaps,
            cells: self.cells + other.cells,
        }
    }
}
