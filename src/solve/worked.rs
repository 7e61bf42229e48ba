//! A solution as the page tells it: in the question's own letters and style, with the arithmetic of each step.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

use super::{
    Outcome, Reason,
    arithmetic::Blackboard,
    known::total,
    question::Question,
    reasoning::Reasoning,
    rules::{Finding, Ground, Solver},
    snag::{Snag, path_to, snag},
};
use crate::{
    check::grid::Grid,
    error::Result,
    lesson::Script,
    square::{exact::Number, geometry::Cell},
};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Worked {
    pub outcome: Outcome,
    pub count: Option<u32>,
    /// The sum, if it was given.
    pub sum: Option<String>,
    /// The sum, if it is given or a step finds it.
    pub constant: Option<String>,
    /// To the answer, to an example, or to the snag.
    pub steps: Vec<WorkedStep>,
    /// How many of the steps come before the first choice.
    pub forced: usize,
    /// Each letter that names a forced cell, and its number.
    pub letters: Vec<(char, String)>,
    /// How many there are to choose from.
    pub examples: usize,
    /// The steps as a lesson. A snag is one more step.
    pub script: Script,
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

/// What the lines must add up to, without a search. None if that is free, or if the givens contradict.
pub(crate) fn forced_sum(grid: &Grid, sum: Option<&str>, numbers: Option<&str>) -> Result<Option<String>> {
    let question = Question::new(grid, sum, numbers)?;
    let listed = question.numbers.as_deref().filter(|numbers| numbers.len() == grid.order.pow(2));
    let mut solver = Solver::new(question.given.clone(), listed)?;
    let holds = question.given.sum().is_some() || solver.deduce()?.is_none();
    Ok(solver.known.sum().filter(|_| holds).map(|sum| question.style(&solver.known).write(sum)))
}

/// Whether any numbers complete the square. It takes no search.
pub(crate) fn has_answer(grid: &Grid, sum: Option<&str>) -> Result<bool> {
    Ok(Solver::new(Question::new(grid, sum, None)?.given, None)?.deduce()?.is_none())
}

/// `sum` and `numbers` are as typed. Of many answers, the steps lead to the one at `example`, counted round.
pub(crate) fn worked(
    grid: &Grid,
    sum: Option<&str>,
    numbers: Option<&str>,
    example: usize,
) -> Result<Worked> {
    let question = Question::new(grid, sum, numbers)?;
    let reasoning = Reasoning::new(question.given.clone(), question.numbers.as_deref())?;
    let Reasoning { given, examples, obstacle, .. } = &reasoning;
    let mut solver = match examples.get(example % examples.len().max(1)) {
        Some(example) => {
            let constant = total(example[..given.order].iter().map(|&cell| (cell, 1)))?;
            reasoning.onward(|slot| example.get(slot).copied().unwrap_or(constant))?
        }
        None => reasoning.solver.clone(),
    };
    if let Some(obstacle) = obstacle {
        solver.findings = path_to(obstacle, &solver);
    }
    let forced = &solver.findings[..solver.findings.len().min(reasoning.solver.findings.len())];

    let style = question.style(&solver.known);
    let board = Blackboard { known: &solver.known, style: &style };
    let numbers = question.numbers.as_deref().unwrap_or_default();
    let steps = solver.findings.iter().map(|found| step(found, question.name(found.slot), &board, numbers));
    let steps: Vec<_> = steps.collect::<Result<_>>()?;
    let named = steps[..reasoning.forced().1.len()]
        .iter()
        .filter_map(|step| Some((step.letter?, step.value.clone())));
    let found_sum = forced.iter().find(|finding| finding.slot == given.sum_slot());
    Ok(Worked {
        outcome: reasoning.outcome,
        count: reasoning.count.map(|count| count as u32),
        examples: examples.len(),
        sum: given.sum().map(|sum| style.write(sum)),
        constant: given.sum().or(found_sum.map(|finding| finding.value)).map(|sum| style.write(sum)),
        forced: forced.len(),
        letters: named.collect::<BTreeMap<_, _>>().into_iter().collect(),
        snag: obstacle.as_ref().map(|obstacle| snag(obstacle, forced, &board, numbers)).transpose()?,
        script: question.script(&solver.findings, &style, obstacle.is_some())?,
        steps,
    })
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
    use serde_json::{Value, json};

    use super::*;
    use crate::{
        Area,
        lesson::{Lesson, Look, View},
        text,
    };

    pub fn work(square: &str, sum: Option<&str>, numbers: Option<&str>) -> Worked {
        worked(&Grid::new(text::read(square).unwrap()).unwrap(), sum, numbers, 0).unwrap()
    }

    /// The board after so many steps, and the first row's margin.
    fn board(Worked { script, .. }: &Worked, at: usize) -> (Value, Value) {
        let view = View { at: at as u64, landed: at as u64, look: Look::Step, path: false, colors: None };
        let scene = script.scene(Area::new(0..script.order, 0..script.order), view).unwrap();
        (json!(scene.cells), json!(scene.margins[0]))
    }

    fn arithmetic(worked: &Worked) -> Vec<&str> {
        worked.steps.iter().map(|step| step.arithmetic.as_str()).collect()
    }

    #[test]
    fn the_sum_is_the_given_one_or_the_one_that_is_forced() {
        let sum = |square, sum, numbers| {
            forced_sum(&Grid::new(text::read(square).unwrap()).unwrap(), sum, numbers).unwrap()
        };
        let (empty, contradictory) = ("_ _ _\n_ _ _\n_ _ _", "8 1 6\n_ 4 _\n_ _ _");
        assert_eq!(sum("_ _ _\n_ 1/4 _\n_ _ _", None, None).as_deref(), Some("3/4"));
        assert_eq!(sum(empty, None, Some("2 3 4 5 6 7 8 9 10")).as_deref(), Some("18"));
        assert_eq!(sum(contradictory, Some("12"), None).as_deref(), Some("12"));
        assert_eq!([sum(contradictory, None, None), sum(empty, None, Some("1 2"))], [None, None]);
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
        let (cells, margin) = board(&worked, worked.steps.len());
        assert_eq!((&cells[1], margin), (&json!(["-1/2", "1/4", "1"]), json!(["3/4", "0", "right"])));
        assert_eq!(
            board(&worked, 0).1,
            json!(["3/4", "0", "open"]),
            "no line is right before the sum is found"
        );
    }

    #[test]
    fn margins_are_mixed_numbers_beside_mixed_numbers() {
        let worked = work("1 1/2,_,_\n_,2 1/4,_\n_,3,x", None, None);
        assert_eq!(board(&worked, worked.steps.len()).1, json!(["6 3/4", "0", "right"]));
    }

    #[test]
    fn a_letter_that_repeats_stays_on_the_board_but_names_nothing() {
        let worked = work("y 3 x\nx A 19\n11 17 2", None, None);
        assert_eq!(board(&worked, 0).0[0], json!(["y", "3", "x"]));
        assert_eq!(worked.letters, [('A', "10".into()), ('y', "18".into())]);
    }

    #[test]
    fn choices_lead_on_to_the_first_example() {
        for (square, numbers) in [
            ("22 12 18 87\n_ _ _ _\n_ _ _ _\n_ _ _ _", None),
            ("_ _ _\n_ _ _\n_ _ _", Some("4 6 8 -5 -3 -1 13 15 17")),
        ] {
            let worked = work(square, None, numbers);
            assert_eq!(worked.steps.iter().position(|step| step.rule.is_none()), Some(worked.forced));
            let clues = numbers
                .map(|numbers| numbers.split(' '))
                .into_iter()
                .fold(crate::Clues::new(), crate::Clues::with_numbers);
            assert_eq!(
                board(&worked, worked.steps.len()).0,
                json!(crate::solve(square, &clues).unwrap().examples[0])
            );
        }
    }

    #[test]
    fn the_corners_of_order_4_are_both_diagonals_and_two_rows_less_two_columns() {
        let worked = work("16 _ _ 13\n_ _ _ _\n_ _ _ _\n4 _ _ 1", None, None);
        assert_eq!(worked.steps[0].lines.len(), 6);
        assert_eq!(worked.steps[0].arithmetic, "16 + 13 + 4 + 1 = 34");
    }
}
