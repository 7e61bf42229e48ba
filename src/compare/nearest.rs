//! The best guess at an output that no fault replays.

use std::cmp::Reverse;

use super::{fault::Fault, output::step_between, trial::Trial, walks};
use crate::Turn;

/// A large square is judged by about this many of its numbers, spread over the whole.
const SAMPLE: usize = 4096;

/// Of a sample of the numbers, how many the output has, and how many of those agree with a trial.
struct Likeness {
    present: usize,
    in_place: usize,
    /// The next number stands to it as in the method, wherever the two are.
    in_step: usize,
}

impl Likeness {
    fn of(trial: Trial) -> Self {
        let Trial { output, model, .. } = trial;
        let home = |value| trial.turned(model.home(value));
        let mut found = Self { present: 0, in_place: 0, in_step: 0 };
        for value in (1..=output.count()).step_by((output.cells.len() / SAMPLE) | 1) {
            found.present += usize::from(output.place(value).is_some());
            found.in_place += usize::from(trial.in_place_of(value) == value);
            let step = (value < output.count()).then(|| output.step_after(value)).flatten();
            let wanted = || step_between(home(value), home(value + 1), model.order);
            found.in_step += usize::from(step.is_some_and(|step| step == wanted()));
        }
        found
    }
}

/// The first trial is the usual one, unturned. Any other must explain the whole output clearly better.
pub(super) fn of<'a>(mut trials: impl Iterator<Item = Trial<'a>>) -> (Trial<'a>, Fault) {
    let usual = trials.next().expect("every order has a method");
    let (score, fault) = guess(usual, true).expect("the usual trial needs no evidence");
    let others = trials.filter_map(|trial| {
        let (score, fault) = guess(trial, false)?;
        // At odd orders the methods and turns share most of their steps.
        let is_distinct = trial.turn == Turn::None && trial.model.order.is_multiple_of(2);
        Some((score * if is_distinct { 5 } else { 4 }, trial, fault))
    });
    let best = [(6 * score, usual, fault)].into_iter().chain(others).min_by_key(|&(rank, ..)| Reverse(rank));
    best.map_or((usual, Fault::Untold), |(_, trial, fault)| (trial, fault))
}

/// How well a trial explains the output, and its fault. Unless it is the usual one, chance must not do as well.
fn guess(trial: Trial, is_usual: bool) -> Option<(usize, Fault)> {
    let Likeness { present, in_place, in_step } = Likeness::of(trial);
    let Some(wrong) = walks::first_wrong(trial) else { return Some((2 * in_place, Fault::Untold)) };
    // Quarters that kept their own numbers show Strachey's method, however the walk in them went.
    let has_quarters = !trial.model.passes.is_empty() && 4 * present > trial.output.cells.len().min(SAMPLE);
    let score = in_place + in_step + if has_quarters { present } else { 0 };
    let begins = || {
        let wrong = walks::follow(trial, &|value| trial.in_place_of(value));
        wrong.is_none_or(|wrong| walks::shows_trial(trial, wrong)) && trial.in_place_of(1) == 1
    };
    // Yang Hui's method brings 1 in late, so there most of the cells may show it instead.
    let fills_most = !trial.model.enters_in_turn() && 2 * in_place > present;
    let is_distinct = trial.turn == Turn::None && trial.model.order.is_multiple_of(2);
    let is_shown = 2 * score > present.max(10) && (is_distinct || fills_most || begins());
    (is_usual || is_shown).then_some((score, wrong.map_or(Fault::Untold, Fault::Strayed)))
}

/// Whether the output is better read as numbered from 0. The trials are unturned, and of either reading.
pub(super) fn counts_from_zero(trials: &[Trial]) -> bool {
    let Some(last) = trials.last().filter(|trial| trial.output.from_zero) else { return false };
    let shown = |trial: &Trial| {
        let wrong = walks::first_wrong(*trial).flatten().filter(|_| trial.model.enters_in_turn());
        // A 0 where the first number belongs may be an unfilled cell, and shows nothing.
        let values = 1 + i32::from(trial.output.from_zero)..wrong.unwrap_or(trial.output.count() + 1);
        values.take(SAMPLE).filter(|&value| trial.in_place_of(value) == value).count()
    };
    let [one, zero] = [false, true].map(|from_zero| {
        trials.iter().filter(|trial| trial.output.from_zero == from_zero).map(shown).max().unwrap_or(0)
    });
    // Nothing overwrites the last number, so n² − 1 as the highest speaks for 0.
    if last.output.highest == last.output.count() { one < zero + 2 } else { zero >= one + 2 }
}
