//! Titles and notes that line up with a square's rows by chance.

use std::ops::Range;

use super::{
    margins::counts_up,
    plain::span,
    row::{Form, Row},
    split::{Split, usual},
    table::{Line, Table},
    words::{is_prompt, names_totals},
};

/// Whether these rows of a table are a square only because a title or a note stands in for one of them.
pub(super) fn takes_a_title(table: &Table, rows: Range<usize>, columns: Range<usize>) -> bool {
    let lines = &table.lines[rows.clone()];
    let (top, cells) = (rows.start, |row| columns.clone().map(move |column| table.cell(row, column)));
    let (first, last) = (lines[0].split, lines.len() - 1);
    let stem = |line: &Line| {
        let label = line.split.label().filter(|_| line.split.row.form == Form::Line);
        let is_outside =
            !line.split.row.label.is_empty() || line.split.shape.lead <= line.start + table.columns[0];
        label.filter(|_| is_outside).map(|label| label.replace(|character: char| character.is_numeric(), ""))
    };
    let sum = |row: usize| {
        cells(top + row)
            .try_fold(0_i128, |sum, cell| sum.checked_add(cell.ordinal().filter(|_| cell.is_number())?))
    };
    // `A = 4 9 2` is a row. So is one behind a prompt, one that the next stands under, or with the next one's sum.
    let belongs = |row: usize, next: usize| {
        let name = lines[row].split.row.label.strip_suffix('=').filter(|_| row == 0);
        name.is_some_and(|name| !name.trim().contains(' ') && lines[row].split.shape.filled > 1)
            || (row == 0 && last > 1 && first.label().is_some_and(|label| is_prompt(&label)))
            || stands_under(lines[next].split, lines[row].split)
            || sum(row).is_some_and(|own| Some(own) == sum(next))
    };
    // It counts up, and alone has no label.
    let is_header = |row: usize| {
        let header = || cells(top + row).filter(|cell| !cell.is_empty());
        counts_up(header())
            && header().count() >= last.max(2)
            && lines.iter().enumerate().all(|(index, line)| line.split.label().is_some() != (index == row))
    };
    let is_size = first.is_size() && first.cell(first.shape.first).ordinal() == Some(3);
    // Its label is not of the kind that all the other rows have, or lack.
    let is_stranger = |(row, next): (usize, usize)| {
        let (own, usual) = (stem(&lines[row]), stem(&lines[next]));
        let mut others = lines[1..last].iter().chain([&lines[last - row]]);
        (own.is_some() || !first.separator.keeps_columns())
            && own != usual
            && (usual.is_none() || (last > 1 && others.all(|line| stem(line) == usual)))
            && !belongs(row, next)
    };
    is_header(0) || is_header(last) || is_size || [(0, 1), (last, last - 1)].into_iter().any(is_stranger)
}

/// Whether a row is indented so that its first cell starts or ends where a labelled row's does.
fn stands_under(row: &Split, labelled: &Split) -> bool {
    let place = |split: &Split| {
        let (whole, cell) = (split.row.whole, split.cell(split.shape.first).text);
        let start = whole.get(..span(whole, cell).start)?.chars().count();
        Some([start, start + cell.chars().count()])
    };
    let places = || place(row).zip(place(labelled));
    row.row.whole.starts_with("  ")
        && !row.row.parting.gap
        && row.shape.filled.min(labelled.shape.filled) > 0
        && places().is_some_and(|(a, b)| a[0] == b[0] || a[1] == b[1])
}

/// A row of words alone is a title, unless it is a label like its neighbour's before a row of blanks.
pub(super) fn without_titles(block: &[Split]) -> Range<usize> {
    let is_filled = |split: &Split| split.shape.filled > 0;
    let (Some(first), Some(last)) = (block.iter().position(is_filled), block.iter().rposition(is_filled))
    else {
        return block.iter().rposition(|split| split.shape.lead > 0).map_or(0, |title| title + 1)
            ..block.len();
    };
    let is_title = |beside: usize| {
        move |split: &Split| {
            split.shape.lead > 0
                && (split.shape.lead, initial(split)) != (block[beside].shape.lead, initial(&block[beside]))
        }
    };
    let start = block[..first].iter().rposition(is_title(first)).map_or(0, |title| title + 1);
    start..block[last..].iter().position(is_title(last)).map_or(block.len(), |note| last + note)
}

fn initial(split: &Split) -> Option<char> {
    split.label()?.chars().next()
}

/// Which rows are unlike most of the others.
pub(super) fn oddities(block: &[Split]) -> Vec<bool> {
    let filled = || block.iter().filter(|split| split.shape.filled > 0);
    let initial = |split: &Split| initial(split).map_or(0, |initial| initial as usize);
    let label = usual(filled().map(initial));
    let are_dense = 2 * filled().filter(|split| split.shape.filled > 2).count() >= filled().count();
    let most_share_it = 2 * filled().filter(|split| initial(split) == label).count() >= filled().count();
    let words = usual(filled().map(|split| split.shape.words.min(1)));
    let is_odd = |split: &Split| {
        let shape = split.shape;
        // The order, or `n` and the order, in a spreadsheet's row of its own.
        let is_lone = are_dense && shape.filled <= 2 && shape.numbers == 1;
        !shape.is_empty()
            && ((most_share_it && initial(split) != label)
                || (words == 0 && shape.words > 0)
                || shape.filled == 0
                || is_lone
                || split.is_size())
    };
    block.iter().map(is_odd).collect()
}

/// `Row sums`, but not a title such as `n = 3, sum = 15`.
pub(super) fn is_under_totals_heading(rows: &[Row], row: &Row) -> bool {
    let heading = rows[..row.index].last().map_or("", |heading| heading.whole);
    !heading.contains(|character: char| character.is_ascii_digit()) && names_totals(heading)
}
