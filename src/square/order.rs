//! Which orders exist, and how people write them.

use crate::{
    error::{Error, Result, at_most, excerpt},
    square::exact::is_grouped,
    text::characters,
};

const MAX_ORDER: u64 = 1_000_000;

pub(crate) fn validate(order: u32) -> Result<u32> {
    match order {
        0 => Err(invalid("0")),
        2 => Err(Error::NoSuchSquare),
        _ => at_most("the order", order, MAX_ORDER).map(|()| order),
    }
}

pub(crate) fn invalid(given: &str) -> Error {
    Error::InvalidOrder { given: excerpt(given) }
}

/// Reads `6`, `06`, `6.0`, `６`, `6阶`, `六阶`, `6x6`, `6 × 6` or `1,000`.
pub(crate) fn parse(text: &str) -> Result<u32> {
    let plain: String = text.trim().chars().map(characters::plain).collect();
    let sides = plain.strip_suffix(['阶', '階']).unwrap_or(&plain);
    let (height, width) = sides.split_once(['x', 'X', '×', '*']).unwrap_or((sides, sides));
    match whole_number(height) {
        Some(order) if whole_number(width) == Some(order) => validate(order),
        _ => Err(invalid(&format!("\"{text}\""))),
    }
}

/// Saturates, so that a very long number is too large rather than invalid.
fn whole_number(text: &str) -> Option<u32> {
    let text = text.trim();
    chinese_number(text).or_else(|| {
        let unsigned = text.strip_prefix('+').unwrap_or(text);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, ""));
        // `1.000` is one in English and a thousand in German, so it is not guessed at.
        if fraction.len() == 3 || fraction.bytes().any(|digit| digit != b'0') || !is_grouped(whole, &[',']) {
            return None;
        }
        let mut digits = whole.chars().filter(|&character| character != ',');
        digits.try_fold(0_u32, |number, digit| {
            Some(number.saturating_mul(10).saturating_add(digit.to_digit(10)?))
        })
    })
}

/// 一 to 九十九.
fn chinese_number(text: &str) -> Option<u32> {
    let digit = |text: &str| {
        let digits = ["一", "二", "三", "四", "五", "六", "七", "八", "九"];
        digits.into_iter().zip(1..).find(|&(name, _)| name == text).map(|(_, value)| value)
    };
    let digit_or = |text: &str, absent| if text.is_empty() { Some(absent) } else { digit(text) };
    match text.split_once('十') {
        Some((tens, units)) => Some(10 * digit_or(tens, 1)? + digit_or(units, 0)?),
        None => digit(text),
    }
}
