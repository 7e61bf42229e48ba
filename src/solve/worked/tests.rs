use serde_json::{Value, json};

use super::*;
use crate::{
    Area,
    check::grid::Grid,
    lesson::{Lesson, Look, View},
    text,
};

pub fn work(square: &str, sum: Option<&str>, numbers: Option<&str>) -> WorkedReasoning {
    let grid = Grid::new(text::read(square).unwrap()).unwrap();
    TypedSquare::new(&grid, &grid, sum, numbers).unwrap().worked(0).unwrap()
}

/// The board after so many steps, and the first row's margin.
fn board(WorkedReasoning { script, .. }: &WorkedReasoning, at: usize) -> (Value, Value) {
    let view = View { at: at as u64, landed: at as u64, look: Look::Step, path: false, colors: None };
    let scene = script.scene(Area::new(0..script.order, 0..script.order), view).unwrap();
    (json!(scene.cells), json!(scene.margins[0]))
}

fn arithmetic(worked: &WorkedReasoning) -> Vec<&str> {
    worked.steps.iter().map(|step| step.arithmetic.as_str()).collect()
}

#[test]
fn the_sum_is_the_given_one_or_the_one_that_is_forced() {
    let sum = |square, sum, numbers| {
        let grid = Grid::new(text::read(square).unwrap()).unwrap();
        TypedSquare::new(&grid, &grid, sum, numbers).unwrap().forced_sum().unwrap()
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
    assert_eq!(board(&worked, 0).1, json!(["3/4", "0", "open"]), "no line is right before the sum is found");
}

#[test]
fn margins_are_mixed_numbers_beside_mixed_numbers() {
    let worked = work("1 1/2,_,_\n_,2 1/4,_\n_,3,x", None, None);
    assert_eq!(board(&worked, worked.steps.len()).1, json!(["6 3/4", "0", "right"]));
}

#[test]
fn letters_stay_on_the_board_and_a_mark_names_nothing() {
    let named = work("y 3 _\n_ A 19\n11 17 2", None, None);
    assert_eq!(board(&named, 0).0[0], json!(["y", "3", null]));
    assert_eq!(named.letters, [('A', "10".into()), ('y', "18".into())]);
    let marked = work("x 1 x\nx x 7\nx x 2", None, None);
    assert_eq!((&board(&marked, 0).0[0], marked.letters), (&json!(["x", "1", "x"]), Vec::new()));
}

/// Each step's equations, and then what it finds.
fn told(worked: &WorkedReasoning) -> Vec<String> {
    let told = |step: &WorkedInference| {
        let found = format!("{} = {}", step.name.as_deref().unwrap_or("?"), step.arithmetic);
        [&step.equations[..], &[found]].concat().join("; ")
    };
    worked.steps.iter().map(told).collect()
}

fn algebra(square: &str) -> Vec<String> {
    told(&work(square, None, None))
}

fn asked(square: &str, numbers: Option<&str>, ask: &str) -> WorkedReasoning {
    let grid = Grid::new(text::read(square).unwrap()).unwrap();
    TypedSquare::new(&grid, &grid, None, numbers).unwrap().asking(ask).unwrap().worked(0).unwrap()
}

#[test]
fn only_the_steps_that_the_answer_needs_are_taken() {
    let cases: [(&str, &str, &[&str]); 7] = [
        ("a b c\n8 _ _\n_ 2 _", "c", &["c = (8 + 2) ÷ 2 = 5"]),
        ("a b c\n8 _ _\n_ 2 _", "a", &[]),
        ("x _ _\n_ 5 _\n_ _ y", "x+y", &["x + y = 2 × 5; x + y = 10"]),
        ("x 1 6\n3 _ _\ny _ _", "y", &["1 + 6 = 3 + y; 7 = y + 3; y = 4"]),
        (
            "8 1 6\nx _ _\n_ _ y",
            "2y-1",
            &["? = 8 + 1 + 6 = 15", "? = 15 ÷ 3 = 5", "y = 15 − 8 − 5 = 2", "2y − 1 = 2 × 2 − 1 = 3"],
        ),
        ("m 1 _\n3 _ 7\n_ _ n", "m+n", &["3 + 7 = m + n; m + n = 10"]),
        (
            "a _ _ b\n_ 6 7 _\n_ 10 11 _\nc _ _ d",
            "a+b+c+d",
            &[
                "? = 6 + 7 + 10 + 11 = 34",
                "a + b + 6 + 7 + 10 + 11 + c + d = 2 × 34; a + b + c + d + 34 = 68; a + b + c + d = 34",
            ],
        ),
    ];
    for (square, ask, steps) in cases {
        let worked = asked(square, None, ask);
        assert_eq!(told(&worked), steps);
        assert_eq!((worked.forced, worked.examples, &worked.tried[..]), (worked.steps.len(), 0, &[][..]));
    }
}

#[test]
fn blanks_are_written_in_the_letters_with_their_reasons() {
    let worked = work("m+3 _ m+1\n_ m _\n_ _ _", None, None);
    assert!(worked.is_in_letters && worked.forced == worked.steps.len());
    assert_eq!(arithmetic(&worked)[..2], ["3 × m = 3m", "3m − (m + 3) − (m + 1) = m − 4"]);
    let cells = json!([["m+3", "m−4", "m+1"], ["m−2", "m", "m+2"], ["m−1", "m+4", "m−3"]]);
    assert_eq!((board(&worked, 7).0, worked.constant.as_deref()), (cells, Some("3m")));
    assert_eq!(
        json!([&worked.letter_sums[1][0], &worked.letter_sums[2][0]]),
        json!([["2m+4", false], ["3m", true]])
    );
    assert!(!work("a b c\n8 _ _\n_ 2 _", None, None).is_in_letters, "a and b cannot both be free");
}

#[test]
fn an_expression_is_written_as_the_question_would_write_it() {
    let cell = |square, index: usize| work(square, None, None).script.cells[index].text.clone();
    assert_eq!([cell("a+b _ a-1/2\n_ a _\n_ _ _", 1), cell("a _ b\n_ 5 _\n_ _ _", 8)], ["a−b+1/2", "10−a"]);
}

#[test]
fn an_expression_in_a_cell_reads_back() {
    for square in ["e _ _\n_ 5 _\n_ 3 _", "x;_;_\n_;1,5;_\n_;1;_", "x;_;_\n_;1 1/2;_\n_;1;_"] {
        let worked = work(square, None, None);
        let rows: Vec<_> = worked
            .script
            .cells
            .chunks(3)
            .map(|row| {
                row.iter()
                    .map(|cell| if cell.text.is_empty() { &*cell.name } else { &*cell.text })
                    .collect::<Vec<_>>()
                    .join("\t")
            })
            .collect();
        assert!(work(&rows.join("\n"), None, None).always.is_some(), "{rows:?}");
    }
}

#[test]
fn two_lines_give_an_equation_whose_answer_is_put_in() {
    let steps = algebra("x+3 2 9\n8 x+2 4\n3 10 x+1");
    let equation = "(x + 3) + 2 + 9 = (x + 3) + (x + 2) + (x + 1); x + 14 = 3x + 6; 2x = 8; x = 8 ÷ 2 = 4";
    assert_eq!(
        steps,
        [equation, "x + 3 = 4 + 3 = 7", "x + 2 = 4 + 2 = 6", "x + 1 = 4 + 1 = 5", "? = 7 + 2 + 9 = 18"]
    );
    assert_eq!(algebra("x x 12\n_ 10 _\n_ _ _")[1], "x + x + 12 = 30; 2x + 12 = 30; 2x = 18; x = 18 ÷ 2 = 9");
}

#[test]
fn a_value_is_put_in_as_the_cell_was_typed() {
    let steps = algebra("2(x+1) -x x/2\n_ _ _\n0 -3 -1");
    assert_eq!(steps[1], "2(x + 1) + (−x) + x/2 = −4; 3x/2 + 2 = −4; 3x/2 = −6; x = −6 × 2 ÷ 3 = −4");
    assert_eq!(steps[2..4], ["2(x + 1) = 2 × ((−4) + 1) = −6", "−x = −(−4) = 4"]);
}

#[test]
fn a_square_may_be_magic_whatever_its_letters_are() {
    let square = "a+3 a-4 a+1\na-2 a a+2\na-1 a+4 a-3";
    let worked = work(square, None, None);
    assert_eq!((worked.always, worked.tried), (Some(("3a".into(), "15".into())), vec![('a', "5".into())]));
    assert_eq!(
        [&worked.letter_sums[0][0], &worked.letter_sums[2][0]].map(|sum| json!(sum)),
        [json!(["3a", false]), json!(["2a+5", false])]
    );
    assert_eq!(work(square, Some("18"), None).letters, [('a', "6".into())]);
    assert_eq!(work(&square.replace("a+3", "a+2"), None, None).always, None);
}

#[test]
fn letters_that_cannot_agree_show_both_sides() {
    let obstacle = work("x+3 2 9\n8 x+2 4\n3 11 x+1", None, None).obstacle.unwrap();
    let (left, right) = ("(x + 3) + 2 + 9 = x + 14", "3 + 11 + (x + 1) = x + 15");
    assert_eq!(
        json!(obstacle.cause),
        json!({ "kind": "equation", "by": "lines", "left": left, "right": right })
    );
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
