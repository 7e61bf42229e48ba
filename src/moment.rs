//! The square after some number of steps, without a grid.
//!
//! To read a stretch of cells, follow it back through the swaps that have happened, cutting it
//! wherever only a part has moved, and ask the fill for the pieces.

use crate::{
    fill::{Counting, Fill},
    geometry::{Area, Cell, Mirror, Segment},
    numbering::Numbering,
    phase::{Action, Phase},
    run::Run,
};

pub(crate) struct Moment {
    order: u32,
    numbering: Numbering,
    fill: &'static dyn Fill,
    /// The ranks below this have been written.
    filled: i64,
    layers: Vec<Layer>,
}

/// The part of one swap phase that has happened.
struct Layer {
    mirror: Mirror,
    moved: Vec<Area>,
}

impl Layer {
    /// The longest start of `segment` that moved, or stayed, as one: where it was before.
    fn undo_leading(&self, segment: Segment, order: u32) -> Segment {
        let overlaps = self.moved.iter().map(|&area| segment.inside(area));
        match overlaps.filter(|overlap| !overlap.is_empty()).min_by_key(|overlap| overlap.start) {
            None => segment,
            Some(moved) if moved.start > 0 => Segment { len: moved.start, ..segment },
            Some(moved) => self.mirror.segment(Segment { len: moved.end, ..segment }, order),
        }
    }
}

/// The numbers that stand in a line.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub count: u32,
    pub sum: i128,
}

impl Moment {
    pub fn new(order: u32, numbering: Numbering, phases: &[Phase], at: u64) -> Self {
        let mut moment = Self { order, numbering, fill: &Counting, filled: 0, layers: Vec::new() };
        for phase in phases {
            match (&phase.action, phase.done(at)) {
                (_, 0) | (Action::Mark(_), _) => {}
                (Action::Fill(fill), done) => (moment.fill, moment.filled) = (*fill, done as i64),
                (Action::Swap(swap), done) => {
                    let moved = swap.moved(done, order);
                    moment.layers.push(Layer { mirror: swap.mirror, moved });
                }
            }
        }
        moment
    }

    /// The ranks along `segment`, in order, whether or not they have been written yet.
    pub fn runs(&self, mut segment: Segment) -> impl Iterator<Item = Run> {
        std::iter::from_fn(move || {
            (segment.len > 0).then(|| {
                let layers = self.layers.iter().rev();
                let origin = layers.fold(segment, |piece, layer| layer.undo_leading(piece, self.order));
                let run = self.fill.leading_run(self.order, origin);
                segment = segment.skip(run.len);
                run
            })
        })
    }

    pub fn values(&self, segment: Segment) -> impl Iterator<Item = Option<i64>> {
        let ranks = self.runs(segment).flat_map(Run::iter);
        ranks.map(|rank| (rank < self.filled).then(|| self.numbering.value(rank)))
    }

    pub fn cell(&self, cell: Cell) -> Option<i64> {
        self.values(Segment::across(cell, 1)).next().flatten()
    }

    pub fn rows(&self, area: Area) -> impl Iterator<Item = impl Iterator<Item = Option<i64>>> {
        area.rows().map(move |row| self.values(Segment::across((row, area.column), area.width)))
    }

    /// Where the fill wrote this rank, if it has.
    #[cfg(feature = "bindings")]
    pub fn written_to(&self, rank: i64) -> Option<Cell> {
        (0..self.filled).contains(&rank).then(|| self.fill.cell(self.order, rank as u64))
    }

    pub fn tally(&self, segment: Segment) -> Tally {
        let written = self.runs(segment).map(|run| run.below(self.filled));
        written.fold(Tally::default(), |tally, run| Tally {
            count: tally.count + run.len as u32,
            sum: tally.sum + self.numbering.sum(run.len.into(), run.sum()),
        })
    }
}
