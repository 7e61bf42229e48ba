//! What the lines add up to while some of their cells are in letters.

use super::{arithmetic::Blackboard, style::Style, typed::TypedSquare};
use crate::{
    error::Result,
    solve::{
        known::{Known, all_lines, cells_of},
        letters::{Form, plus},
        solver::Inference,
    },
    square::{exact::Number, geometry::lines_through},
};

/// Of each line, such as `x+14`. None for a line that has no cell in letters.
type Lines = Vec<Option<String>>;

#[derive(Default)]
pub(crate) struct LetterSums {
    pub lines: Lines,
    /// What every line adds up to, if the square is magic whatever its letters are.
    pub always: Option<String>,
}

impl TypedSquare<'_> {
    /// Nothing where letters only name blanks.
    pub fn letter_sums(&self) -> Result<LetterSums> {
        let (known, style) = (&self.given, self.style(&self.given));
        if !self.letters.any_open(known) {
            return Ok(LetterSums::default());
        }
        let lines = all_lines(known.order).map(|line| self.written_sum(line, known, &style));
        let sums = all_lines(known.order).map(|line| self.sum(line, known)).collect::<Result<Vec<_>>>()?;
        let is_alike = |sum: &Form| plus(sums[0].clone(), -Number::ONE, sum) == Ok(Form::default());
        let is_magic = known.blanks().all(|slot| self.is_in_letters(slot)) && sums.iter().all(is_alike);
        let is_asked = self.numbers.is_none() && known.sum().is_none_or(|sum| is_alike(&sum.into()));
        let always = (is_magic && is_asked).then(|| self.compact(&sums[0], &style));
        Ok(LetterSums { lines: lines.collect::<Result<_>>()?, always })
    }

    /// After 0, 1, 2 … steps, until no cell is in letters. A cell counts as it stands on the board, even
    /// once its letter is known.
    pub(super) fn sums_by_step(&self, inferences: &[Inference], style: &Style) -> Result<Vec<Lines>> {
        let (mut known, mut lines, mut all) = (self.given.clone(), self.letter_sums()?.lines, Vec::new());
        let mut inferences = inferences.iter();
        while self.letters.any_open(&known) {
            all.push(lines.clone());
            let Some(&Inference { slot, value, .. }) = inferences.next() else { break };
            if slot < known.sum_slot() {
                known.values[slot] = Some(value);
                for line in lines_through(slot, known.order) {
                    lines[line] = self.written_sum(line, &known, style)?;
                }
            }
        }
        Ok(all)
    }

    fn is_in_letters(&self, slot: usize) -> bool {
        self.letters.tied.contains_key(&slot) || self.letters.name(slot).is_some()
    }

    /// It leaves out the blanks that have no letter.
    fn sum(&self, line: usize, known: &Known) -> Result<Form> {
        let mut cells =
            cells_of(line, known.order).filter(|&slot| known.has(slot) || self.is_in_letters(slot));
        cells.try_fold(Form::default(), |sum, slot| plus(sum, Number::ONE, &self.letters.form(slot, known)?))
    }

    fn written_sum(&self, line: usize, known: &Known, style: &Style) -> Result<Option<String>> {
        let has_letters =
            cells_of(line, known.order).any(|slot| !known.has(slot) && self.is_in_letters(slot));
        has_letters.then(|| Ok(self.compact(&self.sum(line, known)?, style))).transpose()
    }

    fn compact(&self, sum: &Form, style: &Style) -> String {
        let board = Blackboard { square: self, known: &self.given, style };
        board.form(sum).replace(" + ", "+").replace(" − ", "−")
    }
}
