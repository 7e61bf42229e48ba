//! Which rows and columns are the square, and which are titles, labels, totals or padding.

use super::{MAX_ORDER, Reading, cell::Cell};
use crate::{
    error::{Error, Result, at_most},
    square::exact,
};

pub(super) struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    pub cells: Vec<Cell<'a>>,
}

impl Row<'_> {
    fn used(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    fn has_number(&self) -> bool {
        self.cells.iter().any(|cell| cell.number().is_some())
    }

    fn typo(&self) -> Option<Error> {
        let word = self.cells.iter().find(|cell| cell.is_word())?;
        Some(Error::unreadable(self.line, word.text))
    }
}

/// Some of the rows, read in some of the columns.
#[derive(Clone)]
struct Block<'r, 'a> {
    rows: Vec<&'r Row<'a>>,
    columns: Vec<usize>,
    ignored: Vec<String>,
}

pub(super) fn frame(mut rows: Vec<Row>, spaced: bool) -> Result<Reading> {
    let mut ignored = take_word_labels(&mut rows);
    let (above, body, below) = split_notes(&rows);
    let notes = || above.iter().chain(below).filter(|row| row.used() > 0);
    if body.is_empty() {
        let digits = |row: &&Row| row.text.contains(|character: char| character.is_ascii_digit());
        return Err(rows.iter().find(digits).or(rows.first()).and_then(Row::typo).unwrap_or(Error::Empty));
    }

    if let Some(typo) = body.iter().find_map(Row::typo) {
        return Err(two_squares(body).unwrap_or(typo));
    }
    // A row with a typo at the top or the bottom looks like a note. It is one only beside a full square.
    let like_a_row = |row: &&Row| {
        row.cells.len() == body[0].cells.len()
            && 2 * row.cells.iter().filter_map(Cell::number).count() > row.used()
    };
    let edge_typo = above.last().into_iter().chain(below.first()).find(like_a_row).and_then(Row::typo);
    let mut framed = match (find_square(body, spaced), edge_typo) {
        (Some(framed), Some(typo)) if framed.cells.contains(&None) => return Err(typo),
        (Some(framed), _) => framed,
        (None, typo) => return Err(two_squares(body).or(typo).unwrap_or_else(|| not_square(body))),
    };
    at_most("the order", framed.order as u64, MAX_ORDER)?;

    // With the wrong separator, a stray number is all that can be read, and the square is a "note".
    let is_number = |piece: &&str| !piece.is_empty();
    let numbers_in =
        |row: &Row| row.text.split(|character: char| !character.is_ascii_digit()).filter(is_number).count();
    let is_numeric = |row: &&Row| numbers_in(row) > usize::from(row.text.contains(char::is_alphabetic));
    if let Some(typo) = notes().filter(|_| framed.order < 3).find(is_numeric).and_then(Row::typo) {
        return Err(typo);
    }
    let unpadded = |row: &Row| row.text.trim_matches([' ', '\t', ',', ';', '|']).to_owned();
    ignored.extend(notes().map(unpadded));
    framed.ignored.splice(..0, ignored);
    Ok(framed)
}

/// Takes off the first column if most rows of numbers start with a word.
fn take_word_labels(rows: &mut [Row]) -> Vec<String> {
    let is_data = |cells: &[Cell]| {
        cells.iter().filter(|cell| !cell.is_empty()).count() > 1 && !cells.iter().any(Cell::is_word)
    };
    let start = |row: &Row| row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
    let is_labelled = |row: &Row| {
        row.cells.get(start(row)).is_some_and(Cell::is_word) && is_data(&row.cells[start(row) + 1..])
    };
    let labelled = rows.iter().filter(|row| is_labelled(row)).count();
    if labelled < 2 || labelled <= rows.iter().filter(|row| is_data(&row.cells)).count() {
        return Vec::new();
    }
    let labels = rows.iter_mut().filter(|row| is_labelled(row)).map(|row| {
        let position = start(row);
        // It leaves an empty column, as a spreadsheet's padding does.
        std::mem::replace(&mut row.cells[position], Cell::EMPTY).text.to_owned()
    });
    labels.collect()
}

/// Lines above and below the body are notes if they hold words, or are far too short to be rows.
fn split_notes<'r, 'a>(rows: &'r [Row<'a>]) -> (&'r [Row<'a>], &'r [Row<'a>], &'r [Row<'a>]) {
    let wordless = |row: &&Row| !row.cells.iter().any(Cell::is_word);
    let widest = rows.iter().filter(wordless).map(|row| row.cells.len()).max().unwrap_or(0);
    let several = rows.iter().filter(wordless).filter(|row| row.cells.len() == widest).nth(1).is_some();
    // `3` or `3 3` above a square gives its size.
    let is_size = |row: &Row| row.cells.iter().all(|cell| cell.ordinal() == Some(widest as i128));
    let is_short =
        |row: &Row| widest > 2 && (row.cells.len() == 1 || (several && row.cells.len() == 2 && is_size(row)));
    let is_row = |row: &Row| wordless(&row) && !is_short(row);
    // Padding between a title and a second title is no row either.
    let is_filled = |row: &Row| is_row(row) && row.used() > 0;
    let anchor = if rows.iter().any(is_filled) { &is_filled as &dyn Fn(&Row) -> bool } else { &is_row };
    let (Some(first), Some(last)) = (rows.iter().position(anchor), rows.iter().rposition(anchor)) else {
        return (rows, &[], &[]);
    };
    let start = rows[..first].iter().rposition(|row| !is_row(row)).map_or(0, |note| note + 1);
    let end = rows[last..].iter().position(|row| !is_row(row)).map_or(rows.len(), |note| last + note);
    (&rows[..start], &rows[start..end], &rows[end..])
}

/// Tries the readings of the body in the order of their likelihood.
fn find_square(body: &[Row], spaced: bool) -> Option<Reading> {
    let width = body.iter().map(|row| row.cells.len()).max()?;
    let block = |rows, columns| Block { rows, columns, ignored: Vec::new() };
    let mut in_use = vec![false; width];
    for (column, cell) in body.iter().flat_map(|row| row.cells.iter().enumerate()) {
        in_use[column] |= !cell.is_empty();
    }
    let tight = block(
        body.iter().filter(|row| row.used() > 0).collect(),
        (0..width).filter(|&column| in_use[column]).collect(),
    );
    let numbered = block(body.iter().filter(|row| row.has_number()).collect(), (0..width).collect());
    let padded = block(body.iter().collect(), (0..width).collect());

    // A full square amid a spreadsheet's empty cells is that square; a puzzle keeps its empty rows.
    match tight.clone().square() {
        Some(full) if full.order > 2 && full.cells.iter().all(Option::is_some) => Some(full),
        partial => numbered
            .square()
            .or_else(|| padded.without_spare_rows().square())
            .or(partial)
            .or_else(|| tight.flat(spaced)),
    }
}

impl<'a> Block<'_, 'a> {
    fn cell(&self, row: usize, column: usize) -> Cell<'a> {
        self.rows[row].cells.get(self.columns[column]).copied().unwrap_or(Cell::EMPTY)
    }

    fn across(&self, row: usize) -> Vec<Cell<'a>> {
        (0..self.columns.len()).map(|column| self.cell(row, column)).collect()
    }

    fn down(&self, column: usize) -> Vec<Cell<'a>> {
        (0..self.rows.len()).map(|row| self.cell(row, column)).collect()
    }

    /// Empty rows at one end only, beyond those that the square needs, are padding.
    fn without_spare_rows(mut self) -> Self {
        let spare = self.rows.len().saturating_sub(self.columns.len());
        let leading = self.rows.iter().take_while(|row| row.used() == 0).count();
        let trailing = self.rows.iter().rev().take_while(|row| row.used() == 0).count();
        if leading == 0 && trailing >= spare {
            self.rows.truncate(self.columns.len());
        } else if trailing == 0 && leading >= spare {
            self.rows.drain(..spare);
        }
        self
    }

    fn set_aside(&mut self, cells: &[Cell]) {
        let texts: Vec<_> = cells.iter().map(|cell| cell.text).filter(|text| !text.is_empty()).collect();
        self.ignored.push(texts.join(" "));
    }

    /// The square that is left when labels and totals are set aside, if there is one.
    fn square(self) -> Option<Reading> {
        let (height, width) = (self.rows.len(), self.columns.len());
        if height == 0 || width == 0 || height.abs_diff(width) > 2 {
            return None;
        }
        // Set aside as much as can be justified: top, left, bottom, right.
        let choices = (0..16_u8).rev().map(|bits| [8, 4, 2, 1].map(|bit| bits & bit != 0));
        let fitting = choices.filter(|&[top, left, bottom, right]| {
            let order = height.saturating_sub(usize::from(top) + usize::from(bottom));
            let smallest = match (top || left, bottom || right) {
                (false, false) => 1,
                (true, false) => 2,
                (_, true) => 3,
            };
            order >= smallest && order + usize::from(left) + usize::from(right) == width
        });
        fitting.into_iter().find_map(|sides| self.clone().trimmed(sides))
    }

    fn trimmed(mut self, [top, left, bottom, right]: [bool; 4]) -> Option<Reading> {
        if top {
            let mut header: Vec<_> = self.rows[0].cells.clone();
            // A full square of numbers stands as it is, so two labels need a corner that is no number.
            let cornered = left && self.rows[0].cells.len() == self.rows[1].cells.len();
            if cornered && self.cell(0, 0).number().is_some() && self.rows.len() == self.columns.len() {
                return None;
            }
            header.drain(..if cornered { self.columns[0] + 1 } else { 0 }.min(header.len()));
            header.retain(|cell| !cell.is_empty());
            let count = self.columns.len() - usize::from(left) - usize::from(right);
            (header.len() >= count && counts_up(&header[..count])).then_some(())?;
            self.set_aside(&header);
            self.rows.remove(0);
        }
        let order = self.rows.len() - usize::from(bottom);
        if left {
            let labels = self.down(0);
            counts_up(&labels[..order]).then_some(())?;
            self.set_aside(&labels);
            self.columns.remove(0);
        }
        if bottom {
            (0..order).all(|column| ends_in_total(&self.down(column))).then_some(())?;
            self.set_aside(&self.across(order));
            self.rows.pop();
        }
        if right {
            (0..order).all(|row| ends_in_total(&self.across(row))).then_some(())?;
            self.set_aside(&self.down(order));
            self.columns.pop();
        }
        // A row that stops short has lost a number; it has no blank.
        let last = *self.columns.last()?;
        self.rows.iter().all(|row| row.cells.len() > last || row.used() == 0).then_some(())?;
        let cells: Vec<_> = (0..order).flat_map(|row| self.across(row)).collect();
        Some(reading(order, &cells, self.ignored))
    }

    /// All the cells in one line, or one to a line, perhaps after the order.
    fn flat(mut self, spaced: bool) -> Option<Reading> {
        let mut cells = match (self.rows.len(), self.columns.len()) {
            (1, _) => self.across(0),
            // With commas, the lines are rows of three-digit numbers, not numbers in thousands.
            (_, 1) if spaced && !self.rows.iter().any(|row| row.text.contains(',')) => self.down(0),
            _ => return None,
        };
        let order = cells.len().isqrt();
        if order > 2 && cells.len() == order * order + 1 && cells[0].ordinal() == Some(order as i128) {
            self.set_aside(&[cells.remove(0)]);
        }
        (cells.len() == order * order).then(|| reading(order, &cells, self.ignored))
    }
}

fn counts_up(labels: &[Cell]) -> bool {
    [0, 1].into_iter().any(|first| (first..).zip(labels).all(|(place, label)| label.ordinal() == Some(place)))
}

fn ends_in_total(line: &[Cell]) -> bool {
    let total = || {
        let numbers: Vec<_> = line.iter().map(Cell::number).collect::<Option<_>>()?;
        let scale = exact::common_scale(numbers.iter()).ok()?;
        let mut values = numbers.iter().rev().map(|number| exact::scaled(number, scale).ok());
        let last = values.next()??;
        values.try_fold(last, |rest, value| rest.checked_sub(value?))
    };
    total() == Some(0)
}

/// Several squares, one below another, perhaps with words between them.
fn two_squares(body: &[Row]) -> Option<Error> {
    let is_plain = |row: &&Row| row.has_number() && row.typo().is_none();
    let rows: Vec<_> = body.iter().filter(is_plain).collect();
    let order = rows.first()?.used();
    let stacked = order > 2
        && rows.len() > order
        && rows.len() % order == 0
        && rows.iter().all(|row| row.used() == order);
    stacked.then(|| Error::TwoSquares { line: rows[order].line })
}

/// Blames the first row whose length is not the commonest, or else the number of rows.
fn not_square(body: &[Row]) -> Error {
    let rows: Vec<_> = body.iter().filter(|row| row.used() > 0).collect();
    let rows = if rows.is_empty() { body.iter().collect() } else { rows };
    let mut lengths: Vec<_> = rows.iter().map(|row| row.cells.len()).collect();
    lengths.sort_unstable();
    let usual = lengths[lengths.len() / 2];
    let odd = rows.iter().find(|row| row.cells.len() != usual).unwrap_or(&rows[rows.len() - 1]);
    let needed = if odd.cells.len() == usual { rows.len() } else { usual };
    Error::NotSquare { line: odd.line, cells: odd.cells.len(), needed, rows: rows.len() }
}

pub(super) fn reading(order: usize, cells: &[Cell], ignored: Vec<String>) -> Reading {
    let typed = cells.iter().filter(|_| order <= super::MAX_TYPED_ORDER).map(|cell| cell.text.to_owned());
    Reading { order, cells: cells.iter().map(Cell::number).collect(), typed: typed.collect(), ignored }
}
