//! What only the page shows of a square that it has judged.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Property, Verdict,
    check::{self, advice, grid::Grid},
    error::Result,
    lesson::Margin,
    square::exact::{self, Number, fitting},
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
    let mut typed = (0..).map_while(|index| grid.typed(index)).chain(aim);
    // Numbers follow the user's: 3/4 is not 0.75 beside 5/12.
    let write = match typed.any(|number| number.contains('/')) {
        true => |value, scale| Number::new(value, scale).to_string(),
        false => exact::write,
    };
    let guess = || aim.is_none() && advice::zeros_unfilled(grid);
    let zeros_unfilled = (advice::zeros(grid) > 0).then(|| zeros_unfilled.unwrap_or_else(guess));
    let blanked = (zeros_unfilled == Some(true)).then(|| advice::without_zeros(grid)).transpose()?;
    let (grid, properties) = blanked.as_ref().map_or((grid, properties), |blanked| (blanked, &[]));

    // A given sum may have a denominator that no cell has.
    let given = aim.map(text::read_number).transpose()?;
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
        mend: advice::mend(grid).map(|mend| match mend {
            advice::Mend::Write { cell: index, value } => {
                Mend { cells: vec![cell(index)], value: Some(write(value, grid.scale)) }
            }
            advice::Mend::Swap(indices) => Mend { cells: indices.map(cell).into(), value: None },
        }),
    })
}
