//! Missing-number puzzles.
//!
//! Links hold a puzzle's seed, so what a seed gives must never change. That is why the random
//! numbers come from here, and not from a crate that may improve them.

use crate::{
    Construction,
    error::{Result, within},
    square::geometry::lines_through,
};

pub(crate) struct Puzzle {
    pub constant: i128,
    /// The answer, row by row.
    pub cells: Vec<i32>,
    pub hidden: Vec<bool>,
}

/// A 64-bit linear congruential generator, with Knuth's constants.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// The puzzle at `index` on the sheet of this seed.
pub(crate) fn puzzle(order: u32, level: u32, seed: u32, index: u32) -> Result<Puzzle> {
    within("order", order, 3, 8)?;
    within("level", level, 1, 3)?;
    let n = order as usize;
    let mut dice = Dice(u64::from(seed) << 32 | u64::from(index));
    // Neighbouring seeds start out alike.
    for _ in 0..4 {
        dice.0 ^= dice.0 >> 29;
        dice.below(1);
    }

    let (first, increment, wanted) = match level {
        1 => (1 + dice.below(10), 1, n),
        2 => (1 + dice.below(20), 1 + dice.below(3), 3 * n / 2),
        _ => (1 + dice.below(30), 2 + dice.below(8), n * n),
    };
    let square = Construction::new(order)?.with_numbers(first as i64, increment as i64)?;
    // No two puzzles of a sheet are turned the same way.
    let cells = turned(&square.cells()?, n, (seed % 8 + index % 8 * 3) as usize % 8);

    let mut hidden = vec![false; n * n];
    let mut untried: Vec<_> = (0..n * n).collect();
    let mut count = 0;
    while count < wanted && !untried.is_empty() {
        let cell = untried.swap_remove(dice.below(untried.len()));
        hidden[cell] = true;
        hidden[cell] = can_be_reasoned(&hidden, n);
        count += usize::from(hidden[cell]);
    }
    Ok(Puzzle { constant: square.constant(), cells, hidden })
}

/// One of the eight rotations and reflections.
fn turned(cells: &[i32], n: usize, way: usize) -> Vec<i32> {
    let flip = |line: usize, bit: usize| if way & bit == 0 { line } else { n - 1 - line };
    let source = |index: usize| {
        let (row, column) = (flip(index / n, 1), flip(index % n, 2));
        if way & 4 == 0 { row * n + column } else { column * n + row }
    };
    (0..n * n).map(|index| cells[source(index)]).collect()
}

/// Whether there is always a line with a single blank, until none is left. Then the answer is forced.
fn can_be_reasoned(hidden: &[bool], n: usize) -> bool {
    let mut open: Vec<_> = (0..n * n).filter(|&cell| hidden[cell]).collect();
    while !open.is_empty() {
        let mut blanks = vec![0; 2 * n + 2];
        open.iter().flat_map(|&cell| lines_through(cell, n)).for_each(|line| blanks[line] += 1);
        let before = open.len();
        open.retain(|&cell| lines_through(cell, n).all(|line| blanks[line] > 1));
        if open.len() == before {
            return false;
        }
    }
    true
}
