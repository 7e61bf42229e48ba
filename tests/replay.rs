//! Cells, sums and steps at random moments, against a naive replay.

mod naive;
mod seeded;

use magic_square_wasm::{Area, Construction, Rule, Step};
use naive::{Move, methods, moves, replay};
use proptest::{prelude::*, sample::Index};
use seeded::for_all;

#[derive(Debug)]
struct Case {
    square: Construction,
    first: i64,
    increment: i64,
    at: u64,
}

impl Case {
    fn grid(&self) -> naive::Grid {
        replay(
            self.square.order() as usize,
            self.square.method().name(),
            self.first,
            self.increment,
            self.at as usize,
        )
    }
}

fn square(order: u32, method: &str) -> Construction {
    Construction::new(order).unwrap().with_method(method.parse().unwrap()).unwrap()
}

/// Draws the phase first, so that short phases are met as often as long ones.
fn cases() -> impl Strategy<Value = Case> {
    let order = (1..=42_u32).prop_filter("order 2 has no square", |&order| order != 2);
    let increment = prop_oneof![Just(1), -9..0_i64, 1..1_i64 << 40];
    let first = prop_oneof![Just(1), -(1_i64 << 51)..1 << 51];
    (order, first, increment, any::<[Index; 3]>()).prop_map(
        |(order, first, increment, [method, phase, step])| {
            let square = square(order, method.get::<&str>(methods(order as usize)))
                .with_numbers(first, increment)
                .unwrap();
            let steps = phase.get(square.phases()).steps();
            let at = steps.start + step.index((steps.end - steps.start + 1) as usize) as u64;
            Case { square, first, increment, at }
        },
    )
}

#[test]
fn cells_and_windows_match() {
    for_all((cases(), any::<[Index; 4]>()), |(case, [top, left, height, width])| {
        let (grid, Case { square, at, .. }) = (case.grid(), case);
        assert_eq!(square.rows(at).unwrap(), grid);

        let n = grid.len();
        let (top, left) = (top.index(n), left.index(n));
        let (height, width) = (1 + height.index(n - top), 1 + width.index(n - left));
        let expected: Vec<_> = grid[top..][..height].iter().map(|row| &row[left..][..width]).collect();
        let [row, column, height, width] = [top, left, height, width].map(|number| number as u32);
        assert_eq!(square.window(Area { row, column, height, width }, at).unwrap(), expected);
        assert_eq!(square.cell(row, column, at).unwrap(), grid[top][left]);
    });
}

#[test]
fn sums_match() {
    for_all(cases(), |case| {
        let (grid, Case { square, at, .. }) = (case.grid(), case);
        let n = grid.len();
        let sum = |cell: &dyn Fn(usize) -> Option<i64>| (0..n).filter_map(cell).map(i128::from).sum();
        for (line, row) in grid.iter().enumerate() {
            assert_eq!(square.row_sum(line as u32, at), Ok(sum(&|i| row[i])));
            assert_eq!(square.column_sum(line as u32, at), Ok(sum(&|i| grid[i][line])));
        }
        assert_eq!(square.diagonal_sums(at), Ok([sum(&|i| grid[i][i]), sum(&|i| grid[i][n - 1 - i])]));
    });
}

#[test]
fn steps_carry_the_numbers_of_their_moment() {
    for_all(
        cases().prop_filter("no step follows the end", |case| case.at < case.square.step_count()),
        |case| {
            let grid = case.grid();
            match case.square.step(case.at).unwrap() {
                Step::Fill { value, .. } => {
                    let written = grid.iter().flatten().flatten().count() as i64;
                    assert_eq!(value, case.first + written * case.increment);
                }
                Step::Swap { cells, values, .. } => {
                    assert_eq!(cells.map(|(r, c)| grid[r as usize][c as usize]), values.map(Some));
                }
                _ => {}
            }
        },
    );
}

#[test]
fn steps_come_in_the_documented_sequence() {
    let wide = |(row, column): (u32, u32)| (row as usize, column as usize);
    let orders = (1..=42).filter(|&order| order != 2);
    for (order, method) in orders.flat_map(|order| methods(order).iter().map(move |method| (order, method))) {
        let square = square(order as u32, method);
        let steps = (0..square.step_count()).map(|index| match square.step(index).unwrap() {
            Step::Fill { phase, cell, rule, .. } => (phase, Move::Fill(wide(cell), rule.map(Rule::name))),
            Step::Swap { phase, cells: [a, b], .. } => (phase, Move::Swap(wide(a), wide(b))),
            Step::Mark { phase, .. } => (phase, Move::Mark),
            other => panic!("unknown step {other:?}"),
        });
        assert_eq!(steps.collect::<Vec<_>>(), moves(order, method), "order {order}, {method}");
    }
}

#[test]
fn any_text_is_an_order_or_an_error() {
    let typed = prop::sample::select("0123456789０６,.，x×阶十六 -+e\u{0}".chars().collect::<Vec<_>>());
    for_all(prop::collection::vec(prop_oneof![9 => typed, 1 => any::<char>()], 0..12), |text| {
        match String::from_iter(text).parse::<Construction>() {
            Ok(square) => assert_eq!(square.row_sum(0, square.step_count()), Ok(square.constant())),
            Err(error) => assert!(["invalid-order", "no-such-square", "too-large"].contains(&error.code())),
        }
    });
}
