//! However a square is decorated, it is read as it is, and nothing vanishes.
//!
//! `ROUNDS=1000000 cargo test --test reading decorated` is a long run.

use magic_square_wasm::{Report, check, check_all};
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::{
    decoration::{Damage, Decorated, Dice, Square, decorate},
    grid,
};

/// Seeded. It fails with the shortest texts that went wrong.
fn for_many(test: impl Fn(&mut Dice) -> Result<(), String>) {
    let rounds = std::env::var("ROUNDS").map_or(1000, |rounds| rounds.parse().unwrap());
    let mut dice = Dice(TestRng::from_seed(RngAlgorithm::ChaCha, &[34; 32]));
    let mut failures: Vec<_> = (0..rounds).filter_map(|_| test(&mut dice).err()).collect();
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} failed:\n\n{}",
        failures.len(),
        failures[..failures.len().min(8)].join("\n\n")
    );
}

fn numbers<'a>(texts: impl IntoIterator<Item = &'a String>) -> Vec<&'a str> {
    let runs = texts.into_iter().flat_map(|text| text.split(|character: char| !character.is_ascii_digit()));
    let mut numbers: Vec<_> = runs.filter(|run| !run.is_empty()).collect();
    numbers.sort_unstable();
    numbers
}

fn lists_all(reports: &[Report], texts: &[Decorated]) -> bool {
    let plain = |text: &String| text.replace("\\frac", " ");
    let mut listed = numbers(reports.iter().flat_map(|report| &report.ignored)).concat().into_bytes();
    let asides: Vec<_> = texts.iter().flat_map(|text| &text.asides).map(plain).collect();
    let mut expected = numbers(&asides).concat().into_bytes();
    listed.sort_unstable();
    expected.sort_unstable();
    listed == expected
}

#[test]
fn a_square_is_read_and_the_rest_is_listed() {
    for_many(|dice| {
        let square = Square::random(dice);
        let decorated = decorate(&square, Damage::None, dice);
        let text = decorated.text.clone();
        match check(&text) {
            Ok(report) if grid(&report) != square.expected() => {
                Err(format!("{text}\nread as {}", grid(&report)))
            }
            Ok(report) if !lists_all(std::slice::from_ref(&report), &[decorated]) => {
                Err(format!("{text}\nlists {:?}", report.ignored))
            }
            Ok(_) => Ok(()),
            Err(error) => Err(format!("{text}\n{error}")),
        }
    });
}

#[test]
fn several_are_read_in_order() {
    for_many(|dice| {
        let squares: Vec<_> = (0..2 + dice.below(2)).map(|_| Square::random(dice)).collect();
        let texts: Vec<_> = squares.iter().map(|square| decorate(square, Damage::None, dice)).collect();
        let text = texts.iter().map(|decorated| &*decorated.text).collect::<Vec<_>>().join("\n\n");
        match check_all(&text) {
            Ok(reports) if !reports.iter().map(grid).eq(squares.iter().map(Square::expected)) => {
                Err(format!("{text}\nread as {:?}", reports.iter().map(grid).collect::<Vec<_>>()))
            }
            Ok(reports) if !lists_all(&reports, &texts) => {
                Err(format!("{text}\nlists too little or too much"))
            }
            // One may have decimal commas, and another a point before three digits.
            Err(error) if error.code() != "ambiguous" || !text.contains('.') => {
                Err(format!("{text}\n{error}"))
            }
            _ => Ok(()),
        }
    });
}

#[test]
fn a_slip_is_named_and_a_lost_row_is_not_made_up_for() {
    for_many(|dice| {
        let slip = dice.pick(&["5O", "l2", "7s", "1/0", "a+1", "3..5"]);
        let damage = dice.pick(&[Damage::Slip(slip), Damage::RowLost]);
        let square = Square::random(dice);
        // Without its last row, a square whose first column counts up is a smaller one with labels.
        if square.rows[0][0].is_some_and(|first| square.rows[1][0] == Some(first + 8)) {
            return Ok(());
        }
        let text = decorate(&square, damage, dice).text;
        let expected =
            if damage == Damage::RowLost { "are needed".into() } else { format!("has \"{slip}\"") };
        match check(&text) {
            Err(error) if error.to_string().contains(&expected) => Ok(()),
            // A title of one word and three numbers, over three rows of four, is a row with a slip.
            Err(error) if damage == Damage::RowLost && error.to_string().contains("\"Student\"") => Ok(()),
            Err(error) => Err(format!("{text}\n{error}")),
            Ok(report) => Err(format!("{text}\nread as {}", grid(&report))),
        }
    });
}
