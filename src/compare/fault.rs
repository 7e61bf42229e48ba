//! What can have gone wrong, and which method and turn explain an output best.

use std::cmp::Reverse;

use super::{fills, model::Model, output::Output, swaps, trial::Trial};
use crate::{Turn, construct::partner::Partner};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Fault {
    None,
    /// Nothing was done from this step on.
    Stopped(u64),
    /// All was done but these steps, ascending.
    LeftOut(Vec<u64>),
    /// One layer swapped its cells with the wrong partners.
    WrongPartner(usize, Partner),
    /// The swaps were right, but from this number on the cells were not numbered as they should be.
    Miscounted(i32),
    /// A walk was right until this number.
    Strayed(i32),
    /// Cells differ, and nothing that was tried gives this square.
    Untold,
}

impl Fault {
    /// The first wrong step.
    pub fn step(&self, model: &Model) -> Option<u64> {
        match *self {
            Self::None | Self::Untold => None,
            Self::Stopped(step) => Some(step),
            Self::LeftOut(ref steps) => steps.first().copied(),
            Self::WrongPartner(layer, _) => Some(model.layers[layer].steps.start),
            Self::Miscounted(value) | Self::Strayed(value) => Some(model.entry(value)),
        }
    }
}

/// Faults that give exactly the output when they are replayed. Where two do, the simpler is believed.
const REPLAYS: [fn(Trial) -> Option<Fault>; 5] = [
    |trial| (trial.count_differences(1) == 0).then_some(Fault::None),
    |trial| {
        let undone = [swaps::left_out_of_one, swaps::stopped, fills::left_outside, fills::stopped];
        undone.iter().find_map(|replay| replay(trial))
    },
    swaps::wrong_partner,
    fills::miscounted,
    swaps::left_out_of_several,
];

pub(super) fn best<'a>(output: &'a Output, models: &'a [Model]) -> (Trial<'a>, Fault) {
    // A tie goes to the earlier: no turn, and then the default method.
    let with = |turns: &'static [Turn]| {
        models.iter().flat_map(move |model| turns.iter().map(move |&turn| Trial { output, model, turn }))
    };
    let trials: Vec<_> = with(&Turn::ALL[..1]).chain(with(&Turn::ALL[1..])).collect();
    let replayed = |replay: &fn(Trial) -> _| trials.iter().find_map(|&trial| Some((trial, replay(trial)?)));
    REPLAYS.iter().find_map(replayed).unwrap_or_else(|| nearest(&trials))
}

/// The walk with the longest right beginning, or the swaps with the fewest differences: whichever
/// accounts for more cells.
fn nearest<'a>(trials: &[Trial<'a>]) -> (Trial<'a>, Fault) {
    let count = trials[0].output.cells.len();
    let walks = trials.iter().filter_map(|&trial| Some((trial, fills::beginning(trial)?)));
    let walk = walks.min_by_key(|(_, beginning)| Reverse(beginning.length));

    let mut swapped = None;
    let mut fewest = count + 1;
    for &trial in trials.iter().filter(|trial| !trial.model.layers.is_empty()) {
        let differences = trial.count_differences(fewest);
        if differences < fewest {
            (swapped, fewest) = (Some(trial), differences);
        }
    }

    let Some((trial, beginning)) = walk else {
        return (swapped.expect("a method walks or swaps"), Fault::Untold);
    };
    let right = beginning.length.max(count - trial.count_differences(count));
    match swapped {
        Some(other) if count - fewest > right || right == 0 => (other, Fault::Untold),
        _ => (trial, beginning.wrong.map_or(Fault::Untold, Fault::Strayed)),
    }
}
