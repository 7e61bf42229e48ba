//! The language that methods are written in: a list of fills, marks and swaps.

use std::ops::Range;

use crate::{
    fill::Fill,
    geometry::{Area, Cell, Mirror},
};

/// A stretch of steps that follow one instruction.
#[derive(Clone, Debug)]
pub struct Phase {
    id: &'static str,
    stage: u32,
    steps: Range<u64>,
    pub(crate) action: Action,
}

impl Phase {
    /// The phase's stable name, such as `flip-rows`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The numbered stage that a textbook puts it in, from 1.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// The indices of its steps.
    pub fn steps(&self) -> Range<u64> {
        self.steps.clone()
    }

    /// How many of its steps are among the first `at` of the construction.
    pub(crate) fn done(&self, at: u64) -> u64 {
        at.clamp(self.steps.start, self.steps.end) - self.steps.start
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Fill(&'static dyn Fill),
    Mark(#[cfg_attr(not(feature = "bindings"), expect(dead_code, reason = "only drawn"))] Vec<Area>),
    Swap(Swap),
}

/// Some cells, each to be exchanged with its mirror image. No cell may be in two of the pairs.
#[derive(Clone, Debug)]
pub(crate) struct Swap {
    pub mirror: Mirror,
    pub areas: Vec<Area>,
    by_columns: bool,
}

impl Swap {
    /// Takes the areas in turn, each in reading order.
    pub fn new(mirror: Mirror, areas: impl Into<Vec<Area>>) -> Self {
        Self { mirror, areas: areas.into(), by_columns: false }
    }

    /// Takes each area column by column instead.
    pub fn by_columns(self) -> Self {
        Self { by_columns: true, ..self }
    }

    /// Which area the step at `offset` is in, and the cell that it lists.
    pub fn locate(&self, mut offset: u64) -> (usize, Cell) {
        let mut part = 0;
        while offset >= self.areas[part].size() {
            offset -= self.areas[part].size();
            part += 1;
        }
        let (major, minor) = self.oriented(self.areas[part]).cell(offset);
        (part, if self.by_columns { (minor, major) } else { (major, minor) })
    }

    /// Every cell that the first `done` steps touch, as disjoint rectangles.
    pub fn moved(&self, mut done: u64, order: u32) -> Vec<Area> {
        let mut moved = Vec::new();
        for &area in &self.areas {
            let count = done.min(area.size());
            if count == 0 {
                continue;
            }
            done -= count;
            for piece in self.oriented(area).head(count) {
                if piece.size() > 0 {
                    let piece = self.oriented(piece);
                    moved.extend([piece, self.mirror.area(piece, order)]);
                }
            }
        }
        moved
    }

    /// Turns column order into reading order, and back.
    fn oriented(&self, area: Area) -> Area {
        if self.by_columns { area.transposed() } else { area }
    }
}

/// Collects a method's phases, numbering their steps and stages.
pub(crate) struct Plan {
    order: u32,
    stage: u32,
    pub phases: Vec<Phase>,
}

impl Plan {
    /// Every method opens its first stage with a fill.
    pub fn fill(order: u32, fill: &'static dyn Fill) -> Self {
        let plan = Self { order, stage: 1, phases: Vec::new() };
        plan.then("fill", Action::Fill(fill))
    }

    pub fn next_stage(self) -> Self {
        Self { stage: self.stage + 1, ..self }
    }

    pub fn mark(self, areas: impl Into<Vec<Area>>) -> Self {
        self.then("mark", Action::Mark(areas.into()))
    }

    pub fn swap(self, id: &'static str, swap: Swap) -> Self {
        self.then(id, Action::Swap(swap))
    }

    fn then(mut self, id: &'static str, action: Action) -> Self {
        let start = self.phases.last().map_or(0, |phase| phase.steps.end);
        let count = match &action {
            Action::Fill(_) => u64::from(self.order).pow(2),
            Action::Mark(_) => 1,
            Action::Swap(swap) => swap.areas.iter().map(|area| area.size()).sum(),
        };
        self.phases.push(Phase { id, stage: self.stage, steps: start..start + count, action });
        self
    }
}
