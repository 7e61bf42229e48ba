//! A square that has been found in a text. Its cells are still text.

use std::ops::Range;

use super::{
    cell::{Cell, Kind},
    layout::Layout,
    split::Split,
    table::{Line, Table},
    words::is_slip,
};

pub(super) struct Square<'a> {
    pub order: usize,
    /// In reading order.
    pub cells: Vec<Cell<'a>>,
    /// The text's rows that it takes up, with its labels and totals.
    pub rows: Range<usize>,
    /// What those rows hold besides the cells.
    pub aside: Vec<String>,
    /// Totals stand at the ends of its rows.
    pub has_totals: bool,
}

impl<'a> Square<'a> {
    /// These rows and columns of a table.
    pub fn of(table: &Table<'_, 'a>, rows: Range<usize>, columns: Range<usize>) -> Self {
        let (lines, kept) = (&table.lines[rows.clone()], &table.columns[columns.clone()]);
        let (first, last) = (table.columns[0], table.columns[table.columns.len() - 1]);
        let mut cells = Vec::with_capacity(lines.len() * kept.len());
        let (mut row, mut aside) = (Vec::new(), Vec::new());
        for &Line { split, start } in lines {
            // Not `split.cells()`, which would keep a second copy of a large square.
            row.clear();
            split.append_to(&mut row);
            row.resize(row.len().max(start + last + 1), Cell::ABSENT);
            cells.extend(kept.iter().map(|column| row[start + column]));
            aside.extend(
                [&row[..start + first], &row[start + last + 1..]].map(|words| joined(words.iter().copied())),
            );
        }

        let is_kept = |split: &&Split| {
            lines.binary_search_by_key(&split.row.index, |line| line.split.row.index).is_ok()
        };
        let others = table.block.iter().filter(|split| !is_kept(split));
        let (above, below): (Vec<_>, Vec<_>) =
            others.partition(|split| split.row.index < lines[0].split.row.index);
        let across = |split: &Split<'a>| joined(split.cells().iter().copied());
        let down = |column| joined(rows.clone().map(|row| table.cell(row, column)));
        aside.extend(above.into_iter().map(across).chain((0..columns.start).map(down)));
        aside.extend(below.into_iter().map(across).chain((columns.end..table.columns.len()).map(down)));
        aside.retain(|text| !text.is_empty());

        let has_tail = |line: &Line| !line.split.row.tail.is_empty() || line.split.shape.stop.is_some();
        let has_totals = columns.end < table.columns.len() || lines.iter().all(has_tail);
        let rows = table.block[0].row.index..table.block[table.block.len() - 1].row.index + 1;
        Self { order: lines.len(), cells, rows, aside, has_totals }
    }

    /// R lists a matrix column by column.
    pub fn turn_into_rows(&mut self, layout: &Layout) {
        if layout.rows[self.rows.start].by_columns {
            let order = self.order;
            self.cells =
                (0..order * order).map(|index| self.cells[index % order * order + index / order]).collect();
        }
    }

    pub fn is_full(&self) -> bool {
        self.cells.iter().all(|cell| !matches!(cell.kind, Kind::Empty | Kind::Blank))
    }

    /// The cell that cannot be read, if there is one.
    pub fn slip(&self) -> Option<&Cell<'a>> {
        let words = || self.cells.iter().filter(|cell| cell.is_word());
        words().next().map(|first| words().find(|word| is_slip(word)).unwrap_or(first))
    }

    /// The sum of a row of whole numbers.
    pub fn row_sum(&self, row: usize) -> Option<i128> {
        whole_sum(self.cells[row * self.order..][..self.order].iter())
    }

    /// Whether a row of the text ends with the sums of its rows, or of its columns.
    pub fn is_summed_by(&self, split: &Split) -> bool {
        let order = self.order;
        let printed = || split.numbers().skip(split.shape.numbers - order).map(Cell::ordinal);
        let column_sum = |column| whole_sum(self.cells.iter().skip(column).step_by(order));
        let are = |sum: &dyn Fn(usize) -> Option<i128>| {
            printed().enumerate().all(|(line, printed)| printed.is_some() && printed == sum(line))
        };
        order > 2
            && (order..order + 2).contains(&split.shape.numbers)
            && (are(&|row| self.row_sum(row)) || are(&column_sum))
    }
}

fn whole_sum<'c>(cells: impl Iterator<Item = &'c Cell<'c>>) -> Option<i128> {
    cells.map(|cell| (cell.kind == Kind::Whole).then(|| i128::from(cell.whole()))).sum()
}

pub(super) fn joined<'a>(cells: impl Iterator<Item = Cell<'a>>) -> String {
    cells.filter(|cell| !cell.is_empty()).map(|cell| cell.bare()).collect::<Vec<_>>().join(" ")
}
