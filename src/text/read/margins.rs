//! Which first row and column of a table are labels, and which last ones are totals.

use std::ops::Range;

use super::{
    cell::Cell,
    notation::Comma,
    row::Row,
    split::Split,
    square::Square,
    table::{Line, Table},
    titles::takes_a_title,
    words::names_totals,
};
use crate::{
    error::{Result, at_most},
    square::exact::{self, Number},
    text::MAX_ORDER,
};

/// All the rows of the text, for those just above and below a table.
pub(super) struct Around<'a>(pub &'a [Row<'a>]);

/// The square that is left when labels and totals are set aside, if there is one.
pub(super) fn square<'a>(table: &Table<'_, 'a>, around: &Around) -> Result<Option<Square<'a>>> {
    let (height, width) = (table.lines.len(), table.columns.len());
    if height < 2 || width < 2 || height.abs_diff(width) > 2 {
        return Ok(None);
    }
    // Set aside as much as can be justified: top, left, bottom, right.
    for [top, left, bottom, right] in
        (0..16_u8).rev().map(|bits| [8, 4, 2, 1].map(|bit| usize::from(bits & bit != 0)))
    {
        let cut = Cut { table, rows: top..height - bottom, columns: left..width - right };
        let order = cut.rows.len();
        let least = if bottom + right > 0 { 3 } else { 2 };
        if order >= least
            && order == cut.columns.len()
            && cut.has_labels()
            && cut.has_totals(around)
            && !takes_a_title(table, cut.rows.clone(), cut.columns.clone())
        {
            at_most("the order", order as u64, MAX_ORDER)?;
            return Ok(Some(Square::of(table, cut.rows, cut.columns)));
        }
    }
    Ok(None)
}

/// 0, 1, 2 …; 1, 2, 3 …; or A, B, C ….
pub(super) fn counts_up<'a>(labels: impl Iterator<Item = Cell<'a>> + Clone) -> bool {
    let kind = labels.clone().next().map(|first| first.is_number());
    [0, 1].into_iter().any(|first| {
        (first..)
            .zip(labels.clone())
            .all(|(place, label)| label.ordinal() == Some(place) && Some(label.is_number()) == kind)
    })
}

/// The rows and columns of a table that might be its square.
struct Cut<'t, 's, 'a> {
    table: &'t Table<'s, 'a>,
    rows: Range<usize>,
    columns: Range<usize>,
}

/// The last row or the last column.
#[derive(Clone, Copy)]
enum Side {
    Bottom,
    Right,
}

use Side::*;

impl<'a> Cut<'_, '_, 'a> {
    fn has(&self, side: Side) -> bool {
        match side {
            Bottom => self.rows.end < self.table.lines.len(),
            Right => self.columns.end < self.table.columns.len(),
        }
    }

    /// The cell of a column or a row that runs towards `side`. Its last is the total.
    fn along(&self, side: Side, line: usize, place: usize) -> Cell<'a> {
        let (row, column) = if matches!(side, Bottom) { (place, line) } else { (line, place) };
        self.table.cell(self.rows.start + row, self.columns.start + column)
    }

    fn totals(&self, side: Side) -> impl Iterator<Item = Cell<'a>> + Clone {
        (0..self.rows.len()).map(move |line| self.along(side, line, self.rows.len()))
    }

    fn has_labels(&self) -> bool {
        let (table, top, left) = (self.table, self.rows.start == 1, self.columns.start == 1);
        let header = (self.columns.start..table.columns.len()).map(|column| table.cell(0, column));
        let header = header.filter(|cell| !cell.is_empty()).take(self.rows.len());
        let labels = self.rows.clone().map(|row| table.cell(row, 0));
        // A full square of numbers stands as it is, so two labels need a corner that is no number.
        let stands = top && left && table.lines.len() == table.columns.len() && table.cell(0, 0).is_number();
        // The corner beside the totals may hold a diagonal's, with nothing above it.
        let is_corner = || self.has(Bottom) && labels.clone().all(|label| label.is_empty());
        // Other letters are a row of blanks, where that makes a square.
        let is_lettered = || {
            header.clone().all(|cell| !cell.is_number() && cell.ordinal().is_some())
                && (table.lines.len() != table.columns.len() || (left && table.cell(0, 0).is_empty()))
        };
        // `1 2 3 6` is a row with its total.
        let has_own_total = || {
            let sum = header.clone().filter(Cell::is_number).filter_map(|cell| cell.ordinal()).sum();
            self.has(Right)
                && table
                    .cell(0, self.columns.end)
                    .value()
                    .is_some_and(|total| total == Number::from_integer(sum))
        };
        !stands
            && (!top
                || ((counts_up(header.clone()) || is_lettered())
                    && header.clone().count() == self.rows.len()
                    && !has_own_total()))
            && (!left || counts_up(labels.clone()) || is_corner())
    }

    fn has_totals(&self, around: &Around) -> bool {
        let marked = [self.is_ruled_off(), self.has_totals_heading(around)];
        // Where one side has totals for sure, the other needs less proof.
        let likely = |side| {
            self.are_sums(&[side]) || self.mostly_agree(side) || self.totals(side).all(|cell| cell.is_empty())
        };
        let proven = |sides: &[Side]| self.are_sums(sides) || self.repeat(sides);
        match ([self.has(Bottom), self.has(Right)], marked) {
            ([false, _], [true, _]) | ([_, false], [_, true]) => false,
            (sides, marked) if sides == marked => true,
            ([true, true], [true, _]) => likely(Right),
            ([true, true], [_, true]) => likely(Bottom),
            // The right side first: one row can disprove it, where a column would have every row split.
            ([true, true], _) => {
                proven(&[Right, Bottom])
                    || (self.totals(Right).all(|cell| cell.is_empty()) && proven(&[Bottom]))
            }
            ([true, _], _) => proven(&[Bottom]) || (self.has_tails() && self.mostly_agree(Bottom)),
            _ => proven(&[Right]) || (self.has_totals_below(around) && self.mostly_agree(Right)),
        }
    }

    /// Whether a rule parts the last row, and no other, from the rest.
    fn is_ruled_off(&self) -> bool {
        let rules = self.table.lines[self.rows.start + 1..].iter().map(|line| line.split.row.parting.rule);
        rules.len() > 1 && rules.rev().enumerate().all(|(place, rule)| rule == (place == 0))
    }

    fn has_totals_heading(&self, around: &Around) -> bool {
        let Line { split: first, .. } = self.table.lines[0];
        let last = self.table.columns[self.table.columns.len() - 1];
        let is_heading = |split: &Split| {
            let cell = split.cell(last);
            cell.is_word() && split.shape.width == first.shape.width && names_totals(cell.text)
        };
        let above = around.0[..first.row.index]
            .last()
            .filter(|above| !first.row.parting.edge && above.takes(first.separator));
        first.row.ruled_off
            || (first.separator.keeps_columns()
                && (is_heading(first)
                    || above.is_some_and(|above| is_heading(&Split::new(above, first.separator)))))
    }

    fn has_tails(&self) -> bool {
        let has_tail = |line: &Line| !line.split.row.tail.is_empty() || line.split.shape.stop.is_some();
        self.table.lines[self.rows.clone()].iter().all(has_tail)
    }

    fn has_totals_below(&self, around: &Around) -> bool {
        let last = self.table.lines[self.table.lines.len() - 1].split.row;
        around.0.get(last.index + 1).is_some_and(|row| {
            let below = Split::best(row);
            below.shape.numbers >= self.rows.len()
                && (row.parting.rule || below.is_labelled_totals() || below.repeats())
        })
    }

    /// Whether a line has a blank, and whether the rest of it adds up to its total.
    fn adds_up(&self, side: Side, line: usize, comma: Comma) -> Option<(bool, bool)> {
        let cells = (0..=self.rows.len()).rev().map(|place| self.along(side, line, place).number(comma).ok());
        let numbers: Vec<Option<Number>> = cells.collect::<Option<_>>()?;
        let scale = exact::common_scale(numbers.iter().flatten().copied()).ok()?;
        let total = exact::scaled(&numbers[0]?, scale).ok()?;
        let rest = numbers[1..]
            .iter()
            .flatten()
            .try_fold(total, |rest, number| rest.checked_sub(exact::scaled(number, scale).ok()?))?;
        Some((numbers.contains(&None), rest == 0))
    }

    /// A line with a blank may have any total, if enough full ones have theirs.
    fn are_sums(&self, sides: &[Side]) -> bool {
        let lines = || sides.iter().flat_map(|&side| (0..self.rows.len()).map(move |line| (side, line)));
        let is_nothing = |cell: Cell| cell.value().is_none_or(|value| value == 0.into());
        let fit = |comma| {
            let (mut full, mut all_add_up) = (0, true);
            for (side, line) in lines() {
                let (has_blank, adds_up) =
                    self.adds_up(side, line, comma).filter(|&(blank, right)| blank || right)?;
                full += usize::from(!has_blank);
                all_add_up &= adds_up;
            }
            (all_add_up || full >= 2).then_some(())
        };
        (fit(Comma::Thousands).or_else(|| fit(Comma::Decimal))).is_some() && !self.cells().all(is_nothing)
    }

    /// All one number, not 0, that the square lacks.
    fn repeat(&self, sides: &[Side]) -> bool {
        let total = self.along(sides[0], 0, self.rows.len()).value().filter(|&total| total != 0.into());
        // The first cell is looked at first, so that a square of one number is not split row by row.
        total.is_some()
            && self.along(sides[0], 0, 0).value() != total
            && sides.iter().all(|&side| self.totals(side).all(|cell| cell.value() == total))
            && self.cells().all(|cell| cell.value() != total)
    }

    fn mostly_agree(&self, side: Side) -> bool {
        let order = self.rows.len();
        let mut totals: Vec<_> = self.totals(side).filter(Cell::is_number).map(|cell| cell.text).collect();
        totals.sort_unstable();
        let lines: Vec<_> =
            (0..order).filter_map(|line| self.adds_up(side, line, Comma::Thousands)).collect();
        totals.chunk_by(|a, b| a == b).any(|same| 2 * same.len() > order)
            || 2 * lines.iter().filter(|&&(_, adds_up)| adds_up).count() > order
            || (lines.len() == order && lines.iter().all(|&(has_blank, adds_up)| has_blank || adds_up))
    }

    fn cells(&self) -> impl Iterator<Item = Cell<'a>> {
        self.rows
            .clone()
            .flat_map(move |row| self.columns.clone().map(move |column| self.table.cell(row, column)))
    }
}
