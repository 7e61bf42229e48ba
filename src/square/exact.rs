//! Exact numbers, as people write them.

use num_rational::Ratio;

use crate::error::{Error, Result};

pub(crate) type Number = Ratio<i128>;

/// Turns an overflow into an error.
pub(crate) fn fitting<T>(value: Option<T>) -> Result<T> {
    value.ok_or(Error::TooLarge { what: "the number of bits in a number or a sum", limit: 128 })
}

/// Reads `-12`, `0.25`, `0,25`, `1,000`, `1 000`, `1.234,5`, `4e+00` or `2/3`. `None` is for anything else.
pub(crate) fn parse(text: &str) -> Result<Option<Number>> {
    // Nearly every cell is a short whole number.
    if let Ok(whole) = text.parse::<i64>() {
        return Ok(Some(Number::from_integer(whole.into())));
    }
    let (negative, unsigned) = match text.strip_prefix('-') {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    };
    let number = match unsigned.split_once('/') {
        None => decimal(unsigned)?,
        Some((above, below)) if all_digits(above) && all_digits(below) => {
            let (above, below) = (integer(above.bytes())?, integer(below.bytes())?);
            (below != 0).then(|| Number::new(above, below))
        }
        Some(_) => None,
    };
    Ok(number.map(|number| if negative { -number } else { number }))
}

fn all_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn integer(mut digits: impl Iterator<Item = u8>) -> Result<i128> {
    fitting(digits.try_fold(0_i128, |value, digit| value.checked_mul(10)?.checked_add((digit - b'0').into())))
}

/// Whether this is digits alone, or digits in thousands with one of `marks` between them.
pub(crate) fn is_grouped(text: &str, marks: &[char]) -> bool {
    match text.split_once(marks) {
        None => all_digits(text),
        Some((head, tail)) => {
            all_digits(head)
                && head.len() <= 3
                && !head.starts_with('0')
                && tail.split(marks).all(|group| group.len() == 3 && all_digits(group))
        }
    }
}

fn decimal(text: &str) -> Result<Option<Number>> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    // A comma groups thousands where it can, and is a decimal comma otherwise.
    let marked = |point: char, marks: &[char]| {
        let (whole, fraction) = mantissa.split_once(point).unwrap_or((mantissa, ""));
        let whole_fits =
            is_grouped(whole, marks) || (whole.is_empty() && point == '.' && !fraction.is_empty());
        let fraction_fits = all_digits(fraction) || (fraction.is_empty() && point == '.');
        (whole_fits && fraction_fits).then_some((whole, fraction.trim_end_matches('0')))
    };
    let dotted = || is_grouped(mantissa, &['.']).then_some((mantissa, ""));
    let parts = marked('.', &[',', ' ', '\'']).or_else(|| marked(',', &['.', ' ', '\''])).or_else(dotted);
    let (Some((whole, fraction)), Ok(exponent)) = (parts, exponent.parse::<i32>()) else {
        return Ok(None);
    };
    let digits = integer(whole.bytes().chain(fraction.bytes()).filter(u8::is_ascii_digit))?;
    let shift = i64::from(exponent) - fraction.len() as i64;
    let power = fitting(u32::try_from(shift.abs()).ok().and_then(|shift| 10_i128.checked_pow(shift)))?;
    Ok(Some(if shift < 0 {
        Number::new(digits, power)
    } else {
        Number::from_integer(fitting(digits.checked_mul(power))?)
    }))
}

/// The numbers as whole multiples of 1/`scale`, so that adding them needs no division.
pub(crate) fn common_scale<'a>(numbers: impl Iterator<Item = &'a Number>) -> Result<i128> {
    let mut fractions = numbers.filter(|number| *number.denom() != 1);
    fitting(
        fractions.try_fold(1_i128, |scale, number| {
            scale.checked_mul(*Number::new(scale, *number.denom()).denom())
        }),
    )
}

pub(crate) fn scaled(number: &Number, scale: i128) -> Result<i128> {
    if scale == 1 { Ok(*number.numer()) } else { fitting(number.numer().checked_mul(scale / number.denom())) }
}

/// `value / scale`: as a decimal if that ends, and else as a fraction.
pub(crate) fn write(value: i128, scale: i128) -> String {
    if scale == 1 {
        return value.to_string();
    }
    let sign = if value < 0 { "-" } else { "" };
    let reduced = Ratio::new(value.unsigned_abs(), scale.unsigned_abs());
    let (above, below) = (*reduced.numer(), *reduced.denom());
    let mut odd = below >> below.trailing_zeros();
    while odd.is_multiple_of(5) {
        odd /= 5;
    }
    if odd != 1 {
        return format!("{sign}{above}/{below}");
    }
    let mut rest = above % below;
    let mut text = format!("{sign}{}{}", above / below, if rest == 0 { "" } else { "." });
    while rest != 0 {
        // Ten additions, since ten times the remainder might not fit.
        let (digit, next) = (0..10).fold((b'0', 0), |(digit, sum), _| match sum + rest {
            sum if sum >= below => (digit + 1, sum - below),
            sum => (digit, sum),
        });
        text.push(digit.into());
        rest = next;
    }
    text
}
