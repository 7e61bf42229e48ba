//! A hint or a solution, and what else a question's clues say of the square on the board.

use serde::Serialize;
use tsify::Tsify;

use super::cells::{self, Edit};
use crate::{
    Error, Outcome,
    check::grid::Grid,
    error::Result,
    solve::worked::{self, Worked},
    square::geometry::Cell,
    text,
};

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Help {
    /// The square had an answer until this cell was typed.
    Mistake {
        cell: Cell,
    },
    /// These numbers cannot all be right, and it takes a solution to show why.
    Clash {
        cells: Vec<Cell>,
    },
    Worked {
        worked: Box<Worked>,
    },
    /// The line sum is no number.
    BadSum,
    /// The list has this word.
    BadNumber {
        text: String,
    },
    /// The list has this many numbers, which is not what the square takes.
    BadCount {
        count: usize,
    },
    TooManyDigits,
}

/// What a question gives besides its square, as typed.
#[derive(Clone, Copy)]
pub(super) struct Clues<'a> {
    pub sum: Option<&'a str>,
    pub numbers: Option<&'a str>,
}

impl Clues<'_> {
    pub fn forced_sum(self, grid: &Grid) -> Option<String> {
        worked::forced_sum(grid, self.sum, self.numbers).ok()?
    }

    pub fn solution(self, grid: &Grid, example: usize) -> Help {
        self.or_refusal(self.worked(grid, example).map(|worked| Help::Worked { worked: worked.into() }))
    }

    /// `answers` are the edits that fill blanks of `givens`, the oldest first.
    pub fn hint(self, givens: &Grid, answers: &[Edit]) -> Help {
        self.or_refusal(self.try_hint(givens, answers))
    }

    fn try_hint(self, givens: &Grid, answers: &[Edit]) -> Result<Help> {
        let after = |count: usize| self.worked(&cells::edited(givens, &answers[..count], |_| true)?, 0);
        let worked = after(answers.len())?;
        if worked.outcome != Outcome::None {
            return Ok(Help::Worked { worked: worked.into() });
        }
        let counts: Vec<_> = (0..answers.len()).collect();
        let has_answer = |&count: &usize| after(count).is_ok_and(|worked| worked.outcome != Outcome::None);
        if let Some(last) = counts.partition_point(has_answer).checked_sub(1) {
            return Ok(Help::Mistake { cell: answers[last].0 });
        }
        // The reason may rest on cells that the solver has filled, which are not on the board.
        let worked = after(0)?;
        if worked.steps.iter().all(|step| step.cell.is_none()) {
            return Ok(Help::Worked { worked: worked.into() });
        }
        let blamed = worked.snag.iter().flat_map(|snag| &snag.cells);
        let mut cells: Vec<_> =
            worked.steps.iter().flat_map(|step| &step.from).chain(blamed).copied().collect();
        cells.retain(|&cell| givens.cell(cells::index_of(givens, cell)).is_some());
        cells.sort_unstable();
        cells.dedup();
        Ok(Help::Clash { cells })
    }

    /// Whether a full square breaks the clues: it has another sum, or other numbers than the list's.
    pub fn are_broken_by(self, grid: &Grid) -> bool {
        (self.sum.is_some() || self.numbers.is_some())
            && self.worked(grid, 0).is_ok_and(|worked| worked.outcome == Outcome::None)
    }

    fn worked(self, grid: &Grid, example: usize) -> Result<Worked> {
        worked::worked(grid, self.sum, self.numbers, example)
    }

    fn or_refusal(self, help: Result<Help>) -> Help {
        let listed = || text::read_numbers(self.numbers.unwrap_or_default());
        help.unwrap_or_else(|error| match error {
            Error::InvalidOption { name: "sum", .. } => Help::BadSum,
            Error::InvalidOption { .. } => Help::BadCount { count: listed().map_or(0, |list| list.len()) },
            Error::Unreadable { text, .. } => Help::BadNumber { text },
            _ => Help::TooManyDigits,
        })
    }
}
