//! A square to solve, as it was typed.

use super::{
    clue,
    known::{Known, Slot},
    reasoning::givens,
    rules::Finding,
    style::Style,
};
use crate::{
    check::grid::Grid,
    error::Result,
    lesson::script::{Script, ScriptCell, ScriptStep},
    square::exact::{self, Number},
    text,
};

pub(super) struct Question<'a> {
    grid: &'a Grid,
    pub given: Known,
    pub numbers: Option<Vec<Number>>,
    /// The sum and the list, each number with its text.
    clues: Vec<(Number, String)>,
}

impl<'a> Question<'a> {
    pub fn new(grid: &'a Grid, sum: Option<&str>, numbers: Option<&str>) -> Result<Self> {
        let value = sum.map(|sum| clue("sum", "a number", sum)).transpose()?;
        let given = givens(grid, value)?;
        let listed = numbers.map(text::read_numbers).transpose()?;
        let numbers = listed.as_ref().map(|listed| listed.iter().map(|&(number, _)| number).collect());
        let sum = value.zip(sum.map(|sum| sum.trim().chars().map(text::characters::plain).collect()));
        Ok(Self {
            grid,
            given,
            numbers,
            clues: sum.into_iter().chain(listed.into_iter().flatten()).collect(),
        })
    }

    fn typed(&self, slot: Slot) -> Option<String> {
        let value = self.grid.cell(slot)?;
        Some(self.grid.typed(slot).map_or_else(|| self.grid.write(value), str::to_owned))
    }

    pub fn style(&self, found: &Known) -> Style {
        let cells = self.given.filled().filter_map(|(slot, number)| Some((number, self.typed(slot)?)));
        Style::new(cells.chain(self.clues.iter().cloned()).collect(), found)
    }

    /// A letter that stands twice names nothing.
    pub fn name(&self, slot: Slot) -> Option<char> {
        let letter = self.given.cell_of(slot).and_then(|_| self.grid.letter(slot))?;
        let twice = self.given.blanks().any(|other| other != slot && self.grid.letter(other) == Some(letter));
        (!twice).then_some(letter)
    }

    /// With `snag`, a last step that writes nothing shows it.
    pub fn script(&self, findings: &[Finding], style: &Style, snag: bool) -> Result<Script> {
        let mut known = self.given.clone();
        findings.iter().for_each(|finding| known.values[finding.slot] = Some(finding.value));
        let scale = exact::common_scale(known.values.iter().flatten())?;
        let scaled = known.try_map(|_, number| exact::scaled(&number, scale))?;
        let cell = |slot| ScriptCell {
            value: scaled.values[slot],
            text: self
                .typed(slot)
                .or_else(|| known.values[slot].map(|value| style.write(value)))
                .unwrap_or_default(),
            name: self.grid.letter(slot).into_iter().collect(),
        };
        let steps = findings.iter().map(|Finding { slot, from, .. }| ScriptStep {
            cell: known.cell_of(*slot),
            from: from.iter().filter_map(|&from| known.cell_of(from)).collect(),
        });
        Ok(Script {
            order: known.order as u32,
            cells: (0..known.sum_slot()).map(cell).collect(),
            steps: steps.chain(snag.then(|| ScriptStep { cell: None, from: Vec::new() })).collect(),
            scale,
            spelling: style.spelling,
            aim: scaled.sum(),
            told: self.given.sum().is_some(),
        })
    }
}
