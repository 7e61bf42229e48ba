//! An equation as it would be written on the board, and solved there.

use super::arithmetic::{Blackboard, MAX_TERMS};
use crate::{
    error::Result,
    solve::{
        equation::Equation,
        known::{Known, Slot},
        letters::{Form, plus},
    },
    sort::sort_by_key,
    square::exact::Number,
    text::{characters::plain, expression::is_letter},
};

/// Stands for a blank or a sum that has no letter.
const NAMELESS: char = '□';

/// One side of an equation: each part's text and form, and how many times it is added.
type Side = Vec<(String, Form, i64)>;

impl Blackboard<'_> {
    /// The equation as the cells give it, and then ever simpler: `x + 14 = 3x + 6`, `2x = 8`.
    /// `used` were known at that step, and `slot` is what it finds.
    pub fn equating(
        &self,
        equation: &Equation,
        used: &[Slot],
        slot: Slot,
        value: Number,
    ) -> Result<(Vec<String>, String)> {
        let sides = self.sides(equation, used)?;
        let [left, right] = [collected(&sides[0])?, collected(&sides[1])?];
        let mut rest = plus(left.clone(), -Number::ONE, &right)?;
        if rest.multiples.first().is_some_and(|&(_, times)| times > Number::ZERO) {
            rest = plus(Form::default(), -Number::ONE, &rest)?;
        }
        let unknowns = plus(rest.constant.into(), -Number::ONE, &rest)?;

        let is_short = sides.iter().all(|side| side.len() <= MAX_TERMS);
        let whole = is_short.then(|| format!("{} = {}", self.side(&sides[0]), self.side(&sides[1])));
        let simpler = [(left, right), (unknowns.clone(), rest.constant.into())];
        let simpler =
            simpler.iter().map(|(left, right)| format!("{} = {}", self.form(left), self.form(right)));
        let mut equations: Vec<_> = whole.into_iter().chain(simpler).collect();
        let solved = format!("{} = {}", self.form(&Form::unknown(slot)), self.number(value));
        let turned = format!("{} = {}", self.number(value), self.form(&Form::unknown(slot)));
        equations.retain(|equation| *equation != solved && *equation != turned);
        equations.dedup();

        let (total, value) = (self.number(rest.constant), self.number(value));
        let arithmetic = match unknowns.multiples[..] {
            [(own, times)] if own == slot => match times.into_raw() {
                (1, 1) => value,
                (above, 1) => format!("{total} ÷ {above} = {value}"),
                (1, below) => format!("{total} × {below} = {value}"),
                (above, below) => format!("{total} × {below} ÷ {above} = {value}"),
            },
            _ => value,
        };
        Ok((equations, arithmetic))
    }

    /// Each side of an equation that fails, with what it comes to: `(x + 3) + 2 = x + 5`.
    pub fn unequal(&self, equation: &Equation, used: &[Slot]) -> Result<[String; 2]> {
        let side = |side: &Side| {
            let (whole, sum) = (self.side(side), self.form(&collected(side)?));
            Ok(if whole == sum || side.len() > MAX_TERMS { sum } else { format!("{whole} = {sum}") })
        };
        let [left, right] = self.sides(equation, used)?;
        Ok([side(&left)?, side(&right)?])
    }

    /// `2 × 4 + 3 = 11`, for the cell `2x+3`.
    pub fn substituting(&self, slot: Slot, value: Number) -> String {
        let (sum, value) = (self.cell(slot, self.known), self.number(value));
        if sum == value || sum == format!("({value})") { value } else { format!("{sum} = {value}") }
    }

    /// What a step calls a slot: its letter, or what a tied cell is written as.
    pub fn name(&self, slot: Slot) -> Option<String> {
        let letters = &self.square.letters;
        let tied = || letters.tied.contains_key(&slot).then(|| self.cell(slot, &self.known.only(&[])));
        letters.name(slot).map(String::from).or_else(tied)
    }

    /// `3x/2 − y + 4`.
    pub fn form(&self, Form { constant, multiples }: &Form) -> String {
        let mut text = String::new();
        let mut add = |is_negative: bool, term: String| {
            text += match (text.is_empty(), is_negative) {
                (true, true) => "−",
                (true, false) => "",
                (false, true) => " − ",
                (false, false) => " + ",
            };
            text += term.trim_start_matches('−');
        };
        let mut terms: Vec<_> = multiples
            .iter()
            .map(|&(slot, times)| (self.square.letters.name(slot).unwrap_or(NAMELESS), times))
            .collect();
        sort_by_key(&mut terms, |&(letter, _)| letter);
        for (letter, times) in terms {
            let decimal = self.number(times);
            add(
                times < Number::ZERO,
                match (times.numer().unsigned_abs(), *times.denom()) {
                    (1, 1) => letter.into(),
                    (above, 1) => format!("{above}{letter}"),
                    _ if self.square.has_decimal_letters() && decimal.contains('.') => {
                        format!("{decimal}{letter}")
                    }
                    (1, below) => format!("{letter}/{below}"),
                    (above, below) => format!("{above}{letter}/{below}"),
                },
            );
        }
        if *constant != Number::ZERO || multiples.is_empty() {
            add(*constant < Number::ZERO, self.number(*constant));
        }
        text
    }

    fn sides(&self, Equation { relation, filled }: &Equation, used: &[Slot]) -> Result<[Side; 2]> {
        let (letters, known) = (&self.square.letters, self.known.only(used));
        let mut sides = [Vec::new(), Vec::new()];
        let mut add = |slot, form: Form, is_written: bool, times: i64| {
            let text = if is_written { self.cell(slot, &known) } else { self.form(&form) };
            sides[usize::from(times < 0)].push((text, form, times.abs()));
        };
        for &(slot, times) in &relation.terms {
            add(slot, letters.form(slot, &known)?, letters.is_open(slot, &known), times);
        }
        for &(slot, times) in filled {
            add(slot, letters.written(slot, &known)?, true, times);
            add(slot, letters.form(slot, &known)?, false, -times);
        }
        Ok(sides)
    }

    /// `(x + 3) + 2 × 9`.
    fn side(&self, side: &Side) -> String {
        let part = |(index, (text, _, times)): (usize, &(String, Form, i64))| {
            let is_outside = |at: usize| text[..at].matches('(').count() == text[..at].matches(')').count();
            let is_sum =
                text.match_indices(" + ").chain(text.match_indices(" − ")).any(|(at, _)| is_outside(at));
            let is_signed = text.starts_with('−') && (index > 0 || *times != 1);
            let is_bracketed = is_signed || (is_sum && (side.len() > 1 || *times != 1));
            let text = if is_bracketed { format!("({text})") } else { text.clone() };
            if *times == 1 { text } else { format!("{times} × {text}") }
        };
        if side.is_empty() {
            "0".into()
        } else {
            side.iter().enumerate().map(part).collect::<Vec<_>>().join(" + ")
        }
    }

    /// A tied cell as it was typed, with spaces around its signs, and the letters that are `known` put in.
    fn cell(&self, slot: Slot, known: &Known) -> String {
        let typed = self.square.typed(slot).unwrap_or_default();
        let mut text = String::new();
        let is_substituted = self.square.letters.in_cell(slot).any(|letter| known.has(letter));
        let mut after_operand = false;
        for character in typed.chars().map(plain).filter(|character| !character.is_whitespace()) {
            let value = self.square.letters.slots.get(&character).and_then(|&letter| known.values[letter]);
            let is_operand = is_letter(character) || character == '(';
            if is_operand && after_operand && is_substituted {
                text += " × ";
            }
            match (character, value.map(|value| self.number(value))) {
                (_, Some(value)) if value.contains(['−', '/']) && typed.len() > 1 => {
                    text += &format!("({value})")
                }
                (_, Some(value)) => text += &value,
                ('+' | '-', _) if after_operand => text += if character == '+' { " + " } else { " − " },
                ('-', _) => text += "−",
                ('+', _) => {}
                ('*' | '×' | '·' | '⋅', _) => text += " × ",
                ('÷', _) => text += " ÷ ",
                _ => text.push(character),
            }
            after_operand = character.is_alphanumeric() || character == ')';
        }
        text
    }
}

fn collected(side: &Side) -> Result<Form> {
    side.iter().try_fold(Form::default(), |sum, (_, form, times)| plus(sum, i128::from(*times).into(), form))
}
