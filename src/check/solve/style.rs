//! Answers written the way that the question was.

use super::known::Known;
use crate::{
    square::exact::{self, Number},
    text,
};

pub(crate) struct Style {
    typed: Vec<(Number, String)>,
    pub fractions: bool,
    /// `1 1/2` and not `3/2`.
    mixed: bool,
    comma: bool,
}

impl Style {
    /// `typed` is every number of the question, with its text.
    pub fn new(typed: Vec<(Number, String)>, found: &Known) -> Self {
        let parts = || typed.iter().filter(|(number, _)| !number.is_integer()).map(|(_, text)| text.as_str());
        let is_decimal = |text: &str| !text.contains('/') && text.contains(['.', ',']);
        let endless = |number: &Number| plain(number).contains('/');
        let fractions = match parts().next() {
            Some(_) => !parts().all(is_decimal),
            // Whole numbers leave the choice open: thirds beside halves make both fractions.
            None => found.values.iter().flatten().any(endless),
        };
        let mixed = parts()
            .any(|text| text.contains('/') && text.trim_start_matches(['-', ' ']).contains([' ', '又']));
        let comma = parts().any(|text| is_decimal(text) && text.rfind(',') > text.rfind('.'));
        Self { typed, fractions, mixed, comma }
    }

    /// It reads back as the number.
    pub fn write(&self, number: Number) -> String {
        if let Some((_, text)) = self.typed.iter().find(|(typed, _)| *typed == number) {
            return text.clone();
        }
        let (whole, part) = (number.to_integer(), number.fract());
        let styled = match () {
            () if number.is_integer() => return whole.to_string(),
            () if self.mixed && whole != 0 => format!("{whole} {}/{}", part.numer().abs(), part.denom()),
            () if self.fractions => format!("{}/{}", number.numer(), number.denom()),
            () if self.comma => plain(&number).replace('.', ","),
            () => plain(&number),
        };
        // Alone, 1,125 is a thousand and more.
        if text::read_number(&styled) == Ok(number) { styled } else { plain(&number) }
    }
}

/// As in a `Report`.
fn plain(number: &Number) -> String {
    exact::write(*number.numer(), *number.denom())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(typed: &[&str], found: &[(i128, i128)]) -> Vec<String> {
        let typed = typed.iter().map(|&text| (text::read_number(text).unwrap(), text.to_owned())).collect();
        let found = Known::new(3, found.iter().map(|&number| Some(number.into())), None);
        let style = Style::new(typed, &found);
        found.values.iter().flatten().map(|&number| style.write(number)).collect()
    }

    #[test]
    fn answers_follow_what_was_typed() {
        let found = [(1, 2), (-5, 4), (3, 1)];
        assert_eq!(written(&["5/12"], &found), ["1/2", "-5/4", "3"]);
        assert_eq!(written(&["2/4"], &found), ["2/4", "-5/4", "3"]);
        assert_eq!(written(&["2 1/3"], &found), ["1/2", "-1 1/4", "3"]);
        assert_eq!(written(&["0.1"], &found), ["0.5", "-1.25", "3"]);
        assert_eq!(written(&["0,1"], &found), ["0,5", "-1,25", "3"]);
        assert_eq!(written(&["7"], &found), ["0.5", "-1.25", "3"]);
        assert_eq!(written(&["7"], &[(1, 2), (1, 3)]), ["1/2", "1/3"]);
    }
}
