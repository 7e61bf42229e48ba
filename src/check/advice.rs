//! Where a square goes wrong, and what would mend it. For the page.

use super::{Verdict, grid::Grid, verdict};
use crate::{Construction, Method, square::geometry::lines_through};

/// Cells are numbered in reading order.
#[derive(Debug, PartialEq)]
pub(crate) enum Mend {
    Write { cell: usize, value: i128 },
    Swap([usize; 2]),
}

/// The numbers of 1 … n² that are absent, if the square is mostly made of them.
pub(crate) fn missing(grid: &Grid) -> Option<Vec<usize>> {
    let count = grid.cells.len();
    let mut present = vec![false; count + 1];
    for value in grid.sorted.iter().filter(|_| grid.scale == 1) {
        if let Some(seen) = usize::try_from(*value).ok().and_then(|value| present.get_mut(value)) {
            *seen = true;
        }
    }
    let missing: Vec<_> = (1..=count).filter(|&number| !present[number]).collect();
    (4 * missing.len() <= count).then_some(missing)
}

/// How many blanks each line has.
pub(crate) fn blanks(grid: &Grid) -> Vec<usize> {
    let mut blanks = vec![0; grid.sums.len()];
    for index in (0..grid.cells.len()).filter(|&index| grid.cells[index].is_none()) {
        lines_through(index, grid.order).for_each(|line| blanks[line] += 1);
    }
    blanks
}

/// The sum that the lines were meant to have: that of most full lines, or else of a normal square.
pub(crate) fn aim(grid: &Grid) -> Option<i128> {
    let full = grid.sums.iter().zip(blanks(grid)).filter(|&(_, blanks)| blanks == 0);
    let mut sums: Vec<_> = full.map(|(&sum, _)| sum).collect();
    sums.sort_unstable();
    let commonest = sums.chunk_by(|a, b| a == b).max_by_key(|equal| equal.len());
    let n = grid.order as i128;
    let normal = || missing(grid).map(|_| n * (n * n + 1) / 2);
    match commonest {
        Some(equal) if 2 * equal.len() > sums.len() && equal.len() > 1 => Some(equal[0]),
        _ => normal().or(commonest.map(|equal| equal[0])),
    }
}

/// One new number, or one swap, that makes the square magic.
pub(crate) fn mend(grid: &Grid) -> Option<Mend> {
    let blank = grid.cells.iter().position(Option::is_none);
    if grid.order < 3
        || grid.sorted.len() + 1 < grid.cells.len()
        || matches!(verdict(grid), Verdict::Normal | Verdict::Magic)
    {
        return None;
    }
    write_one(grid, blank).or_else(|| swap_two(grid).filter(|_| blank.is_none()))
}

/// Whether adding these amounts to these cells gives all lines one sum.
fn mends(grid: &Grid, changes: &[(usize, i128)]) -> Option<()> {
    let mut sums = grid.sums.clone();
    for &(cell, amount) in changes {
        for line in lines_through(cell, grid.order) {
            sums[line] = sums[line].checked_add(amount)?;
        }
    }
    sums.iter().all(|&sum| sum == sums[0]).then_some(())
}

/// The rows, and the columns, whose sum is not `aim`.
fn off(grid: &Grid, aim: i128) -> [Vec<usize>; 2] {
    [0, grid.order].map(|start| (0..grid.order).filter(|line| grid.sums[start + line] != aim).collect())
}

fn write_one(grid: &Grid, blank: Option<usize>) -> Option<Mend> {
    // One wrong cell spoils one row, so one of the first two has the right sum.
    grid.sums[..2].iter().find_map(|&aim| {
        let [rows, columns] = off(grid, aim);
        let cell = blank.or_else(|| Some(rows.first()? * grid.order + columns.first()?))?;
        let amount = aim.checked_sub(grid.sums[cell / grid.order])?;
        mends(grid, &[(cell, amount)])?;
        Some(Mend::Write { cell, value: grid.cells[cell].unwrap_or(0).checked_add(amount)? })
    })
}

fn swap_two(grid: &Grid) -> Option<Mend> {
    let n = grid.order;
    // A swap keeps the total, so the rows must come to their mean.
    let total = grid.sums[..n].iter().try_fold(0_i128, |total, &sum| total.checked_add(sum))?;
    let [rows, columns] = off(grid, total / n as i128);
    let pairs: Vec<[usize; 2]> = match (&rows[..], &columns[..]) {
        (&[a, b], &[c, d]) => vec![[a * n + c, b * n + d], [a * n + d, b * n + c]],
        (&[a, b], []) => (0..n).map(|column| [a * n + column, b * n + column]).collect(),
        ([], &[c, d]) => (0..n).map(|row| [row * n + c, row * n + d]).collect(),
        _ => return None,
    };
    pairs.into_iter().find_map(|[a, b]| {
        let amount = grid.cells[b]?.checked_sub(grid.cells[a]?)?;
        mends(grid, &[(a, amount), (b, amount.checked_neg()?)]).map(|()| Mend::Swap([a, b]))
    })
}

/// The method whose result this is, cell for cell.
pub(crate) fn method(grid: &Grid) -> Option<Method> {
    let square = Construction::new(grid.order as u32).ok().filter(|_| verdict(grid) == Verdict::Normal)?;
    Method::building(square.order()).find(|&method| {
        let cells = square.clone().with_method(method).and_then(|square| square.cells());
        cells
            .is_ok_and(|cells| cells.into_iter().map(|cell| Some(cell.into())).eq(grid.cells.iter().copied()))
    })
}
