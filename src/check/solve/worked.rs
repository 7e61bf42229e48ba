//! A solution as the page tells it: in the question's own letters and style, with the arithmetic of each step.

use serde::Serialize;
use tsify::Tsify;

use super::{
    Outcome, Reason,
    arithmetic::Blackboard,
    known::{Known, Slot, total},
    reasoning::{Reasoning, givens},
    rules::{Finding, Ground},
    snag::{Snag, path_to, snag},
    style::Style,
};
use crate::{
    check::grid::Grid,
    error::Result,
    square::{exact::Number, geometry::Cell},
    text,
};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Worked {
    pub outcome: Outcome,
    pub count: Option<u32>,
    /// Row by row, as typed. A blank is its letter, or empty.
    pub question: Vec<Vec<String>>,
    /// The sum, if it was given.
    pub sum: Option<String>,
    /// The sum, if it is given or a step finds it.
    pub constant: Option<String>,
    /// To the answer, to the first example, or to the snag.
    pub steps: Vec<WorkedStep>,
    /// How many of the steps come before the first choice.
    pub forced: usize,
    /// Each letter that names a forced cell, and its number.
    pub letters: Vec<(char, String)>,
    pub examples: Vec<Vec<Vec<String>>>,
    pub snag: Option<Snag>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorkedStep {
    /// None for a value that is chosen.
    pub rule: Option<Reason>,
    /// None for the sum.
    pub cell: Option<Cell>,
    pub letter: Option<char>,
    pub value: String,
    pub from: Vec<Cell>,
    /// Each line that it uses, and how many times that is added. Rows come first, then columns, then both diagonals.
    pub lines: Vec<(usize, i32)>,
    pub arithmetic: String,
}

/// `sum` and `numbers` are as typed.
pub(crate) fn worked(grid: &Grid, sum: Option<&str>, numbers: Option<&str>) -> Result<Worked> {
    let sum = sum.map(|sum| Ok((super::clue("sum", "a number", sum)?, sum.trim().to_owned()))).transpose()?;
    let given = givens(grid, sum.as_ref().map(|sum| sum.0))?;
    let listed = numbers.map(text::read_numbers).transpose()?;
    let numbers: Option<Vec<_>> =
        listed.as_ref().map(|listed| listed.iter().map(|number| number.0).collect());
    let reasoning = Reasoning::new(given, numbers.as_deref())?;

    let given = &reasoning.given;
    let solver = match reasoning.examples.first() {
        Some(example) => {
            let constant = total(example[..given.order].iter().map(|&cell| (cell, 1)))?;
            reasoning.onward(|slot| example.get(slot).copied().unwrap_or(constant))?
        }
        None => reasoning.solver.clone(),
    };
    let findings = match &reasoning.obstacle {
        Some(obstacle) => path_to(obstacle, &solver),
        None => solver.findings.clone(),
    };
    let forced = &findings[..findings.len().min(reasoning.solver.findings.len())];

    let typed =
        |slot| grid.typed(slot).map_or_else(|| grid.write(grid.cell(slot).unwrap_or(0)), str::to_owned);
    let cells = given.filled().map(|(slot, number)| (number, typed(slot)));
    let style =
        Style::new(cells.chain(sum.clone()).chain(listed.into_iter().flatten()).collect(), &solver.known);
    let board = Blackboard { known: &solver.known, style: &style };
    let numbers = numbers.unwrap_or_default();
    let name = |slot| name(grid, given, slot);

    let question = (0..given.sum_slot())
        .map(|slot| if given.has(slot) { typed(slot) } else { grid.letter(slot).into_iter().collect() });
    let steps = findings.iter().map(|finding| step(finding, name(finding.slot), &board, &numbers));
    let mut letters: Vec<_> = reasoning
        .forced()
        .1
        .iter()
        .filter_map(|found| Some((name(found.slot)?, style.write(found.value))))
        .collect();
    letters.sort();
    let found_sum = forced.iter().find(|finding| finding.slot == given.sum_slot());
    let rows = |cells: Vec<String>| cells.chunks(given.order).map(<[_]>::to_vec).collect();
    Ok(Worked {
        outcome: reasoning.outcome,
        count: reasoning.count.map(|count| count as u32),
        question: rows(question.collect()),
        constant: given.sum().or(found_sum.map(|finding| finding.value)).map(|sum| style.write(sum)),
        sum: sum.map(|sum| sum.1),
        steps: steps.collect::<Result<_>>()?,
        forced: forced.len(),
        letters,
        examples: reasoning
            .examples
            .iter()
            .map(|square| rows(square.iter().map(|&cell| style.write(cell)).collect()))
            .collect(),
        snag: reasoning
            .obstacle
            .as_ref()
            .map(|obstacle| snag(obstacle, forced, &board, &numbers))
            .transpose()?,
    })
}

/// A letter that stands twice names nothing.
fn name(grid: &Grid, given: &Known, slot: Slot) -> Option<char> {
    let letter = given.cell_of(slot).and_then(|_| grid.letter(slot))?;
    given.blanks().all(|other| other == slot || grid.letter(other) != Some(letter)).then_some(letter)
}

fn step(
    finding: &Finding,
    letter: Option<char>,
    board: &Blackboard,
    numbers: &[Number],
) -> Result<WorkedStep> {
    let &Finding { slot, value, .. } = finding;
    let (arithmetic, lines) = match &finding.ground {
        Ground::Relation(relation) => (board.solving(&relation.terms, slot, value)?, &relation.lines[..]),
        Ground::Total => (board.sharing(numbers, value)?, &[][..]),
        Ground::Search | Ground::Choice => (board.number(value), &[][..]),
    };
    Ok(WorkedStep {
        rule: finding.reason(),
        cell: board.known.cell_of(slot),
        letter,
        value: board.style.write(value),
        from: finding.from.iter().filter_map(|&from| board.known.cell_of(from)).collect(),
        lines: lines.iter().map(|&(line, weight)| (line, weight as i32)).collect(),
        arithmetic,
    })
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn work(square: &str, sum: Option<&str>, numbers: Option<&str>) -> Worked {
        worked(&Grid::new(text::read(square).unwrap()).unwrap(), sum, numbers).unwrap()
    }

    fn arithmetic(worked: &Worked) -> Vec<&str> {
        worked.steps.iter().map(|step| step.arithmetic.as_str()).collect()
    }

    #[test]
    fn each_step_has_its_arithmetic() {
        let worked = work("x 1 _\n_ _ 7\n_ _ 2", None, None);
        let by_order_3 = ["(1 + 7) ÷ 2 = 4", "2 × 2 − 1 = 3", "(3 + 7) ÷ 2 = 5"];
        let by_lines = ["3 + 5 + 7 = 15", "15 − 4 − 2 = 9", "15 − 3 − 4 = 8", "15 − 8 − 1 = 6"];
        assert_eq!(arithmetic(&worked), [&by_order_3[..], &by_lines].concat());
    }

    #[test]
    fn fractions_stay_fractions_and_negatives_are_bracketed() {
        let worked = work("2/3 1/6 -1/12\n_ _ _\n_ _ _", None, None);
        assert_eq!(arithmetic(&worked)[..2], ["2/3 + 1/6 + (−1/12) = 3/4", "3/4 ÷ 3 = 1/4"]);
        assert_eq!(worked.examples[0][1], ["-1/2", "1/4", "1"]);
    }

    #[test]
    fn a_letter_that_repeats_stays_on_the_board_but_names_nothing() {
        let worked = work("y 3 x\nx A 19\n11 17 2", None, None);
        assert_eq!(worked.question[0], ["y", "3", "x"]);
        assert_eq!(worked.letters, [('A', "10".into()), ('y', "18".into())]);
    }

    #[test]
    fn choices_lead_on_to_the_first_example() {
        for (square, numbers) in [
            ("22 12 18 87\n_ _ _ _\n_ _ _ _\n_ _ _ _", None),
            ("_ _ _\n_ _ _\n_ _ _", Some("4 6 8 -5 -3 -1 13 15 17")),
        ] {
            let Worked { mut question, steps, forced, examples, .. } = work(square, None, numbers);
            assert_eq!(steps.iter().position(|step| step.rule.is_none()), Some(forced));
            for WorkedStep { cell, value, .. } in steps {
                cell.inspect(|&(row, column)| question[row as usize][column as usize] = value);
            }
            assert_eq!(question, examples[0]);
        }
    }

    #[test]
    fn the_corners_of_order_4_are_both_diagonals_and_two_rows_less_two_columns() {
        let worked = work("16 _ _ 13\n_ _ _ _\n_ _ _ _\n4 _ _ 1", None, None);
        assert_eq!(worked.steps[0].lines.len(), 6);
        assert_eq!(worked.steps[0].arithmetic, "16 + 13 + 4 + 1 = 34");
    }
}
