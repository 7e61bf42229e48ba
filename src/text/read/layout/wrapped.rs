//! MATLAB, Octave and R print a wide matrix some columns at a time. This joins the parts.

use std::ops::RangeInclusive;

use crate::text::read::{
    cell::{atoms, cells_in},
    row::Row,
};

const WORDS: [&str; 10] = ["Columns", "Column", "through", "and", "to", "第", "列", "至", "到", "和"];

/// The columns that `Columns 14 through 17:`, `列 14 至 17` or `[,14] [,15]` announces.
pub(in crate::text::read) fn heading(line: &str) -> Option<RangeInclusive<usize>> {
    let line = line.trim().trim_end_matches(':');
    let is_digit = |character: char| character.is_ascii_digit();
    let is_r = line.starts_with("[,")
        && line.chars().all(|character| is_digit(character) || "[,] ".contains(character));
    let is_worded = || {
        let mut words =
            line.split(|character| is_digit(character) || character == ' ').filter(|word| !word.is_empty());
        line.len() < 40
            && (line.starts_with("Column") || line.contains('列'))
            && words.all(|word| WORDS.contains(&word))
    };
    (is_r || is_worded()).then_some(())?;
    let mut numbers = line.split(|character| !is_digit(character)).filter_map(|digits| digits.parse().ok());
    let first = numbers.next()?;
    Some(first..=numbers.next_back().unwrap_or(first))
}

/// Parts that do not fit together stay apart, and are refused as they are.
pub(super) fn join<'a>(rows: Vec<Row<'a>>) -> Vec<Row<'a>> {
    let mut joined: Vec<Row> = Vec::with_capacity(rows.len());
    // Where the first part's rows start, and the column that should come next.
    let mut open: Option<(usize, usize)> = None;
    let mut rows = rows.into_iter().peekable();
    while let Some(row) = rows.next() {
        let Some(columns) = heading(row.whole) else {
            open = None;
            joined.push(row);
            continue;
        };
        let cells = |row: &Row<'a>| -> &'a str {
            let body = row.body.trim_start();
            body.split_once(",]").filter(|_| body.starts_with('[')).map_or(body, |(_, cells)| cells)
        };
        let width = columns.end().saturating_sub(*columns.start()).saturating_add(1);
        let fits = |row: &Row<'a>| {
            cells_in(cells(row)) > 0 && atoms(cells(row)).count() == width && heading(row.whole).is_none()
        };
        let mut part: Vec<_> = rows.next_if(fits).into_iter().collect();
        part.extend(std::iter::from_fn(|| rows.next_if(|row| fits(row) && !row.parting.gap)));
        let next = columns.end().saturating_add(1);
        match open {
            Some((start, expected)) if expected == *columns.start() && joined.len() - start == part.len() => {
                joined[start..].iter_mut().zip(&part).for_each(|(row, rest)| row.wrapped.push(cells(rest)));
                open = Some((start, next));
            }
            _ => {
                joined.push(row);
                open = (*columns.start() == 1).then_some((joined.len(), next));
                joined.append(&mut part);
            }
        }
    }
    joined
}
