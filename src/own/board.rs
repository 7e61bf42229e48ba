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
    pub zeros: Option<Zeros>,
    /// The square with its zeros, if they were read as blanks and no answer has been typed since.
    pub printed: Option<Grid>,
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
        let slips: Vec<_> =
            edits.iter().filter(|edit| !is_readable(&edit.1) && !is_multiple(edit)).cloned().collect();
        let counts = |edit: &Edit| !slips.contains(edit);

        // An empty grid has no question yet, and a program's output has no answers: there, all that is typed is the square.
        let is_empty = source.blank_count() == source.order.pow(2) && *purpose == Purpose::Check;
        let is_retyped = !edits.is_empty() && (is_empty || *purpose == Purpose::Program);
        let retyped = is_retyped.then(|| cells::edited(&source, &edits, counts)).transpose()?;
        let zeros = zeros_in(retyped.as_ref().unwrap_or(&source), request, clues)?;
        let (source, edits) = match retyped {
            Some(retyped) if zeros == Some(Zeros::Blank) || !is_empty => (retyped, Vec::new()),
            _ => (source, edits),
        };
        let (source, printed) = match zeros {
            Some(Zeros::Blank) => (cells::without_zeros(&source)?, edits.is_empty().then_some(source)),
            _ => (source, None),
        };

        let (answers, others): (Vec<_>, Vec<_>) = edits.into_iter().partition(|edit| {
            let is_number = counts(edit) && !edit.1.trim().is_empty() && cells::is_answer(&edit.1);
            is_number && source.cell(cells::index_of(&source, edit.0)).is_none()
        });
        // A pupil who clears an answer gets the blank's letter back.
        let keeps = |edit: &Edit| *purpose == Purpose::Exercise && cells::is_answer(&edit.1);
        let others: Vec<_> = others.into_iter().filter(|edit| !keeps(edit)).collect();
        let givens = if others.is_empty() { source } else { cells::edited(&source, &others, counts)? };
        let filled = (!answers.is_empty()).then(|| cells::edited(&givens, &answers, |_| true)).transpose()?;
        Ok(Self { givens, answers, filled, slips, zeros, printed })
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
