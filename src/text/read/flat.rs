//! Squares that are written out in one row, or with one cell to a row.

use std::ops::Range;

use super::{
    cell::Cell,
    fault,
    row::Row,
    separator::Separator,
    split::Split,
    square::{Square, joined},
    words::{is_slip, numbers_in},
};
use crate::{
    error::{Result, at_most},
    text::MAX_ORDER,
};

pub(super) fn in_row<'a>(row: &'a Row<'a>) -> Result<Option<Square<'a>>> {
    for separator in Separator::ALL
        .into_iter()
        .filter(|&separator| row.takes(separator) && separator != Separator::WideSpace)
    {
        let split = Split::new(row, separator);
        let shape = split.shape;
        // With its empty cells, and failing that without them.
        let counts = [shape.stop.unwrap_or(shape.width) - shape.lead, shape.filled];
        let Some(&count) = counts
            .iter()
            .find(|&&count| order_of(count).is_some_and(|order| order > 2 || count == shape.filled.max(1)))
        else {
            continue;
        };
        at_most("the order", count.isqrt() as u64, MAX_ORDER)?;
        let (before, rest) = split.cells().split_at(shape.lead);
        let (cells, after) = rest.split_at(counts[0]);
        let is_beside_cells = before.iter().chain(after).any(is_slip)
            || (count < 9
                && (after.iter().any(Cell::is_number) || numbers_in(row.label) + numbers_in(row.tail) > 2));
        if is_beside_cells
            || (count == 1 && shape.lead + shape.words > 0)
            || (shape.filled == 0 && shape.width > 1)
        {
            continue;
        }
        if separator == Separator::Sign(b',') && count > 1 && Cell::new(row.body).is_number() {
            return Err(fault::two_readings(row.line, row.body.trim()));
        }
        let cells: Vec<_> =
            cells.iter().copied().filter(|cell| count == counts[0] || !cell.is_empty()).collect();
        let aside = [before, after].map(|words| joined(words.iter().copied())).to_vec();
        if let Some(square) =
            square(cells, row.index..row.index + 1, aside).filter(|square| square.order.pow(2) + 1 >= count)
        {
            return Ok(Some(square));
        }
    }
    Ok(None)
}

/// `lone` are rows that follow each other, with one cell each.
pub(super) fn in_column<'a>(lone: &[Split<'a>]) -> Option<Square<'a>> {
    let rows = lone.first()?.row.index..lone.last()?.row.index + 1;
    let cells = lone.iter().map(|split| split.cell(split.shape.first));
    square(cells.collect(), rows, Vec::new())
}

/// One more cell than a square has may be its order.
fn order_of(count: usize) -> Option<usize> {
    let order = count.isqrt();
    (order > 0 && (count == order * order || (order > 2 && count == order * order + 1))).then_some(order)
}

fn square<'a>(mut cells: Vec<Cell<'a>>, rows: Range<usize>, mut aside: Vec<String>) -> Option<Square<'a>> {
    let order = order_of(cells.len())?;
    if cells.len() > order * order {
        let size = cells.remove(0);
        (size.ordinal() == Some(order as i128)).then_some(())?;
        aside.push(size.bare().into_owned());
    }
    aside.retain(|text| !text.is_empty());
    Some(Square { order, cells, rows, aside, has_totals: false })
}
