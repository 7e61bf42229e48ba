//! Reads a square with each separator that the text holds. They must not disagree.

use super::{
    Entry, MAX_ORDER, Reading,
    cell::{self, Cell},
    frame::{Row, frame},
    source::{Source, normalize},
};
use crate::{
    error::{Error, Result, at_most},
    square::exact::{Number, is_grouped},
};

const MAX_BYTES: u64 = 128 << 20;
/// A square of the largest order, with labels and totals around it.
const MAX_CELLS: u64 = (MAX_ORDER + 10).pow(2);
/// The surest first. A space stands for any white space.
const SEPARATORS: [char; 6] = ['&', '|', '\t', ';', ',', ' '];

pub(crate) fn read(text: &str) -> Result<Reading> {
    at_most("the number of bytes", text.len() as u64, MAX_BYTES)?;
    let text = normalize(text)?;
    let source = Source::of(&text)?;

    let mut found: Option<Reading> = None;
    let mut failure: Option<(usize, Error)> = None;
    for separator in SEPARATORS {
        // A later separator would lose the blanks, and can rival only a square that fits in one number.
        let settled = found.as_ref().is_some_and(|framed| framed.order > 3 || framed.cells.contains(&None));
        if settled || (separator != ' ' && !source.rows.iter().any(|row| row.text.contains(separator))) {
            continue;
        }
        let rows = split_rows(&source, separator)?;
        let numbers = rows.iter().flat_map(|row| &row.cells).filter_map(Cell::number).count();
        let line = rows.iter().find(|row| row.text.contains(',')).map_or(1, |row| row.line);
        let doubt = doubtful_point(&rows).map(|line| Error::TwoReadings { line });
        match (frame(rows, separator == ' ').and_then(|framed| doubt.map_or(Ok(framed), Err)), &found) {
            (Ok(framed), None) => found = Some(framed),
            (Ok(framed), Some(other)) if framed.cells != other.cells => {
                return Err(Error::TwoReadings { line });
            }
            // The separator that finds the most numbers knows best what is wrong.
            (Err(error), _) if failure.as_ref().is_none_or(|(most, _)| numbers > *most) => {
                failure = Some((numbers, error))
            }
            _ => {}
        }
    }

    let Some(Reading { order, mut cells, typed, ignored }) = found else {
        return Err(failure.map_or(Error::Empty, |(_, error)| error));
    };
    if source.by_columns {
        cells = (0..cells.len()).map(|index| cells[index % order * order + index / order]).collect();
    }
    Ok(Reading { order, cells, typed, ignored: [source.notes, ignored].concat() })
}

/// The line of a number like `2.000`, in a text whose other numbers suggest that points group thousands.
fn doubtful_point(rows: &[Row]) -> Option<usize> {
    let numbers = || {
        rows.iter()
            .flat_map(|row| row.cells.iter().filter_map(|cell| Some((row.line, cell.text, cell.number()?))))
    };
    let (line, ..) = numbers().find(|(_, text, _)| {
        text.matches('.').count() == 1 && is_grouped(text.trim_start_matches('-'), &['.'])
    })?;
    let has_decimal_comma =
        |text: &str, number: Number| !number.is_integer() && text.rfind(',') > text.rfind('.');
    numbers()
        .any(|(_, text, number)| has_decimal_comma(text, number) || text.matches('.').count() > 1)
        .then_some(line)
}

fn split_rows<'a>(source: &'a Source, separator: char) -> Result<Vec<Row<'a>>> {
    // Counted first, so that too much is refused before anything is stored.
    let pieces = source.rows.iter().flat_map(|row| cell::split(&row.text, separator));
    at_most("the number of cells", pieces.take(MAX_CELLS as usize + 1).count() as u64, MAX_CELLS)?;
    let rows = source.rows.iter().map(|row| {
        let cells = cell::split(&row.text, separator).map(Cell::new).collect::<Result<_>>()?;
        Ok(Row { line: row.line, text: &row.text, cells })
    });
    rows.collect()
}

/// Reads a grid whose cells are already apart. Nothing in it is taken for a label or a total.
pub(crate) fn read_cells<'a>(lengths: &[u32], texts: impl Iterator<Item = &'a str>) -> Result<Reading> {
    let order = lengths.len();
    at_most("the order", order as u64, MAX_ORDER)?;
    if lengths.iter().all(|&length| length == 0) {
        return Err(Error::Empty);
    }
    if let Some((line, &length)) = (1..).zip(lengths).find(|&(_, &length)| length as usize != order) {
        return Err(Error::NotSquare { line, cells: length as usize, needed: order, rows: order });
    }
    let plain: Vec<String> = texts.map(|text| text.chars().map(super::characters::plain).collect()).collect();
    let cells = plain.iter().enumerate().map(|(index, text)| {
        let cell = Cell::new(text)?;
        if cell.is_word() { Err(Error::unreadable(index / order + 1, text)) } else { Ok(cell) }
    });
    Ok(super::frame::reading(order, &cells.collect::<Result<Vec<_>>>()?, Vec::new()))
}

/// Every square of a text, in order.
pub(crate) fn read_each(text: &str) -> Result<Vec<Entry>> {
    Ok(vec![Entry { title: None, line: 1, reading: Ok(read(text)?) }])
}

/// One number, as a cell is read. A blank is no number.
pub(crate) fn read_number(text: &str) -> Result<Number> {
    let plain = normalize(text)?;
    Cell::new(&plain)?.number().ok_or_else(|| Error::unreadable(1, text))
}

/// A plain list of numbers, each with its text as typed.
pub(crate) fn read_numbers(text: &str) -> Result<Vec<(Number, String)>> {
    cell::atoms(&normalize(text)?).map(|atom| Ok((read_number(atom)?, atom.to_owned()))).collect()
}
