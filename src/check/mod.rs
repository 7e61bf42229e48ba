//! Judging any square.

#[cfg(any(test, feature = "bindings-full"))]
pub(crate) mod advice;
pub(crate) mod compare;
mod dice;
pub(crate) mod grid;
mod properties;
#[cfg(any(test, feature = "bindings-full"))]
pub(crate) mod puzzle;
pub(crate) mod solve;

pub use properties::Property;

use crate::{error::Result, text};
use grid::Grid;

/// What a square is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// Magic, and made of 1 … n².
    Normal,
    /// All rows, columns and diagonals have one sum, whatever the numbers.
    Magic,
    /// All rows and columns have one sum, but not both diagonals.
    Semimagic,
    /// The rows and columns do not all have one sum.
    NotMagic,
    /// A cell is blank.
    Incomplete,
}

impl Verdict {
    /// The verdict's name in JavaScript, such as `not-magic`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Magic => "magic",
            Self::Semimagic => "semimagic",
            Self::NotMagic => "not-magic",
            Self::Incomplete => "incomplete",
        }
    }
}

/// What [`check`] found. Numbers are exact text: `15`, `-0.25`, or `2/3` where no decimal ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The number of rows, and of columns.
    pub order: u32,
    /// The grid as it was read. A blank is `None`.
    pub rows: Vec<Vec<Option<String>>>,
    /// What the square is.
    pub verdict: Verdict,
    /// The sum of each row and column, if they have one.
    pub constant: Option<String>,
    /// From the top.
    pub row_sums: Vec<String>,
    /// From the left.
    pub column_sums: Vec<String>,
    /// From the top left, and from the top right.
    pub diagonal_sums: [String; 2],
    /// The numbers that stand more than once, ascending.
    pub duplicates: Vec<String>,
    /// What is special about a normal or magic square of order 3 or more.
    pub properties: Vec<Property>,
    /// The titles, labels, totals and notes that were set aside.
    pub ignored: Vec<String>,
}

/// Reads a square from text as people have it (a spreadsheet's, a program's, LaTeX, Markdown), and judges it.
///
/// ```
/// use magic_square_wasm::{Verdict, check};
///
/// let report = check("A = [4 9 2; 3 5 7; 8 1 6]")?;
/// assert_eq!((report.verdict, report.constant.as_deref()), (Verdict::Normal, Some("15")));
/// # Ok::<(), magic_square_wasm::Error>(())
/// ```
///
/// # Errors
/// The text must hold exactly one square, of order 2,500 at most, in 128 MiB at most. Its numbers
/// and sums, over their common denominator, must fit 128 bits.
pub fn check(text: &str) -> Result<Report> {
    report(&Grid::new(text::read(text)?)?)
}

pub(crate) fn verdict(grid: &Grid) -> Verdict {
    let (lines, diagonals) = grid.sums.split_at(2 * grid.order);
    let all_equal = |sums: &[i128]| sums.iter().all(|&sum| sum == lines[0]);
    let counts = || grid.scale == 1 && (1..).zip(&grid.sorted).all(|(place, &value)| value == place);
    match () {
        () if grid.sorted.len() < grid.cells.len() => Verdict::Incomplete,
        () if !all_equal(lines) => Verdict::NotMagic,
        () if !all_equal(diagonals) => Verdict::Semimagic,
        () if counts() => Verdict::Normal,
        () => Verdict::Magic,
    }
}

pub(crate) fn report(grid: &Grid) -> Result<Report> {
    let (n, verdict) = (grid.order, verdict(grid));
    let magic = matches!(verdict, Verdict::Normal | Verdict::Magic);
    let write = |values: &[i128]| values.iter().map(|&value| grid.write(value)).collect();
    let repeated = grid.sorted.chunk_by(|a, b| a == b).filter(|equal| equal.len() > 1);
    Ok(Report {
        order: n as u32,
        rows: grid
            .cells
            .chunks(n)
            .map(|row| row.iter().map(|cell| cell.map(|value| grid.write(value))).collect())
            .collect(),
        verdict,
        constant: (magic || verdict == Verdict::Semimagic).then(|| grid.write(grid.sums[0])),
        row_sums: write(&grid.sums[..n]),
        column_sums: write(&grid.sums[n..2 * n]),
        diagonal_sums: [0, 1].map(|diagonal| grid.write(grid.sums[2 * n + diagonal])),
        duplicates: repeated.map(|equal| grid.write(equal[0])).collect(),
        properties: if magic && n > 2 { properties::of(grid)? } else { Vec::new() },
        ignored: grid.ignored.clone(),
    })
}
