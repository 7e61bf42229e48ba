//! A second implementation that moves numbers in an array. It shares no code with the crate.

pub type Cell = (usize, usize);
pub type Grid = Vec<Vec<Option<i64>>>;

#[derive(Debug, PartialEq)]
pub enum Move {
    Fill(Cell, Option<&'static str>),
    Swap(Cell, Cell),
    Mark,
}

/// Every step of the order's default method, with the id of its phase.
pub fn moves(n: usize) -> Vec<(&'static str, Move)> {
    if n % 2 == 1 {
        return siamese(n);
    }
    let (k, last) = (n / 4, n - 1);
    let reading = || (0..n * n).map(|index| (index / n, index % n));
    let mut moves: Vec<_> = reading().map(|cell| ("fill", Move::Fill(cell, None))).collect();
    if n % 4 == 2 {
        moves.push(("mark", Move::Mark));
    }
    let mut swap = |id, listed: &dyn Fn(usize, usize) -> bool, pair: &dyn Fn(usize, usize) -> Move| {
        moves.extend(reading().filter(|&(r, c)| listed(r, c)).map(|(r, c)| (id, pair(r, c))));
    };
    let left_right = &|r, c| Move::Swap((r, c), (r, last - c));
    let up_down = &|r, c| Move::Swap((r, c), (last - r, c));
    let opposite = &|r, c| Move::Swap((r, c), (last - r, last - c));
    if n.is_multiple_of(4) {
        let band = &|line, along| (k..3 * k).contains(&line) && along < n / 2;
        swap("flip-rows", band, left_right);
        swap("flip-columns", band, &|c, r| up_down(r, c));
    } else {
        let center = |index| k < index && index <= 3 * k;
        swap("rectangles", &|r, c| r < k && center(c) || center(r) && c < k, opposite);
        swap("row-sides", &|r, c| [k, k + 1, 3 * k + 1].contains(&r) && c < k, left_right);
        swap("row-centers", &|r, c| r == k && center(c), up_down);
        swap("left-column", &|r, c| c == k && r <= 2 * k && r != k, up_down);
        swap("column-centers", &|r, c| c == k && center(r) && r != 2 * k, left_right);
        swap("first-cells", &|r, c| (r, c) == (k, 0), up_down);
        swap("top-center", &|r, c| r == k && k < c && c <= 2 * k, left_right);
    }
    moves
}

fn siamese(n: usize) -> Vec<(&'static str, Move)> {
    let mut taken = vec![vec![false; n]; n];
    let (mut r, mut c) = (0, n / 2);
    let mut rule = "start";
    let mut moves = Vec::new();
    for _ in 0..n * n {
        taken[r][c] = true;
        moves.push(("fill", Move::Fill((r, c), Some(rule))));
        (rule, r, c) = match (r, c) {
            (0, _) if c == n - 1 => ("corner", 1, c),
            (0, _) => ("wrap-top", n - 1, c + 1),
            _ if c == n - 1 => ("wrap-right", r - 1, 0),
            _ if taken[r - 1][c + 1] => ("blocked", r + 1, c),
            _ => ("diagonal", r - 1, c + 1),
        };
    }
    moves
}

/// The grid after the first `at` moves.
pub fn replay(n: usize, first: i64, increment: i64, at: usize) -> Grid {
    let mut grid = vec![vec![None; n]; n];
    for (index, (_, step)) in (0..).zip(&moves(n)[..at]) {
        match *step {
            Move::Fill((r, c), _) => grid[r][c] = Some(first + index * increment),
            Move::Swap((r, c), (s, d)) => (grid[r][c], grid[s][d]) = (grid[s][d], grid[r][c]),
            Move::Mark => {}
        }
    }
    grid
}
