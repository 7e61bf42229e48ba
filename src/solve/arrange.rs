//! Placing a list of numbers in the blanks.
//!
//! Every budget here counts work, not time, so the same square always gets the same answer.

use super::{
    MAX_EXAMPLES,
    known::Slot,
    plan::{Choice, plan},
    shuffle::shuffle,
    tiles::{Table, Tiles},
};
use crate::{Construction, Method, Turn, error::Result};

/// How many numbers are tried in cells above order 4, before counting is given up.
const TRIES: u64 = 4_000_000;

#[derive(Default)]
pub(crate) struct Arrangements {
    /// Different squares of tiles.
    pub examples: Vec<Vec<i128>>,
    /// Only if every way was tried.
    pub census: Option<Census>,
}

#[derive(Default)]
pub(crate) struct Census {
    pub count: u64,
    /// For each cell, the tile that it has in all of them, if there is one.
    pub shared: Vec<Option<i128>>,
}

/// Counts the arrangements, or failing that looks for some. The lines must force nothing more.
pub(crate) fn arrange(tiles: &Tiles, table: &Table) -> Result<Arrangements> {
    let order = table.laid.order;
    let choices = plan(&table.laid, tiles.greatest() * order as i128)?;
    // Order 4 has at most seven free cells, and each after the first two settles another.
    let mut found = Backtracking::run(table, &choices, if order <= 4 { u64::MAX } else { TRIES });
    if found.census.is_none() && found.examples.len() < 2 {
        let mut more = some(tiles, table)?;
        more.retain(|square| !found.examples.contains(square));
        found.examples.extend(more);
        found.examples.truncate(MAX_EXAMPLES);
    }
    Ok(found)
}

/// Some arrangements, by ways that are quick at any order but can never tell that there is none.
pub(crate) fn some(tiles: &Tiles, table: &Table) -> Result<Vec<Vec<i128>>> {
    let order = table.laid.order;
    let mut examples = Vec::new();
    let keep_turns = |examples: &mut Vec<Vec<i128>>, square: &[i128]| {
        for turned in Turn::ALL.map(|turn| turn.grid(square, order)) {
            let fits = table.laid.filled().all(|(slot, tile)| turned[slot] == tile);
            if fits && examples.len() < MAX_EXAMPLES && !examples.contains(&turned) {
                examples.push(turned);
            }
        }
    };
    if tiles.all().eq(0..(order * order) as i128) {
        for method in Method::building(order as u32) {
            let cells = Construction::new(order as u32)?.with_method(method)?.with_numbers(0, 1)?.cells()?;
            keep_turns(&mut examples, &cells.into_iter().map(i128::from).collect::<Vec<_>>());
        }
    }
    let mut shuffled = shuffle(table);
    while examples.len() < 2
        && let Some(square) = shuffled.next()
    {
        keep_turns(&mut examples, &square);
    }
    Ok(examples)
}

struct Backtracking {
    values: Vec<i128>,
    /// For each follower's slot, its base while its choice is being tried.
    bases: Vec<i128>,
    /// The different spare tiles, ascending, and how many of each are left.
    kinds: Vec<i128>,
    left: Vec<u16>,
    /// The kinds that followers have taken, latest last.
    taken: Vec<usize>,
    tries: u64,
    examples: Vec<Vec<i128>>,
    census: Census,
}

impl Backtracking {
    fn run(Table { laid, spare }: &Table, choices: &[Choice], tries: u64) -> Arrangements {
        let (kinds, left) = spare.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u16)).unzip();
        let mut search = Self {
            values: laid.cells().iter().map(|tile| tile.unwrap_or(0)).collect(),
            bases: vec![0; laid.values.len()],
            kinds,
            left,
            taken: Vec::new(),
            tries,
            examples: Vec::new(),
            census: Census::default(),
        };
        search.choose(choices);
        Arrangements { examples: search.examples, census: (search.tries > 0).then_some(search.census) }
    }

    fn choose(&mut self, choices: &[Choice]) {
        let Some((choice, later)) = choices.split_first() else { return self.record() };
        let mut work = self.kinds.len();
        for follower in &choice.followers {
            self.bases[follower.slot] = follower.base(&self.values);
            work += follower.earlier.len();
        }
        self.tries = self.tries.saturating_sub(work as u64);
        for kind in 0..self.kinds.len() {
            if self.tries == 0 {
                return;
            }
            if self.left[kind] == 0 {
                continue;
            }
            let before = self.taken.len();
            self.take(choice.slot, kind);
            if self.follow(choice).is_some() {
                self.choose(later);
            }
            self.taken.drain(before..).for_each(|kind| self.left[kind] += 1);
        }
    }

    fn take(&mut self, slot: Slot, kind: usize) {
        self.values[slot] = self.kinds[kind];
        self.left[kind] -= 1;
        self.taken.push(kind);
    }

    fn follow(&mut self, choice: &Choice) -> Option<()> {
        for follower in &choice.followers {
            let value = follower.value(self.bases[follower.slot], self.values[choice.slot])?;
            let kind = self.kinds.binary_search(&value).ok().filter(|&kind| self.left[kind] > 0)?;
            self.take(follower.slot, kind);
        }
        Some(())
    }

    fn record(&mut self) {
        let Census { count, shared } = &mut self.census;
        if *count == 0 {
            *shared = self.values.iter().copied().map(Some).collect();
        }
        *count += 1;
        for (shared, value) in shared.iter_mut().zip(&self.values) {
            shared.take_if(|shared| shared != value);
        }
        if self.examples.len() < MAX_EXAMPLES {
            self.examples.push(self.values.clone());
        }
        self.tries = self.tries.saturating_sub(self.values.len() as u64 / 8);
    }
}
