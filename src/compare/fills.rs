//! Faults in writing the numbers.

use std::ops::Range;

use super::{fault::Fault, output::UNFILLED, trial::Trial};
use crate::{Method, Turn};

/// The program ended before the square was full.
pub(super) fn stopped(trial: Trial) -> Option<Fault> {
    let Trial { output, model, .. } = trial;
    let absent = (1..=output.count()).filter(|&value| output.place(value).is_none());
    let candidates = if model.enters_in_turn() { output.unfilled.min(1) } else { output.unfilled };
    let step = absent.take(candidates).map(|value| model.entry(value)).min()?;
    trial.is_moment(step).then_some(Fault::Stopped(step))
}

/// All is right, but that some numbers were left outside the square.
pub(super) fn left_outside(trial: Trial) -> Option<Fault> {
    let outside = trial.model.brought().filter(|&(value, _)| trial.in_place_of(value) == UNFILLED);
    let steps: Vec<_> = outside.map(|(_, step)| step).collect();
    (trial.count_differences(steps.len() + 1) == steps.len()).then_some(Fault::LeftOut(steps))
}

/// Every swap was made as it should be, but on cells that were numbered wrongly. Undoing the swaps then
/// leaves the numbers in their sequence, or the fill turned; after a wrong swap it would not.
pub(super) fn miscounted(trial: Trial) -> Option<Fault> {
    let Trial { output, model, .. } = trial;
    if model.layers.is_empty() || 2 * output.unfilled > output.cells.len() {
        return None;
    }
    let values = || 1..=output.count();
    let seen = |value| trial.in_place_of(value);
    let first = values().find(|&value| seen(value) != value)?;
    let skipped = || values().all(|value| [value, UNFILLED].contains(&seen(value)));
    // A wrong bound shows by the end of the first row. Further down, a swap one cell off looks the same.
    let shifted = || {
        let written = values().map(seen).filter(|&value| value != UNFILLED);
        first <= model.order as i32 + i32::from(output.unfilled == 0)
            && [UNFILLED].into_iter().chain(written).is_sorted_by(|a, b| a < b)
    };
    let turned = |turn: &Turn| {
        trial.cells().all(|cell| {
            let source = turn.cell(model.back(cell, 0), model.order);
            trial.at(cell) == model.at(model.onward(source, 0))
        })
    };
    (skipped() || shifted() || Turn::ALL[1..].iter().any(turned)).then_some(Fault::Miscounted(first))
}

/// How far a walk is right.
pub(super) struct Beginning {
    /// How many numbers.
    pub length: usize,
    /// The number after them, unless all were right or overwritten.
    pub wrong: Option<i32>,
}

/// `None` if the method is no walk, or if its swaps may be to blame.
pub(super) fn beginning(trial: Trial) -> Option<Beginning> {
    let model = trial.model;
    let finished = |value| trial.in_place_of(value);
    if !model.enters_in_turn() {
        return Some(follow_steps(trial));
    }
    if model.layers.is_empty() {
        return Some(follow(trial, &finished));
    }
    // Where parts are filled in turn, a wrong swap mixes their numbers. A wrong walk does not.
    let unswapped = |value| trial.at(model.back(model.home(value), 0));
    let unmixed = |seen: &&dyn Fn(i32) -> i32| {
        model.fills().count() > 1 && model.fills().all(|(values, _)| lie_together(values, seen))
    };
    let readings: [&dyn Fn(i32) -> i32; 2] = [&finished, &unswapped];
    readings.into_iter().filter(unmixed).map(|seen| follow(trial, seen)).max_by_key(|found| found.length)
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
fn follow(trial: Trial, seen: &dyn Fn(i32) -> i32) -> Beginning {
    let output = trial.output;
    let wrong = (1..=output.count()).find(|&value| match seen(value) {
        own if own == value => false,
        other => other < value || output.place(value).is_some(),
    });
    let length = wrong.map_or(output.count(), |value| value - 1);
    // Any guess finds a later number in a cell or two. That alone shows no turn, and no other method.
    let is_usual =
        trial.turn == Turn::None && trial.model.square.method() == Method::default_for(output.order);
    let is_chance = !is_usual
        && length < output.order as i32
        && 2 * (1..=length).filter(|&value| seen(value) == value).count() <= length as usize;
    Beginning { length: if is_chance { 0 } else { length as usize }, wrong }
}

/// Where numbers are brought in later, the same rule goes by their steps. A program may also walk to such a
/// square, so it has begun rightly by either count.
fn follow_steps(trial: Trial) -> Beginning {
    let Trial { output, model, turn } = trial;
    let is_wrong = |&value: &i32| match trial.in_place_of(value) {
        own if own == value => false,
        other if !(1..=output.count()).contains(&other) => true,
        other => model.entry(other) < model.entry(value) || output.place(value).is_some(),
    };
    let wrong = (1..=output.count()).filter(is_wrong).min_by_key(|&value| model.entry(value));
    let is_earlier = |&value: &i32| wrong.is_none_or(|wrong| model.entry(value) < model.entry(wrong));
    let right =
        (1..=output.count()).filter(is_earlier).filter(|&value| trial.in_place_of(value) == value).count();
    let walked = follow(trial, &|value| trial.in_place_of(value)).length;
    // Turned, it would take the Siamese method's outputs at order 3.
    let counts = turn == Turn::None && right > model.order as usize;
    Beginning { length: if counts { right.max(walked) } else { walked }, wrong }
}
