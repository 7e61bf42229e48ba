//! What is on the board: a square as it was read, with its zeros settled and its edits sorted.

use super::{
    cells::{self, Edit},
    help::Clues,
    judge::{Purpose, Request, Zeros},
};
use crate::{
    Verdict,
    check::{grid::Grid, verdict},
    compare,
    error::Result,
    square::geometry::Cell,
};

pub(super) struct Board {
    /// The question: the text's square, with the edits that change its numbers or name its blanks.
    pub givens: Grid,
    /// The numbers that were typed into its blanks, the oldest first.
    pub answers: Vec<Edit>,
    /// The givens with the answers, if there are any.
    pub filled: Option<Grid>,
    /// The edits that cannot be read.
    pub slips: Vec<Edit>,
    /// The blanks that have been typed into without a change to the question: with an answer, a slip or nothing.
    pub answered: Vec<Cell>,
    pub zeros: Option<Zeros>,
    /// The givens with their zeros, if those were read as blanks and no edit has changed the question since.
    pub printed: Option<Grid>,
    /// How the question's address must say that its zeros are read, where a fresh reading might differ.
    pub address_zeros: Option<Zeros>,
    /// It was typed into an empty grid, and so all of it is still the question.
    pub is_unset: bool,
}

impl Board {
    pub fn new(source: Grid, request: &Request, clues: Clues) -> Result<Self> {
        let Request { purpose, edits, .. } = request;
        let is_inside = |((row, column), _): &&Edit| (*row.max(column) as usize) < source.order;
        let is_open = |edit: &&Edit| source.cell(cells::index_of(&source, edit.0)).is_none();
        let edits =
            edits.iter().filter(is_inside).filter(|edit| *purpose != Purpose::Exercise || is_open(edit));
        let is_readable = if *purpose == Purpose::Check { cells::is_cell } else { cells::is_answer };
        let edits: Vec<_> = edits.cloned().collect();
        let is_multiple =
            |edit: &Edit| *purpose == Purpose::Check && cells::is_multiple(&source, &edits, edit);
        // In a text a minus or a point alone marks a blank, but in a cell it is on its way to a number.
        let is_slip = |edit: &&Edit| {
            matches!(edit.1.trim(), "-" | ".") || (!is_readable(&edit.1) && !is_multiple(edit))
        };
        let slips: Vec<_> = edits.iter().filter(is_slip).cloned().collect();
        let counts = |edit: &Edit| !slips.contains(edit);

        // An empty grid has no question yet, and a program's output has no answers: there, all that is typed is the square.
        let is_bare = |index| source.cell(index).is_none() && source.name(index).is_none();
        let is_unset = *purpose == Purpose::Check && (0..source.order.pow(2)).all(is_bare);
        let (source, edits) = if !edits.is_empty() && (is_unset || *purpose == Purpose::Program) {
            (cells::edited(&source, &edits, counts)?, Vec::new())
        } else {
            (source, edits)
        };
        let zeros = zeros_in(&source, request, clues)?;
        let (source, printed) = match zeros {
            Some(Zeros::Blank) => (cells::without_zeros(&source)?, Some(source)),
            _ => (source, None),
        };

        // Whoever clears an answer gets the blank's letter back.
        let (mut answers, others): (Vec<_>, Vec<_>) = edits.into_iter().partition(|edit| {
            (!counts(edit) || cells::is_answer(&edit.1))
                && source.cell(cells::index_of(&source, edit.0)).is_none()
        });
        let answered = answers.iter().map(|edit| edit.0).collect();
        answers.retain(|edit| counts(edit) && !edit.1.trim().is_empty());
        let printed = printed.filter(|_| others.is_empty());
        let givens = if others.is_empty() { source } else { cells::edited(&source, &others, counts)? };
        let has_zero = printed.as_ref().unwrap_or(&givens).cells().any(|cell| cell == Some(0));
        let address_zeros = (has_zero && (request.zeros.is_some() || !others.is_empty()))
            .then_some(if printed.is_some() { Zeros::Blank } else { Zeros::Number });
        let filled = (!answers.is_empty()).then(|| cells::edited(&givens, &answers, |_| true)).transpose()?;
        Ok(Self { givens, answers, filled, slips, answered, zeros, printed, address_zeros, is_unset })
    }
}

/// How the zeros are read. None where there are none, or where they are plainly numbers.
fn zeros_in(grid: &Grid, request: &Request, clues: Clues) -> Result<Option<Zeros>> {
    if request.purpose == Purpose::Exercise || !grid.cells().any(|cell| cell == Some(0)) {
        return Ok(None);
    }
    let is_plain = matches!(verdict(grid), Verdict::Normal | Verdict::Magic | Verdict::Incomplete);
    let are_blanks = match request.purpose {
        _ if request.zeros.is_some() => return Ok(request.zeros),
        Purpose::Program => compare::zeros::are_unfilled(grid),
        _ if is_plain || grid.order > crate::solve::MAX_ORDER as usize => false,
        _ => {
            let sum = clues.sum.filter(|sum| crate::text::read_number(sum).is_ok());
            let grid = cells::without_zeros(grid)?;
            Clues { sum, numbers: None }
                .with(&grid, &grid)
                .and_then(|square| square.has_answer())
                .unwrap_or(false)
        }
    };
    Ok(if are_blanks { Some(Zeros::Blank) } else { (!is_plain).then_some(Zeros::Number) })
}
