//! Whether a square is an attempt at a method at all. Some method is always the nearest, but a pupil's
//! exercise or a square of their own should not be told which step it got wrong.

use super::{
    fault::Fault,
    output::{UNFILLED, step_between},
    trial::Trial,
};
use crate::{
    Turn, Verdict,
    check::{grid::Grid, verdict},
};

/// Fewer right numbers than this begin a walk by chance.
pub(super) const CONVINCING: i32 = 3;

pub(super) fn is_attempt(grid: &Grid, trial: Trial, fault: &Fault, replays: bool) -> bool {
    let Trial { output, model, turn } = trial;
    let filled = output.count() - output.unfilled as i32;
    // Programs leave zeros. Blanks are a person's, and an exercise, unless the numbers were written in turn.
    let by_hand = grid.blank_count() > 0;
    if filled == 0
        || by_hand && (filled < CONVINCING || (1..=filled).any(|value| output.place(value).is_none()))
    {
        return false;
    }
    // Any small square with one slip is near some method's. The cell or the swap that mends it says more.
    let is_small = || model.order == 3 || (model.order == 4 && trial.count_differences(3) > 2);
    let is_slip = || is_small() && output.unfilled == 0 && is_one_slip(&output.cells);
    match *fault {
        _ if replays => true,
        Fault::Strayed(value) if model.enters_in_turn() => {
            let enough = match turn {
                Turn::None if output.unfilled > 0 && !by_hand && trial.in_place_of(1) == 1 => 1,
                Turn::None => CONVINCING,
                _ => CONVINCING + 1,
            };
            let begins = value > enough && (1..value).any(|value| trial.in_place_of(value) == value);
            // A walk that is wrong from the start may go in any direction.
            let is_turned =
                || model.order > 4 && Turn::ALL.iter().any(|&turn| steps_alike(Trial { turn, ..trial }));
            (begins || keeps_to_a_lap(trial, value) || steps_alike(trial) || is_turned()) && !is_slip()
        }
        Fault::Strayed(_) | Fault::Untold => {
            (has_share(trial) || steps_alike(trial)) && !by_hand && !is_slip()
        }
        _ => true,
    }
}

/// More cells are right than chance would have.
fn has_share(trial: Trial) -> bool {
    let count = trial.output.cells.len();
    let right = count - trial.count_differences(count);
    3 * right >= count && right >= 7
}

/// The walk went round and round its first cells, and left the rest unfilled.
fn keeps_to_a_lap(trial: Trial, wrong: i32) -> bool {
    wrong > CONVINCING && trial.in_place_of(wrong) == UNFILLED
}

/// Many numbers stand to the next as the method has them, wherever the walk has got to.
fn steps_alike(trial: Trial) -> bool {
    let Trial { output, model, .. } = trial;
    let home = |value| trial.turned(model.home(value));
    let (mut steps, mut alike) = (0, 0);
    for value in 1..output.count() {
        if let Some(step) = output.step_after(value) {
            steps += 1;
            alike += i32::from(step == step_between(home(value), home(value + 1), model.order));
        }
    }
    // In a small square there are few steps to choose from.
    let share = if model.order > 4 { 3 * alike >= steps } else { 3 * alike >= 2 * steps };
    share && alike >= CONVINCING
}

/// Whether one new number, or one swap, makes a small square magic.
fn is_one_slip(cells: &[i32]) -> bool {
    let mends = |change: &dyn Fn(&mut [i32])| {
        let mut cells = cells.to_vec();
        change(&mut cells);
        Grid::of(cells.len().isqrt(), cells.iter().map(|&value| Some(value.into())))
            .is_ok_and(|grid| verdict(&grid) == Verdict::Normal)
    };
    let mut pairs = (0..cells.len()).flat_map(|a| (0..cells.len()).map(move |b| (a, b)));
    pairs.any(|(a, b)| mends(&|cells| cells.swap(a, b)) || mends(&|cells| cells[a] = b as i32 + 1))
}
