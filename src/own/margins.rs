//! The sums beside a person's square. This is the one place that keeps a secret sum.

use super::advice;
use crate::{
    check::grid::Grid,
    error::Result,
    lesson::Margin,
    solve::worked::LetterSums,
    square::{
        aim::likely_sum,
        exact::{self, Number, fitting},
        spelling::Spelling,
    },
    text,
};

/// The sum that the lines should have, as it is written.
pub(super) enum Aim {
    /// The question gives it.
    Told(String),
    /// The givens force it, and finding it is part of the answer.
    Secret(String),
    /// Nothing fixes it yet, or it must not be told.
    Free,
    /// It can only be told from the sums. This is the normal constant, if the numbers could be 1 … n².
    Likely(Option<i128>),
}

pub(super) struct Sums {
    /// Of the rows, the columns, then both diagonals.
    pub margins: Vec<Margin>,
    /// What the lines should add up to, unless that is unknown or still a secret.
    pub aim: Option<String>,
    pub spelling: Spelling,
}

impl Sums {
    /// Counts the cells that are written in letters too. Gives the sum that every line has whatever those are,
    /// unless that `is_secret`: then no line has a margin.
    pub fn add_letters(
        &mut self,
        LetterSums { lines, always }: LetterSums,
        is_secret: bool,
    ) -> Option<String> {
        let order = self.margins.len() / 2 - 1;
        if is_secret && always.is_some() {
            self.margins.fill(Margin::new([String::new(), String::new()], order, order));
            self.aim = None;
            return None;
        }
        for (margin, line) in self.margins.iter_mut().zip(lines) {
            if let Some((sum, is_right)) = line {
                // A line in letters is never called wrong, since some value may still make it right.
                let is_right = always.is_some() || (is_right && self.aim.is_some());
                *margin = Margin::new([sum, "0".into()], usize::from(!is_right), order);
            } else if let Some(sum) = &always {
                *margin = Margin::new([sum.clone(), "0".into()], 0, order);
            }
        }
        self.aim = always.clone().or(self.aim.take());
        always
    }
}

/// A secret stays one until a full line has that sum, or every cell is filled.
pub(super) fn sums(grid: &Grid, aim: &Aim) -> Result<Sums> {
    let written = match aim {
        Aim::Told(sum) | Aim::Secret(sum) => Some(sum.as_str()),
        _ => None,
    };
    let known = written.map(text::read_number).transpose()?;
    let cells = (0..).map_while(|index| grid.typed(index).map(|typed| (grid.number(index), typed)));
    let fractions = cells
        .chain(written.map(|sum| (known, sum)))
        .filter(|(number, _)| number.is_some_and(|number| !number.is_integer()));
    let spelling = Spelling::of(fractions.map(|(_, typed)| typed)).unwrap_or_default();

    // A known sum may have a denominator that no cell has.
    let finer = known.map_or(1, |sum| *Number::new(grid.scale, *sum.denom()).denom());
    let scale = fitting(grid.scale.checked_mul(finer))?;
    let lines = grid.sums.iter().map(|sum| fitting(sum.checked_mul(finer))).collect::<Result<Vec<_>>>()?;
    let lines: Vec<_> = lines.into_iter().zip(advice::blanks(grid)).collect();
    let full: Vec<_> = lines.iter().filter(|&&(_, blanks)| blanks == 0).map(|&(sum, _)| sum).collect();
    let known = known.map(|sum| exact::scaled(&sum, scale)).transpose()?;
    let target = match *aim {
        Aim::Likely(normal) => likely_sum(&full, normal.and_then(|sum| sum.checked_mul(scale))),
        Aim::Secret(_) => known.filter(|sum| grid.blank_count() == 0 || full.contains(sum)),
        _ => known,
    };

    let write = |value| spelling.write(Number::new(value, scale));
    let margins = lines.iter().map(|&(sum, blanks)| {
        let difference = fitting(sum.checked_sub(target.unwrap_or(sum)))?;
        // With nothing to aim at, a full line is neither right nor wrong.
        Ok(Margin::new([sum, difference].map(write), blanks.max(target.is_none().into()), grid.order))
    });
    Ok(Sums { margins: margins.collect::<Result<_>>()?, aim: target.map(write), spelling })
}
