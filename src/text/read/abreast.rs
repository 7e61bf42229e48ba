//! Squares that stand side by side.

use super::{cell::Cell, separator::Separator, split::Split, square::Square, table::Table};

/// Squares of one order.
pub(super) fn level<'a>(block: &[Split<'a>]) -> Vec<Square<'a>> {
    let Some(table) = Table::of(block).map(|table| table.tight()).filter(has_aisles) else {
        return Vec::new();
    };
    let order = table.lines.len();
    let cells =
        |start| (0..order * order).map(|index| table.cell(index / order, start + index % order)).collect();
    let Square { mut aside, rows, .. } = Square::of(&table, 0..order, 0..table.columns.len());
    let square = |start| Square {
        order,
        cells: cells(start),
        rows: rows.clone(),
        aside: std::mem::take(&mut aside),
        has_totals: false,
    };
    (0..table.columns.len()).step_by(order).map(square).collect()
}

/// Squares of several orders, with their first rows in one line and only spaces between their cells.
pub(super) fn stepped<'a>(group: &[Split<'a>]) -> Option<Vec<Square<'a>>> {
    let lines: Vec<_> = group.iter().map(|split| Split::new(split.row, Separator::Space)).collect();
    let [first, _, third, .., last] = &lines[..] else { return None };
    let width = first.shape.width;
    let is_cells_alone =
        |line: &Split| line.shape.filled == line.shape.width && line.row.body == line.row.whole;
    (lines.iter().all(is_cells_alone) && lines[1].shape.width == width && third.shape.width == width)
        .then_some(())?;
    (last.shape.width < width).then_some(())?;

    let gap = |column: usize| {
        spaces_between(lines[..3].iter().map(|line| [column - 1, column].map(|at| line.cell(at))))
    };
    // Every square adds its order to the first line, and leaves it where the lines get shorter.
    let widths: Vec<_> = lines.iter().map(|line| line.shape.width).chain([0]).collect();
    let count: usize =
        (1..widths.len()).map(|order| widths[order - 1].saturating_sub(widths[order]) / order).sum();
    let mut gaps: Vec<_> = (1..width).map(gap).collect();
    gaps.sort_unstable();
    let within = *gaps.iter().rev().nth(count.checked_sub(1)?)?;
    let bounds: Vec<_> = (0..=width).filter(|&column| column % width == 0 || gap(column) > within).collect();
    let rows = first.row.index..last.row.index + 1;
    let square =
        |order| Square { order, cells: Vec::new(), rows: rows.clone(), aside: Vec::new(), has_totals: false };
    let mut squares: Vec<_> = bounds.windows(2).map(|pair| square(pair[1] - pair[0])).collect();
    for (row, line) in lines.iter().enumerate() {
        let mut rest = line.cells();
        for square in squares.iter_mut().filter(|square| square.order > row) {
            square.cells.extend(rest.split_off(..square.order)?);
        }
        rest.is_empty().then_some(())?;
    }
    squares.iter().all(|square| (3..=lines.len()).contains(&square.order)).then_some(squares)
}

/// Whether its columns stand furthest apart just where that would part it into squares.
fn has_aisles(table: &Table) -> bool {
    let (height, width) = (table.lines.len(), table.columns.len());
    if height < 3 || width < 2 * height || !width.is_multiple_of(height) {
        return false;
    }
    let distance = |column: usize| match table.block[0].separator.keeps_columns() {
        true => table.columns[column] - table.columns[column - 1],
        false => spaces_between((0..height).map(|row| [column - 1, column].map(|at| table.cell(row, at)))),
    };
    let within = (1..width).filter(|column| !column.is_multiple_of(height)).map(distance).max();
    (height..width).step_by(height).all(|column| Some(distance(column)) > within)
}

/// How near two columns come, in twos: right-aligned numbers stand a space further apart when they are short.
fn spaces_between<'a>(neighbours: impl Iterator<Item = [Cell<'a>; 2]>) -> usize {
    let between = |[left, right]: [Cell; 2]| {
        right.text.as_ptr().addr().saturating_sub(left.text.as_ptr().addr() + left.text.len())
    };
    neighbours.map(between).min().unwrap_or(0).div_ceil(2)
}
