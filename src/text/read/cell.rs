//! What one cell holds.

use std::borrow::Cow;

use super::markup;
use super::number::{self, Comma};
use crate::text::expression::{self, Unfit};
use crate::{error::Result, square::exact::Number};

/// Anything longer is a word, unless it is all digits.
const LONGEST: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// Up to 18 digits, perhaps after a minus. Nearly every cell is one, so these have a fast path.
    Whole,
    /// Any other number, even one too large to hold.
    Number,
    /// Nothing at all between two separators.
    Empty,
    /// `_`, `?`, `null` or a letter, which always say that a number is missing.
    Blank,
    /// `x+3`. It has no value yet, but is a cell as surely as a number is.
    Expression,
    /// `*`, `-` or `甲`: a blank inside a square, and decoration outside.
    Sign,
    /// `2x` or `5s`: algebra in a question, and a slip in a square that is otherwise full.
    Multiple,
    /// `5O5` or `x²`, which was meant as a cell.
    Slip,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    /// A slice of the text, markup and all.
    pub text: &'a str,
    pub kind: Kind,
}

impl<'a> Cell<'a> {
    /// What a row has beyond its end.
    pub const ABSENT: Self = Self { text: "", kind: Kind::Empty };

    #[inline(always)]
    pub fn new(text: &'a str) -> Self {
        if is_whole(text) { Self { text, kind: Kind::Whole } } else { Self::classify(text.trim()) }
    }

    fn classify(text: &'a str) -> Self {
        let kind = if is_whole(text) {
            Kind::Whole
        } else if text.len() > LONGEST {
            if number::all_digits(text) { Kind::Number } else { Kind::Word }
        } else {
            match &*markup::bare(text) {
                "" => Kind::Empty,
                bare if is_blank(bare) => Kind::Blank,
                bare if number::parse(bare, Comma::Thousands).is_some() => Kind::Number,
                bare if is_sign(bare) => Kind::Sign,
                bare if expression::parse(bare).is_ok() => match expression::joined_letter(bare) {
                    Some(_) => Kind::Multiple,
                    None => Kind::Expression,
                },
                bare if is_slip(bare) => Kind::Slip,
                _ => Kind::Word,
            }
        };
        Self { text, kind }
    }

    /// Its text without the markup that is understood.
    pub fn bare(&self) -> Cow<'a, str> {
        if self.kind == Kind::Whole || self.text.len() > LONGEST {
            self.text.into()
        } else {
            markup::bare(self.text)
        }
    }

    /// The value of a `Kind::Whole`.
    #[inline(always)]
    pub fn whole(&self) -> i64 {
        let value =
            |digits: &[u8]| digits.iter().fold(0, |value, digit| value * 10 + i64::from(digit - b'0'));
        match self.text.as_bytes() {
            [b'-', digits @ ..] => -value(digits),
            digits => value(digits),
        }
    }

    pub fn number(&self, comma: Comma) -> Result<Option<Number>> {
        match self.kind {
            Kind::Whole => Ok(Some(i128::from(self.whole()).into())),
            Kind::Number => number::parse(&self.bare(), comma).transpose(),
            _ => Ok(None),
        }
    }

    /// For telling what a cell is there for. A number that does not fit has none.
    pub fn value(&self) -> Option<Number> {
        self.number(Comma::Thousands).ok()?
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Whole | Kind::Number)
    }

    /// It was meant as a cell, and by itself it is none.
    pub fn is_slip(&self) -> bool {
        matches!(self.kind, Kind::Slip | Kind::Multiple)
    }

    pub fn is_unreadable(&self) -> bool {
        self.is_slip() || self.kind == Kind::Word
    }

    /// A cell that was read as `x+3`, or as `2x`.
    pub fn is_algebra(&self) -> bool {
        matches!(self.kind, Kind::Expression | Kind::Multiple)
    }

    pub fn is_empty(&self) -> bool {
        self.kind == Kind::Empty
    }

    /// Its place in 0, 1, 2 … or in A, B, C …, from 1.
    pub fn ordinal(&self) -> Option<i128> {
        match self.bare().as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some((letter.to_ascii_lowercase() - b'a' + 1).into()),
            _ => self.value().filter(Number::is_integer).map(|number| *number.numer()),
        }
    }
}

#[inline(always)]
fn is_whole(text: &str) -> bool {
    let ([b'-', digits @ ..] | digits) = text.as_bytes();
    (1..=18).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit)
}

fn is_blank(text: &str) -> bool {
    text.parse().is_ok_and(expression::is_letter)
        || text.chars().all(|character| matches!(character, '?' | '_' | '□' | '△' | '○' | '☆' | '◇'))
        || ["null", "nan", "none", "na", "n/a"].iter().any(|name| text.eq_ignore_ascii_case(name))
}

/// One character, or a few of the same, as in `--`. Those that part cells are none, nor those of `第 3 题`.
fn is_sign(text: &str) -> bool {
    let first = text.chars().next().unwrap_or_default();
    let is_single = text.len() == first.len_utf8();
    !",;|=\"'()[]{}⋮⋱⋯第题題阶階页頁行列班".contains(first)
        && (is_single
            || (!first.is_alphanumeric() && !is_ellipsis(text) && text.chars().all(|other| other == first)))
}

/// What stands for the cells that a print leaves out.
pub(super) fn is_ellipsis(text: &str) -> bool {
    matches!(text, "..." | "…" | "……" | "⋮" | "⋱" | "⋯")
}

/// `x²`, `1/x` or `xy`, but not a word of two letters, such as `no`.
pub(super) fn is_not_linear(text: &str) -> bool {
    let is_word =
        |pair: &[u8]| pair.iter().all(u8::is_ascii_alphabetic) && pair.iter().any(|c| !b"abcxyz".contains(c));
    expression::parse(text) == Err(Unfit::NotLinear) && !text.as_bytes().windows(2).any(is_word)
}

/// A word that was more likely meant as a number than as a label: `5O`, but not `1st`, `2)` or `3阶`.
fn is_slip(text: &str) -> bool {
    let letters = text.chars().filter(|character| character.is_alphabetic()).count();
    let is_mistyped = text.contains(|character: char| character.is_ascii_digit())
        && !text.starts_with(|first: char| first.is_alphabetic() && !"lIOoS".contains(first))
        && (letters <= 1 || text.starts_with(['\\', '<']))
        && text.chars().all(|character| character.is_ascii() || character == '、')
        && !text.ends_with([':', ')', ']', ',']);
    let is_formula =
        text.contains("\\sqrt") || text.contains('√') || (is_not_linear(text) && letters < text.len());
    is_mistyped || is_formula || is_ellipsis(text)
}

/// The pieces of a text between any separators, for judging it before its separator is known.
pub(super) fn atoms(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || matches!(character, ',' | ';' | '|' | '&'))
        .filter(|atom| !matches!(*atom, "" | "-" | "(" | "["))
}

/// How many of a text's first few pieces are cells, if most are. A slip among them is reported later.
pub(super) fn cells_in(text: &str) -> usize {
    const SAMPLE: usize = 8;
    let is_cell = |atom: &&str| matches!(*atom, ")" | "]") || !Cell::new(atom).is_unreadable();
    let cells = atoms(text).take(SAMPLE).filter(is_cell).count();
    if 2 * cells > atoms(text).take(SAMPLE).count() { cells } else { 0 }
}
