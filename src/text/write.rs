//! Writing a square.

use std::{fmt::Write, str::FromStr};

use crate::error::{Error, Result};

/// A way to write a square as text. The text ends with a newline.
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
    /// An array of rows. A blank is `null`.
    Json,
    /// A table under an empty header. A blank is an empty cell.
    Markdown,
    /// A ruled `tabular`, which needs no package. A blank is an empty cell.
    Latex,
    /// A matrix literal, for Octave too. A blank is `NaN`.
    Matlab,
}

/// How a format dresses the grid, each row and each cell.
#[derive(Default)]
struct Dress {
    head: String,
    row_start: &'static str,
    separator: &'static str,
    row_end: &'static str,
    between_rows: &'static str,
    tail: &'static str,
    blank: &'static str,
    /// Around a negative number.
    negative: &'static str,
    width: usize,
}

impl Format {
    const NAMED: [(&str, Self); 8] = [
        ("text", Self::Text),
        ("aligned", Self::Aligned),
        ("csv", Self::Csv),
        ("tsv", Self::Tsv),
        ("json", Self::Json),
        ("markdown", Self::Markdown),
        ("latex", Self::Latex),
        ("matlab", Self::Matlab),
    ];

    fn dress(self, order: usize, widest: impl Fn() -> usize) -> Dress {
        let plain = Dress { between_rows: "\n", ..Dress::default() };
        match self {
            Self::Text => Dress { separator: " ", blank: "_", ..plain },
            Self::Aligned => Dress { separator: " ", blank: "_", width: widest(), ..plain },
            // Without the quotes, a lone blank would be an empty file.
            Self::Csv => Dress { separator: ",", blank: if order == 1 { "\"\"" } else { "" }, ..plain },
            Self::Tsv => Dress { separator: "\t", blank: if order == 1 { "\"\"" } else { "" }, ..plain },
            Self::Json => Dress {
                head: "[".into(),
                row_start: "[",
                separator: ", ",
                row_end: "]",
                between_rows: ",\n ",
                tail: "]",
                blank: "null",
                ..plain
            },
            Self::Markdown => Dress {
                head: format!("|{}\n|{}\n", "   |".repeat(order), "--:|".repeat(order)),
                row_start: "| ",
                separator: " | ",
                row_end: " |",
                ..plain
            },
            Self::Latex => Dress {
                head: format!("\\begin{{tabular}}{{|*{{{order}}}{{c|}}}}\n\\hline\n"),
                separator: " & ",
                row_end: " \\\\ \\hline",
                tail: "\n\\end{tabular}",
                negative: "$",
                ..plain
            },
            Self::Matlab => Dress {
                head: "[".into(),
                separator: " ",
                between_rows: ";\n ",
                tail: "]",
                blank: "NaN",
                ..plain
            },
        }
    }

    /// `rows` is called twice where the columns must be measured first.
    pub(crate) fn write<Rows, Row>(self, order: usize, rows: impl Fn() -> Rows) -> String
    where
        Rows: Iterator<Item = Row>,
        Row: Iterator<Item = Option<i64>>,
    {
        let dress = self.dress(order, || rows().flatten().flatten().map(width).max().unwrap_or(0));
        let Dress { head: mut text, blank, negative, width, .. } = dress;
        for (index, row) in rows().enumerate() {
            text.extend([if index == 0 { "" } else { dress.between_rows }, dress.row_start]);
            for (column, cell) in row.enumerate() {
                text.push_str(if column == 0 { "" } else { dress.separator });
                // Writing to a `String` cannot fail.
                let _ = match cell {
                    Some(value @ ..0) => write!(text, "{negative}{value:>width$}{negative}"),
                    Some(value) => write!(text, "{value:>width$}"),
                    None => write!(text, "{blank:>width$}"),
                };
            }
            text.push_str(dress.row_end);
        }
        text + dress.tail + "\n"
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
