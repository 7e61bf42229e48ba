//! What one row holds.

use crate::{
    error::Result,
    square::exact::{self, Number},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Number(Number),
    /// Nothing at all between two separators.
    Empty,
    /// A sign that a number is missing.
    Blank,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    pub text: &'a str,
    pub content: Content,
}

impl<'a> Cell<'a> {
    pub const EMPTY: Self = Self { text: "", content: Content::Empty };

    pub fn new(text: &'a str) -> Result<Self> {
        // Quotes, Markdown's emphasis and code marks, and LaTeX's dollars may dress a cell.
        let text = ['"', '\'', '*', '*', '`', '$'].into_iter().fold(text.trim(), |text, mark| {
            text.strip_prefix(mark).and_then(|text| text.strip_suffix(mark)).map_or(text, str::trim)
        });
        let content = match exact::parse(text)? {
            Some(number) => Content::Number(number),
            None if text.is_empty() => Content::Empty,
            None if is_blank(text) => Content::Blank,
            None => Content::Word,
        };
        Ok(Self { text, content })
    }

    pub fn number(&self) -> Option<Number> {
        match self.content {
            Content::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn is_word(&self) -> bool {
        self.content == Content::Word
    }

    pub fn is_empty(&self) -> bool {
        self.content == Content::Empty
    }

    /// Its place in 0, 1, 2 … or in A, B, C …, from 1.
    pub fn ordinal(&self) -> Option<i128> {
        match (self.content, self.text.as_bytes()) {
            (Content::Number(number), _) => number.is_integer().then(|| *number.numer()),
            (_, [letter]) if letter.is_ascii_alphabetic() => {
                Some((letter.to_ascii_lowercase() - b'a' + 1).into())
            }
            _ => None,
        }
    }
}

fn is_blank(text: &str) -> bool {
    let mut characters = text.chars();
    // One Chinese character is a word, not a letter.
    let letter = characters.next().is_some_and(|first| first.is_alphabetic() && first < '\u{500}');
    (letter && characters.next().is_none())
        || text.chars().all(|character| matches!(character, '?' | '_' | '□'))
        || ["null", "nan", "none", "na"].iter().any(|name| text.eq_ignore_ascii_case(name))
}

/// The texts between `separator`s that are outside quotes. A space stands for any run of white space.
pub(super) fn split(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let spaced = separator == ' ';
    let row = match separator {
        ' ' => row.trim_end().trim_end_matches([',', ';']),
        '|' => row.trim().strip_prefix('|').map_or(row, |row| row.strip_suffix('|').unwrap_or(row)),
        _ => row,
    };
    let mut quoted = false;
    let pieces = row.split(move |character: char| {
        quoted ^= character == '"';
        !quoted && if spaced { character.is_whitespace() } else { character == separator }
    });
    pieces.filter(move |piece| !(spaced && piece.is_empty()))
}

/// The pieces of a text between any separators, for judging it before its separator is known.
pub(super) fn atoms(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || matches!(character, ',' | ';'))
        .filter(|atom| !atom.is_empty())
}
