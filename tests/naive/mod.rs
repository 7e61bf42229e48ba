//! A second implementation that moves numbers in an array. It shares no code with the crate.

pub type Cell = (usize, usize);
pub type Grid = Vec<Vec<Option<i64>>>;

#[derive(Debug, PartialEq)]
pub enum Move {
    Fill(Cell, Option<&'static str>),
    Swap(Cell, Cell),
    Mark,
}

pub type Moves = Vec<(&'static str, Move)>;

/// The names of the methods for an order, the default first.
pub fn methods(n: usize) -> &'static [&'static str] {
    match n % 4 {
        0 => &["double-flip", "diagonal"],
        2 => &["jing", "strachey", "lux"],
        _ => &["siamese"],
    }
}

/// Every step of a method, with the id of its phase.
pub fn moves(n: usize, method: &str) -> Moves {
    let (k, m, last) = (n / 4, n / 2, n - 1);
    let reading = || (0..n * n).map(|index| (index / n, index % n));
    let mut moves: Moves = match method {
        "siamese" => siamese(n).map(|(cell, rule)| ("fill", Move::Fill(cell, rule))).collect(),
        "strachey" => quarters(m),
        "lux" => lux(m),
        _ => reading().map(|cell| ("fill", Move::Fill(cell, None))).collect(),
    };
    if ["jing", "diagonal"].contains(&method) {
        moves.push(("mark", Move::Mark));
    }
    let mut swap = |id, listed: &dyn Fn(usize, usize) -> bool, pair: &dyn Fn(usize, usize) -> Move| {
        moves.extend(reading().filter(|&(r, c)| listed(r, c)).map(|(r, c)| (id, pair(r, c))));
    };
    let left_right = &|r, c| Move::Swap((r, c), (r, last - c));
    let up_down = &|r, c| Move::Swap((r, c), (last - r, c));
    let opposite = &|r, c| Move::Swap((r, c), (last - r, last - c));
    let below = &|r, c| Move::Swap((r, c), (r + m, c));
    match method {
        "double-flip" => {
            let band = &|line, along| (k..3 * k).contains(&line) && along < m;
            swap("flip-rows", band, left_right);
            swap("flip-columns", band, &|c, r| up_down(r, c));
        }
        "jing" => {
            let center = |index| k < index && index <= 3 * k;
            swap("rectangles", &|r, c| r < k && center(c) || center(r) && c < k, opposite);
            swap("row-sides", &|r, c| [k, k + 1, 3 * k + 1].contains(&r) && c < k, left_right);
            swap("row-centers", &|r, c| r == k && center(c), up_down);
            swap("left-column", &|r, c| c == k && r <= 2 * k && r != k, up_down);
            swap("column-centers", &|r, c| c == k && center(r) && r != 2 * k, left_right);
            swap("first-cells", &|r, c| (r, c) == (k, 0), up_down);
            swap("top-center", &|r, c| r == k && k < c && c <= 2 * k, left_right);
        }
        "diagonal" => swap("swap", &|r, c| r < m && (r % 4 == c % 4 || r % 4 + c % 4 == 3), opposite),
        "strachey" => {
            swap("swap-left", &|r, c| r < m && if r == k { 1 <= c && c <= k } else { c < k }, below);
            swap("swap-right", &|r, c| r < m && c > n - k, below);
        }
        _ => {}
    }
    moves
}

fn quarters(m: usize) -> Moves {
    let quarter =
        |(id, top, left)| siamese(m).map(move |((r, c), rule)| (id, Move::Fill((top + r, left + c), rule)));
    [("fill-a", 0, 0), ("fill-b", m, m), ("fill-c", 0, m), ("fill-d", m, 0)]
        .into_iter()
        .flat_map(quarter)
        .collect()
}

fn lux(m: usize) -> Moves {
    let k = m / 2;
    let mut letters = [vec![vec!['L'; m]; k + 1], vec![vec!['U'; m]], vec![vec!['X'; m]; k - 1]].concat();
    (letters[k][k], letters[k + 1][k]) = ('U', 'L');
    let mut moves = vec![("mark", Move::Mark)];
    for ((r, c), rule) in siamese(m) {
        let way = match letters[r][c] {
            'L' => [(0, 1), (1, 0), (1, 1), (0, 0)],
            'U' => [(0, 0), (1, 0), (1, 1), (0, 1)],
            _ => [(0, 0), (1, 1), (1, 0), (0, 1)],
        };
        moves.extend(way.map(|(down, right)| ("fill", Move::Fill((2 * r + down, 2 * c + right), rule))));
    }
    moves
}

fn siamese(n: usize) -> impl Iterator<Item = (Cell, Option<&'static str>)> {
    let mut taken = vec![vec![false; n]; n];
    let (mut r, mut c) = (0, n / 2);
    let mut rule = "start";
    let mut moves = Vec::new();
    for _ in 0..n * n {
        taken[r][c] = true;
        moves.push(((r, c), Some(rule)));
        (rule, r, c) = match (r, c) {
            (0, _) if c == n - 1 => ("corner", 1, c),
            (0, _) => ("wrap-top", n - 1, c + 1),
            _ if c == n - 1 => ("wrap-right", r - 1, 0),
            _ if taken[r - 1][c + 1] => ("blocked", r + 1, c),
            _ => ("diagonal", r - 1, c + 1),
        };
    }
    moves.into_iter()
}

/// The grid after the first `at` moves.
pub fn replay(n: usize, method: &str, first: i64, increment: i64, at: usize) -> Grid {
    let mut grid = vec![vec![None; n]; n];
    let mut numbers = (0..).map(|rank| first + rank * increment);
    for (_, step) in &moves(n, method)[..at] {
        match *step {
            Move::Fill((r, c), _) => grid[r][c] = numbers.next(),
            Move::Swap((r, c), (s, d)) => (grid[r][c], grid[s][d]) = (grid[s][d], grid[r][c]),
            Move::Mark => {}
        }
    }
    grid
}
