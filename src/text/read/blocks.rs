//! Finds the blocks of rows that line up, and the squares in them.

use std::ops::Range;

use super::{
    abreast, fault, limit_cells,
    margins::Around,
    row::Row,
    separator::Separator,
    split::Split,
    square::Square,
    table::Table,
    titles::{is_under_totals_heading, oddities, without_titles},
    words::is_slip,
};
use crate::error::Result;

type Squares<'a> = Vec<Square<'a>>;

/// The squares that have a row of the text for each of their own.
pub(super) fn squares<'a>(rows: &'a [Row<'a>]) -> Result<Squares<'a>> {
    let (mut squares, mut cells, mut at) = (Squares::new(), 0, 0);
    // How far each separator has been tried, so that no long block is gone through again from its second row.
    let mut tried = [0; Separator::ALL.len()];
    while at < rows.len() {
        let (mut best, mut next) = (Squares::new(), None);
        for (place, separator) in Separator::ALL.into_iter().enumerate() {
            if tried[place] > at || !rows[at].takes(separator) {
                continue;
            }
            let block = block(rows, at..rows.len(), separator)?;
            let found = cut(&block, &Around(rows))?;
            // A title does not choose the separator: the square's own first row does.
            let first = found.first().map_or(&rows[at], |square| &rows[square.rows.start]);
            if first.index > at
                && best.is_empty()
                && (takes_surer(first, &rows[at], separator) || !is_clean(&found))
            {
                let is_surer = |&index: &usize| takes_surer(&rows[index], &rows[at], separator);
                let start = (at + 1..first.index).find(is_surer).unwrap_or(first.index);
                next = Some(start.min(next.unwrap_or(start)));
                tried[place] = first.index;
                continue;
            }
            tried[place] = block.last().map_or(0, |last| last.row.index);
            // Two rows of two can be cut from a larger square by the wrong separator.
            let is_large = found.iter().any(|square| square.order > 2);
            let is_better = match is_clean(&found) {
                true => is_large || !is_clean(&best),
                false => {
                    is_large
                        && readable(&found) > readable(&best)
                        && !block.iter().any(|split| takes_surer(split.row, &rows[at], separator))
                }
            };
            if is_better && !found.is_empty() {
                refuse_rival(&found[0], separator, rows)?;
                best = found;
                if is_large && is_clean(&best) {
                    break;
                }
            }
        }
        cells += best.iter().map(|square| square.cells.len() as u64).sum::<u64>();
        limit_cells(cells)?;
        at = best.last().map_or(next.unwrap_or(at + 1), |last| last.rows.end);
        squares.append(&mut best);
    }
    Ok(squares)
}

/// Whether a row has a surer separator than this one, which the block's first row lacks.
fn takes_surer(row: &Row, first: &Row, separator: Separator) -> bool {
    let mut surer = Separator::ALL.into_iter().take_while(|&surer| surer != separator);
    surer.any(|surer| row.takes(surer) && !first.takes(surer))
}

fn readable(found: &[Square]) -> usize {
    found.iter().flat_map(|square| &square.cells).filter(|cell| !cell.is_word()).count()
}

fn is_clean(found: &[Square]) -> bool {
    !found.is_empty() && found.iter().all(|square| square.slip().is_none())
}

/// `1,100 200` is 1 and 100200, or 1100 and 200.
fn refuse_rival<'a>(square: &Square<'a>, separator: Separator, rows: &'a [Row<'a>]) -> Result<()> {
    let Some(spaced) = square
        .cells
        .iter()
        .find(|cell| separator == Separator::Sign(b',') && cell.is_number() && cell.text.contains(' '))
    else {
        return Ok(());
    };
    let rival = whole(&block(rows, square.rows.clone(), Separator::Space)?, &Around(rows))?;
    match rival
        .filter(|rival| rival.slip().is_none() && square.slip().is_none() && rival.order == square.order)
    {
        Some(_) => Err(fault::two_readings(rows[square.rows.start].line, spaced.text)),
        None => Ok(()),
    }
}

/// The first rows that line up, when they are parted so.
fn block<'a>(all: &'a [Row<'a>], span: Range<usize>, separator: Separator) -> Result<Vec<Split<'a>>> {
    let rows = &all[span];
    let (mut block, mut least, mut most, mut widest) = (Vec::new(), 0, usize::MAX, 0);
    for row in rows {
        let bars = Separator::Sign(b'|');
        let is_another_table = || {
            (row.parting.gap || row.takes(bars))
                && takes_surer(row, &rows[0], separator)
                && Split::best(row).separator != separator
        };
        if !block.is_empty() && (row.parting.edge || (!row.is_white() && is_another_table())) {
            break;
        } else if row.is_white() && separator != Separator::Sign(b'\t') && !block.is_empty() {
            continue;
        } else if !row.takes(separator) {
            break;
        }
        let split = Split::new(row, separator);
        (least, most) = (least.max(*split.widths().start()), most.min(*split.widths().end()));
        // A title with a comma would line up with the rows that end in blanks, and cut them off from the rest.
        let is_under_title = matches!(&block[..], [Split { shape, .. }] if shape.numbers == 0 && shape.lead > 0 && shape.width < split.shape.width);
        if least > most || is_under_title || !split.is_row() {
            break;
        }
        widest = widest.max(split.shape.width as u64);
        limit_cells(widest * (block.len() as u64 + 1))?;
        let is_totals = match block.is_empty() {
            true => (split.is_labelled_totals() || is_under_totals_heading(all, row)) && split.repeats(),
            false => split.is_labelled_totals(),
        };
        if is_totals {
            break;
        }
        block.push(split);
    }
    Ok(block)
}

/// A block as one square, or else as several.
fn cut<'a>(block: &[Split<'a>], around: &Around) -> Result<Squares<'a>> {
    let found = in_one_piece(block, around, false)?;
    if !found.is_empty() || block.len() < 3 {
        return Ok(found);
    }
    let odd = oddities(block);
    let is_void = |index: usize| block[index].shape.is_empty();
    // What may stand between two squares, from the surest on.
    let partings: [&dyn Fn(usize) -> bool; 6] = [
        &|index| block[index].row.parting.gap || block[index].row.index > block[index - 1].row.index + 1,
        &|index| odd[index] != odd[index - 1],
        &|index| odd[index],
        &|index| is_void(index) != is_void(index - 1),
        &|index| block[index].row.parting.rule,
        &|index| block[index].shape.filled != block[index - 1].shape.filled,
    ];
    let (mut partial, mut count) = (Squares::new(), 1);
    for level in 1..=partings.len() {
        let starts = (0..block.len())
            .filter(|&index| index == 0 || partings[..level].iter().any(|parts| parts(index)));
        let bounds: Vec<_> = starts.chain([block.len()]).collect();
        if std::mem::replace(&mut count, bounds.len() - 1) == bounds.len() - 1 {
            continue;
        }
        let (mut found, mut all) = (Squares::new(), true);
        for part in bounds.windows(2).map(|pair| &block[pair[0]..pair[1]]) {
            let is_empty = part.iter().all(|split| split.shape.is_empty());
            let mut squares = if is_empty { Vec::new() } else { in_one_piece(part, around, true)? };
            squares.retain(|square| square.order > 2 || part[0].shape.width == 2);
            all &= !squares.is_empty() || is_empty || part.len() == 1;
            found.append(&mut squares);
        }
        // Below the first levels, a lone row that is left over may have been cut off from its square.
        let rows: usize = found.iter().map(|square| square.rows.len()).sum();
        let others = (0..block.len()).filter(|&index| odd[index] || is_void(index)).count();
        if all && !found.is_empty() && (level == 1 || rows + others + found.len() >= block.len()) {
            return Ok(found);
        } else if partial.is_empty() && level < partings.len() {
            partial = found;
        }
    }
    let stacked = stacked(block, around)?;
    Ok(if stacked.is_empty() { partial } else { stacked })
}

fn in_one_piece<'a>(block: &[Split<'a>], around: &Around, may_stack: bool) -> Result<Squares<'a>> {
    let block = &block[without_titles(block)];
    if block.len() < 2 {
        return Ok(Vec::new());
    }
    let mut flawed = match whole(block, around)? {
        Some(square) if square.slip().is_none() => return Ok(vec![square]),
        flawed => flawed,
    };
    // A title or a note may line up by chance.
    let odd = oddities(block);
    let is_outer = |index: &usize| odd[*index] || block[*index].shape.is_empty();
    let above =
        (0..block.len()).take_while(is_outer).filter(|&index| odd[index]).last().map_or(0, |last| last + 1);
    let below = (above..block.len())
        .rev()
        .take_while(is_outer)
        .filter(|&index| odd[index])
        .last()
        .map_or(0, |first| block.len() - first);
    let mut peels: Vec<_> = [above, above.saturating_sub(1)]
        .into_iter()
        .flat_map(|top| [below, below.saturating_sub(1)].map(|bottom| (top, bottom)))
        .collect();
    peels.dedup();
    for &(top, bottom) in peels.iter().filter(|&&peel| peel != (0, 0)) {
        let sides = [&block[..top], &block[block.len() - bottom..]];
        // Three such rows may be a square of their own.
        let are_many =
            sides.iter().any(|side| side.iter().filter(|split| split.shape.filled > 2).count() > 2);
        if are_many || (flawed.is_some() && sides.into_iter().flatten().flat_map(Split::cells).any(is_slip)) {
            continue;
        }
        match whole(&block[top..block.len() - bottom], around)? {
            Some(square) if square.slip().is_none() && (square.order > 2 || flawed.is_none()) => {
                return Ok(vec![square]);
            }
            square => flawed = flawed.or(square),
        }
    }
    let inner = &block[above..block.len() - below];
    match flawed {
        Some(square) => Ok(vec![square]),
        None if may_stack && inner.len() >= 6 && inner.len() > inner[0].shape.width => stacked(inner, around),
        None => Ok(abreast::level(inner)),
    }
}

fn whole<'a>(block: &[Split<'a>], around: &Around) -> Result<Option<Square<'a>>> {
    let square = Table::of(block).map(|table| table.square(around)).transpose()?.flatten();
    // `100 200  300 400` is more likely four numbers than two, and `4 9 2` three than one slip.
    let is_sure = |square: &Square| square.order > 2 && square.slip().is_none();
    Ok(square.filter(|square| block[0].separator != Separator::WideSpace || is_sure(square)))
}

/// Squares of one order, with nothing between them.
fn stacked<'a>(block: &[Split<'a>], around: &Around) -> Result<Squares<'a>> {
    let block = &block[without_titles(block)];
    let width = Table::of(block).map_or(0, |table| table.tight().columns.len());
    // With labels or totals first, since those have to be proved.
    for height in [width + 2, width + 1, width.saturating_sub(1), width.saturating_sub(2), width] {
        if height < 3 || block.len() <= height || !block.len().is_multiple_of(height) {
            continue;
        }
        let parts = block.chunks(height).map(|part| {
            whole(part, around).map(|square| square.filter(|square| square.order > 2)).transpose()
        });
        if let Some(squares) = parts.collect::<Option<Result<_>>>() {
            return squares;
        }
    }
    Ok(Vec::new())
}
