//! What only the page shows of a square that it has judged.

use serde::Serialize;
use tsify::Tsify;

use super::advice;
use crate::{
    Property, Verdict,
    check::{self, grid::Grid},
    error::Result,
    lesson::Margin,
    square::{
        exact::{self, Number, fitting},
        spelling::Spelling,
    },
    text,
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Advice {
    /// Whether zeros were read as unfilled cells, if there is a 0. All the rest follows that reading.
    #[tsify(optional)]
    zeros_unfilled: Option<bool>,
    #[tsify(type = r#""normal" | "magic" | "semimagic" | "not-magic" | "incomplete""#)]
    verdict: &'static str,
    /// Those that are worth saying.
    #[tsify(type = r#"("associative" | "pandiagonal" | "most-perfect" | "bimagic")[]"#)]
    properties: Vec<&'static str>,
    /// The sum that the lines should have, where it can be told.
    #[tsify(optional)]
    aim: Option<String>,
    /// The rows, the columns, then both diagonals.
    margins: Vec<Margin>,
    missing: Vec<usize>,
    /// They may be numbers to place, and not a square to judge.
    is_list: bool,
    #[tsify(optional)]
    mend: Option<Mend>,
}

/// Two cells to swap, or one cell and its new number.
#[derive(Serialize, Tsify)]
struct Mend {
    cells: Vec<(usize, usize)>,
    #[tsify(optional)]
    value: Option<String>,
}

/// `aim` is the sum to reach, if it is known. Unless `zeros_unfilled` says, zeros are numbers where there
/// is an `aim`, and else what they look like.
pub(crate) fn on(
    grid: &Grid,
    properties: &[Property],
    aim: Option<&str>,
    zeros_unfilled: Option<bool>,
) -> Result<Advice> {
    // A given sum may have a denominator that no cell has.
    let given = aim.map(text::read_number).transpose()?;
    let cells = (0..).map_while(|index| grid.typed(index).map(|typed| (grid.number(index), typed)));
    let parts = cells
        .chain(aim.map(|aim| (given, aim)))
        .filter(|(number, _)| number.is_some_and(|number| !number.is_integer()));
    let spelling = Spelling::of(parts.map(|(_, typed)| typed)).unwrap_or_default();
    let write = |value, scale| spelling.write(Number::new(value, scale));
    // The one blank of an exercise is for a hint to tell.
    let is_exercise = grid.blank_count() > 0 && grid.order as u64 <= crate::solve::MAX_ORDER;
    let is_list = grid.is_list && grid.blank_count() == 0;
    let guess = || aim.is_none() && advice::zeros_unfilled(grid);
    let zeros_unfilled = (advice::zeros(grid) > 0).then(|| zeros_unfilled.unwrap_or_else(guess));
    let blanked = (zeros_unfilled == Some(true)).then(|| advice::without_zeros(grid)).transpose()?;
    let (grid, properties) = blanked.as_ref().map_or((grid, properties), |blanked| (blanked, &[]));

    let finer = given.map_or(1, |aim| *Number::new(grid.scale, *aim.denom()).denom());
    let scale = fitting(grid.scale.checked_mul(finer))?;
    let aim = given.map(|aim| exact::scaled(&aim, scale)).transpose()?.or_else(|| advice::aim(grid));
    let margins = grid.sums.iter().zip(advice::blanks(grid)).map(|(&sum, blanks)| {
        let sum = fitting(sum.checked_mul(finer))?;
        let difference = fitting(sum.checked_sub(aim.unwrap_or(sum)))?;
        Ok(Margin::new([sum, difference].map(|value| write(value, scale)), blanks, grid.order))
    });
    let cell = |index: usize| (index / grid.order, index % grid.order);
    let verdict = check::verdict(grid);
    Ok(Advice {
        zeros_unfilled,
        verdict: verdict.name(),
        properties: advice::notable(grid, properties).into_iter().map(Property::name).collect(),
        aim: aim.map(|aim| write(aim, scale)),
        margins: margins.collect::<Result<_>>()?,
        missing: advice::missing(grid).filter(|_| verdict != Verdict::Magic).unwrap_or_default(),
        is_list,
        mend: advice::mend(grid).filter(|_| !is_exercise).map(|mend| match mend {
            advice::Mend::Write { cell: index, value } => {
                Mend { cells: vec![cell(index)], value: Some(write(value, grid.scale)) }
            }
            advice::Mend::Swap(indices) => Mend { cells: indices.map(cell).into(), value: None },
        }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn advice(text: &str) -> Advice {
        on(&Grid::new(text::read(text).unwrap()).unwrap(), &[], None, None).unwrap()
    }

    #[test]
    fn sums_are_spelled_as_the_cells_are() {
        let aim = |text| advice(text).aim.unwrap();
        assert_eq!([aim("0.75 0.75\n0.75 0.75"), aim("3/4 3/4\n3/4 ¾")], ["1.5", "3/2"]);
        assert_eq!(aim("1 1/4,1 1/4\n1 1/4,1 1/4"), "2 1/2");
    }

    #[test]
    fn a_mend_does_not_give_away_the_answer_to_an_exercise() {
        assert!(advice("8 1 6\n3 x 7\n4 9 2").mend.is_none());
        assert!(advice("8 1 6\n3 4 7\n4 9 2").mend.is_some());
    }

    #[test]
    fn numbers_in_one_line_are_a_list() {
        assert!(advice("2 4 6 8 10 12 14 16 18").is_list);
        assert!(!advice("2 4 6; 8 10 12; 14 16 18").is_list);
    }
}
