//! Arranging tiles by swapping them until no line is off.
//!
//! Backtracking drowns from order 6, where arrangements are plentiful all the same. This takes a cell
//! of a line that is off, and makes its best swap. It sometimes makes one that does harm, to leave a dead end.

use super::{
    known::{Slot, all_lines, cells_of},
    tiles::Table,
};
use crate::{square::dice::Dice, square::geometry::lines_through};

/// How many swaps are weighed, over all the squares that are asked for.
const SWAPS: usize = 8_000_000;
/// Past this order the budget is never enough.
const MAX_ORDER: usize = 20;

struct Blank {
    slot: Slot,
    tile: i64,
    /// Its row, column and two diagonals; `NO_LINE` for a diagonal that it is not on.
    lines: [u8; 4],
}

const NO_LINE: u8 = u8::MAX;

struct Shuffle {
    order: usize,
    square: Vec<i128>,
    blanks: Vec<Blank>,
    /// By how much each line is over.
    excess: [i64; 256],
    off: usize,
    /// The blanks of each row and column, and last all of them.
    members: Vec<Vec<usize>>,
    dice: Dice,
    swaps: usize,
}

/// Arrangements, until the budget is spent. One may come twice.
pub(crate) fn shuffle(table: &Table) -> impl Iterator<Item = Vec<i128>> {
    let mut shuffle = Shuffle::new(table);
    std::iter::from_fn(move || shuffle.as_mut()?.settle())
}

impl Shuffle {
    /// None where it has no chance, as with tiles so far apart that 64 bits might not do.
    fn new(Table { laid, spare }: &Table) -> Option<Self> {
        let order = laid.order;
        let sum = laid.sum().filter(|&sum| sum < 1 << 48 && order <= MAX_ORDER && spare.len() > 1)?;
        let mut square: Vec<_> = laid.cells().iter().map(|tile| tile.unwrap_or(0)).collect();
        let blanks = laid.blanks().zip(spare).map(|(slot, &tile)| {
            square[slot] = tile;
            let mut lines = [NO_LINE; 4];
            for line in lines_through(slot, order) {
                lines[if line < 2 * order { line / order } else { line + 2 - 2 * order }] = line as u8;
            }
            Blank { slot, tile: tile as i64, lines }
        });
        let blanks: Vec<_> = blanks.collect();
        let on = |line| (0..blanks.len()).filter(|&index| blanks[index].lines.contains(&line)).collect();
        let members = (0..2 * order as u8).map(on).chain([(0..blanks.len()).collect()]).collect();
        let mut excess = [0; 256];
        for line in all_lines(order) {
            excess[line] = (cells_of(line, order).map(|cell| square[cell]).sum::<i128>() - sum) as i64;
        }
        let off = excess.iter().filter(|&&excess| excess != 0).count();
        Some(Self { order, square, blanks, excess, off, members, dice: Dice::new(0), swaps: SWAPS })
    }

    fn settle(&mut self) -> Option<Vec<i128>> {
        let count = self.blanks.len();
        self.swaps = self.swaps.checked_sub(self.square.len() * 64)?;
        for one in 0..count {
            let other = self.dice.below(count);
            self.swap(one, other);
        }
        while self.off > 0 {
            self.swaps = self.swaps.checked_sub(1)?;
            let one = self.dice.below(count);
            if self.blanks[one].lines.iter().all(|&line| self.excess[usize::from(line)] == 0) {
                continue;
            }
            // A swap along a line leaves that line as it is, so most good swaps are found there.
            let kind = self.dice.below(2);
            let anywhere = self.dice.below(self.order) == 0;
            let others = &self.members
                [if anywhere { self.members.len() - 1 } else { self.blanks[one].lines[kind].into() }];
            self.swaps = self.swaps.checked_sub(others.len())?;
            // From a random start, so that ties fall differently each time.
            let (before, after) = others.split_at(self.dice.below(others.len()));
            let others =
                after.iter().chain(before).filter(|&&other| self.blanks[other].tile != self.blanks[one].tile);
            let best = others.map(|&other| (self.harm(one, other), other)).min_by_key(|&(harm, _)| harm);
            let Some((harm, other)) = best else { continue };
            if harm <= 0 || (anywhere && self.dice.below(6 * self.order) == 0) {
                self.swap(one, other);
            }
        }
        self.blanks.iter().for_each(|blank| self.square[blank.slot] = blank.tile.into());
        Some(self.square.clone())
    }

    /// The lines that a swap changes, each with its change.
    #[inline(always)]
    fn changes(&self, one: usize, other: usize, mut change: impl FnMut(usize, i64)) {
        let (one, other) = (&self.blanks[one], &self.blanks[other]);
        let gain = other.tile - one.tile;
        for kind in 0..4 {
            let (own, theirs) = (one.lines[kind], other.lines[kind]);
            if own != theirs && own != NO_LINE {
                change(own.into(), gain);
            }
            if own != theirs && theirs != NO_LINE {
                change(theirs.into(), -gain);
            }
        }
    }

    /// By how much a swap would put the lines further off, in all.
    #[inline(always)]
    fn harm(&self, one: usize, other: usize) -> i64 {
        let mut harm = 0;
        self.changes(one, other, |line, gain| {
            harm += (self.excess[line] + gain).abs() - self.excess[line].abs()
        });
        harm
    }

    fn swap(&mut self, one: usize, other: usize) {
        let mut changes = Vec::with_capacity(8);
        self.changes(one, other, |line, gain| changes.push((line, gain)));
        for (line, gain) in changes {
            self.off -= usize::from(self.excess[line] != 0);
            self.excess[line] += gain;
            self.off += usize::from(self.excess[line] != 0);
        }
        (self.blanks[one].tile, self.blanks[other].tile) = (self.blanks[other].tile, self.blanks[one].tile);
    }
}
