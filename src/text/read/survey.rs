//! Decides what the rows outside the squares are: notes, flat squares, or squares that went wrong.

use std::ops::Range;

use super::{
    abreast, blocks,
    cell::Cell,
    fault, flat,
    layout::{Layout, lists::within_depth},
    limit_cells,
    margins::counts_up,
    row::{Form, Row},
    separator::Separator,
    split::{Split, usual},
    square::Square,
    titles::is_under_totals_heading,
    words::{self, is_slip},
};
use crate::error::{Error, Result};

/// A square, or rows that were meant as one.
pub(super) struct Finding<'a> {
    pub rows: Range<usize>,
    pub square: Result<Square<'a>>,
}

impl<'a> From<Square<'a>> for Finding<'a> {
    fn from(square: Square<'a>) -> Self {
        Self { rows: square.rows.clone(), square: Ok(square) }
    }
}

/// At least one, in order.
pub(super) fn findings<'a>(layout: &'a Layout<'a>) -> Result<Vec<Finding<'a>>> {
    let rows = &layout.rows[..];
    let source = words::source_line(layout.text);
    let mut squares = sifted(blocks::squares(rows)?, rows, source.is_some());
    let mut strays = strays(rows, &squares)?;
    // Among many other numbers, two rows of two are a piece of something else.
    let is_numeric = |split: &&Split| {
        split.shape.numbers > 0 && split.shape.lead + split.shape.words == 0 || split.shape.numbers > 2
    };
    let others: usize = strays.iter().filter(is_numeric).map(|split| split.shape.numbers.min(2)).sum();
    if !squares.is_empty() && squares.iter().all(|square| square.order == 2) && others > 3 * squares.len() {
        squares.clear();
        strays = self::strays(rows, &squares)?;
    }
    let groups = groups(&strays, &squares);
    let mut findings: Vec<Finding> = squares.into_iter().map(Finding::from).collect();
    let has_squares = !findings.is_empty();

    let mut others = Vec::new();
    for &group in groups.iter().filter(|_| source.is_none()) {
        let span = span(group);
        if let Some(squares) = flat_squares(group)?.or_else(|| abreast::stepped(group)) {
            others.extend(squares.into_iter().map(Finding::from));
        } else if let Some(finding) = spoiled(&mut findings, group, rows) {
            finding.rows = finding.rows.start.min(span.start)..finding.rows.end.max(span.end);
            finding.square = Err(fault::in_rows(rows, finding.rows.clone()));
        } else if is_meant_as_square(group, rows, has_squares) {
            others.push(Finding { rows: span.clone(), square: Err(fault::in_rows(rows, span)) });
        }
    }
    findings.append(&mut others);
    if findings.is_empty() {
        findings.extend(flat_or_tiny(&strays, source.is_some())?.into_iter().map(Finding::from));
    } else {
        findings.extend(order_one(&findings, &strays).map(Finding::from));
    }
    findings.sort_by_key(|finding| finding.rows.start);
    if !findings.is_empty() {
        return Ok(findings);
    }

    within_depth(layout.too_deep)?;
    let largest =
        groups.iter().rev().max_by_key(|group| group.iter().map(|split| split.shape.numbers).sum::<usize>());
    Err(match (source, largest) {
        (Some((line, text)), _) => Error::unreadable("source", line, text),
        (_, Some(group)) => fault::in_rows(rows, widened(group, rows)),
        _ => fault::in_prose(&strays),
    })
}

/// With its neighbours of mostly words, such as `- 5 -`, where they make up a square.
fn widened(group: &[Split], rows: &[Row]) -> Range<usize> {
    let (own, width_of) = (span(group), |row: &Row| Split::new(row, Separator::Space).shape.width);
    let width = width_of(group[0].row);
    let start = own.start - rows[..own.start].iter().rev().take_while(|row| width_of(row) == width).count();
    let end = own.end + rows[own.end..].iter().take_while(|row| width_of(row) == width).count();
    if width > 2 && end - start == width { start..end } else { own }
}

fn span(group: &[Split]) -> Range<usize> {
    group[0].row.index..group[group.len() - 1].row.index + 1
}

/// Without what is square only by chance: printed sums, pairs of coordinates, a program's arguments.
fn sifted<'a>(mut squares: Vec<Square<'a>>, rows: &[Row], is_source: bool) -> Vec<Square<'a>> {
    let has_larger = squares.iter().any(|square| square.order > 2);
    let mut sum = None;
    squares.retain(|square| {
        let (cells, first) = (&square.cells, &rows[square.rows.start]);
        let is_sums = sum.is_some_and(|sum| sum != 0 && cells.iter().all(|cell| cell.ordinal() == Some(sum)));
        let is_pairs = square.order == 2
            && (first.form == Form::List
                || !square.aside.is_empty()
                || !first.label.is_empty()
                || cells[1].text == cells[3].text);
        let is_code = is_source
            && (square.order == 2
                || 2 * cells
                    .iter()
                    .filter(|cell| cell.text.starts_with(|first: char| first.is_ascii_lowercase()))
                    .count()
                    > cells.len());
        let is_timing =
            is_pairs && !first.label.is_empty() && cells[1].text == cells[3].text && !cells[1].is_number();
        let keep = !(is_sums || is_timing || (is_pairs && has_larger) || is_code);
        sum = if keep { square.row_sum(0) } else { sum };
        keep
    });
    squares
}

/// The rows that are in no square and hold something, each parted as suits it best.
fn strays<'a>(rows: &'a [Row<'a>], squares: &[Square]) -> Result<Vec<Split<'a>>> {
    let mut is_taken = vec![false; rows.len()];
    squares.iter().for_each(|square| is_taken[square.rows.clone()].fill(true));
    let strays = rows.iter().filter(|row| !is_taken[row.index]).map(Split::best);
    let strays: Vec<_> = strays.collect();
    limit_cells(strays.iter().map(|split| split.shape.width as u64).sum())?;
    Ok(strays)
}

fn follows(first: &Split, second: &Split) -> bool {
    first.row.index + 1 == second.row.index && !second.row.parting.edge
}

/// The runs of stray rows that are mostly cells, whether or not they line up.
fn groups<'s, 'a>(strays: &'s [Split<'a>], squares: &[Square]) -> Vec<&'s [Split<'a>]> {
    let is_totals = |split: &Split| {
        let above = squares[..squares.partition_point(|square| square.rows.end <= split.row.index)].last();
        split.is_labelled_totals() || above.is_some_and(|square| square.is_summed_by(split))
    };
    let is_row =
        |split: &Split| split.is_row() && split.shape.filled > 0 && !is_totals(split) && !split.is_size();
    let mut groups = Vec::new();
    for run in strays.chunk_by(follows) {
        let mut open: Option<Range<usize>> = None;
        for (index, _) in run.iter().enumerate().filter(|(_, split)| is_row(split)) {
            let goes_on = |group: &Range<usize>| {
                let (last, mut between) = (
                    &run[group.end - 1],
                    run[group.end..index].iter().filter(|split| !split.shape.is_empty()),
                );
                let is_spaced = group.len() == 1 || last.row.parting.gap;
                // One line of words inside a square is a slip. Under a whole one it is a title.
                let is_inside = |split: &Split| {
                    let is_like_a_row = split.shape.width == last.shape.width
                        || split.shape.numbers > 1
                        || split.cells().iter().any(is_slip);
                    group.len() < last.shape.width && is_like_a_row && !words::names_totals(split.row.whole)
                };
                (is_spaced || !run[group.end..=index].iter().any(|split| split.row.parting.gap))
                    && between.next().is_none_or(is_inside)
                    && between.next().is_none()
            };
            match open.as_mut() {
                Some(group) if goes_on(group) => group.end = index + 1,
                _ => groups.extend(open.replace(index..index + 1).map(|group| &run[group])),
            }
        }
        groups.extend(open.map(|group| &run[group]));
    }
    groups
}

/// Several squares, each in a row, as a search lists its answers. Only their sums tell them from one cut short.
fn flat_squares<'a>(group: &[Split<'a>]) -> Result<Option<Vec<Square<'a>>>> {
    if group.len() < 2 || group.iter().any(|split| split.shape.filled < 9 || split.repeats()) {
        return Ok(None);
    }
    let is_level = |square: &Square| {
        square.order > 2
            && (0..square.order)
                .all(|row| square.row_sum(row).is_some_and(|sum| Some(sum) == square.row_sum(0)))
    };
    group
        .iter()
        .map(|split| flat::in_row(split.row).map(|square| square.filter(is_level)).transpose())
        .collect::<Option<Result<_>>>()
        .transpose()
}

/// The square that has a row too many, if a short group stands right against one and is nothing else.
fn spoiled<'f, 'a>(
    findings: &'f mut [Finding<'a>],
    group: &[Split],
    rows: &[Row],
) -> Option<&'f mut Finding<'a>> {
    let span = span(group);
    let next = findings.partition_point(|finding| finding.rows.start < span.start);
    let nearby = next.saturating_sub(1)..findings.len().min(next + 1);
    findings[nearby].iter_mut().filter(|_| group.len() < 3).find(|finding| {
        let Ok(square) = &finding.square else { return false };
        let above = span.end == square.rows.start;
        let (between, within) =
            (rows[if above { span.end } else { span.start }].parting, rows[square.rows.end - 1].parting);
        let touches = !between.edge && (!between.gap || within.gap) && (!between.rule || within.rule);
        let nearest = if above { &group[group.len() - 1] } else { &group[0] };
        (above || span.start == square.rows.end) && touches && !is_margin(nearest, square, above)
    })
}

/// Whether a row beside a square is a note, a header, its size or its totals.
fn is_margin(split: &Split, square: &Square, above: bool) -> bool {
    let (shape, order) = (split.shape, square.order);
    let cells = || split.cells().iter().copied().filter(|cell| !cell.is_empty());
    let is_worded = shape.lead + shape.words > 0 || !split.row.label.is_empty() || !split.row.tail.is_empty();
    let is_size = shape.filled <= 2 && cells().next().and_then(|cell| cell.ordinal()) == Some(order as i128);
    let is_header =
        shape.filled >= order && [0, 1].into_iter().any(|corner| counts_up(cells().skip(corner).take(order)));
    (is_worded && !split.cells().iter().any(is_slip))
        || shape.numbers <= usize::from(above)
        || (order > 2 && 2 * shape.filled <= order)
        || split.repeats()
        || if above { is_size || is_header } else { square.has_totals && shape.filled + 1 >= order }
}

fn is_meant_as_square(group: &[Split], rows: &[Row], has_squares: bool) -> bool {
    let is_wide = |split: &&Split| split.shape.width - split.shape.lead > 2 && split.shape.numbers > 0;
    if !has_squares {
        return group.iter().filter(is_wide).count() > 1;
    }
    let is_totals = is_under_totals_heading(rows, group[0].row);
    // Every line of a square again, each with its sum.
    let is_annotated =
        |split: &Split| split.shape.words > 0 || !split.row.tail.is_empty() || split.label().is_some();
    let is_listing = group.iter().all(is_annotated)
        && group.len().abs_diff(usual(group.iter().map(|split| split.shape.core()))) > 1;
    // Titles come in twos as well, so rows with words must be three.
    let is_header =
        |split: &Split| split.row.index + 1 == span(group).end && counts_up(split.numbers().copied());
    let rows = group.iter().filter(is_wide).filter(|split| !split.repeats() && !is_header(split));
    !is_totals
        && !is_listing
        && rows
            .map(|split| if split.label().is_some() || split.shape.words > 0 { 2 } else { 3 })
            .sum::<usize>()
            >= 6
}

/// The squares of a text that has no block: flat ones, or one of order 1 or 2 that is nearly all there is.
fn flat_or_tiny<'a>(strays: &[Split<'a>], is_source: bool) -> Result<Vec<Square<'a>>> {
    let is_lone = |split: &Split| split.shape.filled == 1 && split.shape.lead + split.shape.words == 0;
    let mut squares = Vec::new();
    for run in strays.chunk_by(|a, b| follows(a, b) && is_lone(a) && is_lone(b)) {
        squares.extend(if let [split] = run { flat::in_row(split.row)? } else { flat::in_column(run) });
    }
    let largest = squares.iter().map(|square| square.order).max().unwrap_or(0);
    squares.retain(|square| square.order >= largest.min(3));
    if squares.len() > 1 && largest > 2 {
        squares.retain(|square| square.cells.iter().any(|cell| cell.text != square.cells[0].text));
    }
    let is_outside = |split: &&Split| {
        squares
            .get(squares.partition_point(|square| square.rows.end <= split.row.index))
            .is_none_or(|square| square.rows.start > split.row.index)
    };
    let others = || strays.iter().filter(is_outside);
    // A slip cuts a column in two, and one part of it is no square.
    let lone = others().filter(|split| is_lone(split)).count();
    let has_slip = others().any(|split| split.shape.width == 1 && split.cells().iter().any(is_slip));
    let is_cut = (largest < 3 || squares.iter().any(|square| square.rows.len() > 1))
        && (lone > 2 || (has_slip && lone > 0));
    let is_doubtful = largest < 3
        && (is_source || squares.len() > 1 || others().any(|split| words::numbers_in(split.row.whole) > 1));
    let is_code = is_source && squares.iter().any(|square| !square.cells.iter().all(Cell::is_number));
    Ok(if is_cut || is_doubtful || is_code { Vec::new() } else { squares })
}

/// A lone 1 is a square only where a program counts up through the orders.
fn order_one<'a>(findings: &[Finding], strays: &[Split<'a>]) -> Option<Square<'a>> {
    let orders: Vec<_> =
        findings.iter().map(|finding| Some(finding.square.as_ref().ok()?.order)).collect::<Option<_>>()?;
    (orders.len() > 1 && orders[0] <= 4 && orders.is_sorted_by(|a, b| a < b)).then_some(())?;
    let before = strays.iter().take_while(|split| split.row.index < findings[0].rows.start);
    let one = before
        .filter(|split| {
            split.shape.lead + split.shape.words == 0
                && split.shape.filled == 1
                && split.numbers().any(|cell| cell.bare() == "1")
        })
        .last()?;
    // Squares that are numbered have a 2 as well.
    let is_numbered = strays.iter().any(|split| split.row.whole.trim() == "2");
    flat::in_column(std::slice::from_ref(one)).filter(|_| !is_numbered)
}
