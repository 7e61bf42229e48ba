//! Squares as text.

use std::{fmt::Write, str::FromStr};

use crate::error::{Error, Result};

/// A way to write a square as text. Every row ends with a newline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Numbers between single spaces. A blank is `_`.
    Text,
    /// Numbers right-aligned in columns of one width. A blank is `_`.
    Aligned,
    /// Numbers between commas. A blank is an empty cell.
    Csv,
    /// Numbers between tabs, as spreadsheets copy and paste them. A blank is an empty cell.
    Tsv,
}

impl Format {
    const NAMED: [(&str, Self); 4] =
        [("text", Self::Text), ("aligned", Self::Aligned), ("csv", Self::Csv), ("tsv", Self::Tsv)];

    /// `rows` is called twice where the columns must be measured first.
    pub(crate) fn write<Rows, Row>(self, rows: impl Fn() -> Rows) -> String
    where
        Rows: Iterator<Item = Row>,
        Row: Iterator<Item = Option<i64>>,
    {
        let (separator, blank, width) = match self {
            Self::Text => (" ", "_", 0),
            Self::Aligned => (" ", "_", rows().flatten().flatten().map(width).max().unwrap_or(0)),
            Self::Csv => (",", "", 0),
            Self::Tsv => ("\t", "", 0),
        };
        let mut text = String::new();
        for row in rows() {
            for (column, cell) in row.enumerate() {
                let separator = if column == 0 { "" } else { separator };
                // Writing to a `String` cannot fail.
                let _ = match cell {
                    Some(value) => write!(text, "{separator}{value:>width$}"),
                    None => write!(text, "{separator}{blank:>width$}"),
                };
            }
            text.push('\n');
        }
        text
    }
}

fn width(value: i64) -> usize {
    let digits = value.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
    digits as usize + usize::from(value < 0)
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let found = Self::NAMED.iter().find(|(known, _)| *known == name);
        let unknown = || Error::not_one_of("format", &Self::NAMED.map(|(name, _)| name));
        found.map(|&(_, format)| format).ok_or_else(unknown)
    }
}
