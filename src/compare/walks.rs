//! Following a walk through an output, as far as it is right.

use std::ops::Range;

use super::{
    output::{UNFILLED, step_between},
    trial::Trial,
};
use crate::{Method, Turn};

/// Whether a walk that is right until `wrong` shows its turn and its method. The Siamese walk from a wrong
/// start looks the same for one number, or for a whole lap if it too goes up and to the right. In blocks, a
/// wrong letter looks like a mirror.
pub(super) fn shows_trial(trial: Trial, wrong: i32) -> bool {
    let Trial { model, turn, .. } = trial;
    if turn == Turn::None && model.square.method() == Method::Siamese {
        return true;
    }
    let [first, second] = [1, 2].map(|value| trial.turned(model.home(value)));
    let goes_up_right = step_between(first, second, model.order) == (model.order - 1, 1);
    wrong > if goes_up_right || model.order.is_multiple_of(2) { model.order as i32 + 1 } else { 2 }
}

/// The first wrong number, or `Some(None)` if all are right or overwritten. `None` if the method is no walk,
/// or if its swaps may be to blame.
pub(super) fn first_wrong(trial: Trial) -> Option<Option<i32>> {
    let model = trial.model;
    let finished = |value| trial.in_place_of(value);
    if !model.enters_in_turn() {
        return Some(follow_steps(trial));
    }
    if model.passes.is_empty() {
        return Some(follow(trial, &finished));
    }
    // Where parts are filled in turn, a wrong swap mixes their numbers. A wrong walk does not.
    let unswapped = |value| trial.at(model.back(model.home(value), 0));
    let unmixed = |seen: &&dyn Fn(i32) -> i32| {
        model.fills().count() > 1 && model.fills().all(|(values, _)| lie_together(values, seen))
    };
    let readings: [&dyn Fn(i32) -> i32; 2] = [&finished, &unswapped];
    let found = readings.into_iter().filter(unmixed).map(|seen| follow(trial, seen));
    found.max_by_key(|wrong| wrong.unwrap_or(i32::MAX))
}

/// Whether what is `seen` in place of these numbers spans no more than they do, with a 0 that was raised with them.
fn lie_together(values: Range<i32>, seen: &dyn Fn(i32) -> i32) -> bool {
    let (span, mut least, mut most) = (values.len() as i32, i32::MAX, i32::MIN);
    values.map(seen).filter(|&value| value != UNFILLED).all(|value| {
        (least, most) = (least.min(value), most.max(value));
        most - least <= span
    })
}

/// A number is wrong if it stands in another cell, or is absent while its own holds no later number:
/// one that was overwritten is a symptom, not the cause.
pub(super) fn follow(trial: Trial, seen: &dyn Fn(i32) -> i32) -> Option<i32> {
    let output = trial.output;
    (1..=output.count()).find(|&value| match seen(value) {
        own if own == value => false,
        // What lay in memory has small numbers among it too.
        other => other < value || (output.leftovers == 0 && output.place(value).is_some()),
    })
}

/// Where numbers are brought in later, the same rule goes by their steps.
fn follow_steps(trial: Trial) -> Option<i32> {
    let Trial { output, model, .. } = trial;
    let is_wrong = |&value: &i32| match trial.in_place_of(value) {
        own if own == value => false,
        other if !(1..=output.count()).contains(&other) => true,
        other => model.entry(other) < model.entry(value) || output.place(value).is_some(),
    };
    (1..=output.count()).filter(is_wrong).min_by_key(|&value| model.entry(value))
}
