//! The sums of a step, as they would be written on the board.

use super::{style::Style, typed::TypedSquare};
use crate::{
    error::Result,
    solve::known::{Known, Slot, Term, total},
    sort::sort_by_key,
    square::exact::Number,
};

/// More terms than these are added up beforehand.
pub(super) const MAX_TERMS: usize = 9;

pub(crate) struct Blackboard<'a> {
    pub square: &'a TypedSquare<'a>,
    /// At the end of the solution.
    pub known: &'a Known,
    pub style: &'a Style,
}

impl Blackboard<'_> {
    /// `15 − 8 − 3 = 4` or `(1 + 7) ÷ 2 = 4`, from terms that add up to 0.
    pub fn solving(&self, terms: &[Term], slot: Slot, value: Number) -> Result<String> {
        let own = terms.iter().find(|term| term.0 == slot).map_or(1, |term| term.1);
        let others =
            terms.iter().filter(|term| term.0 != slot).map(|&(slot, times)| (slot, -times * own.signum()));
        let others: Vec<_> = others.collect();
        let (sum, value) = (self.expression(&others)?, self.number(value));
        Ok(match (own.abs(), others.len()) {
            (1, _) if sum == value => value,
            (1, _) => format!("{sum} = {value}"),
            (divisor, 0 | 1) => format!("{sum} ÷ {divisor} = {value}"),
            (divisor, _) => format!("({sum}) ÷ {divisor} = {value}"),
        })
    }

    /// `8 + 1 + 6 = 15`.
    pub fn adding(&self, terms: &[Term]) -> Result<String> {
        let (sum, value) = (self.expression(terms)?, self.number(self.known.total(terms)?));
        Ok(if sum == value { sum } else { format!("{sum} = {value}") })
    }

    /// `(1 + 2 + 3 + 4) ÷ 2 = 5`.
    pub fn sharing(&self, numbers: &[Number], value: Number) -> Result<String> {
        let terms: Vec<_> = numbers.iter().map(|&number| (number, 1)).collect();
        let (all, order, value) = (self.number(total(terms.clone())?), self.known.order, self.number(value));
        let sum = (terms.len() <= MAX_TERMS).then(|| format!("({}) ÷ {order} = ", self.written(&terms)));
        Ok(format!("{}{all} ÷ {order} = {value}", sum.unwrap_or_default()))
    }

    /// With a true minus sign, which the hyphen is not beside +.
    pub fn number(&self, number: Number) -> String {
        self.style.write(number).replacen('-', "−", usize::from(number < Number::ZERO))
    }

    fn expression(&self, terms: &[Term]) -> Result<String> {
        let mut terms = terms.to_vec();
        let sum = self.known.sum_slot();
        sort_by_key(&mut terms, |&(slot, times)| (times < 0, slot != sum));
        let mut parts: Vec<(Number, i64)> = Vec::new();
        let mut gathered = Vec::new();
        for &(slot, times) in &terms {
            let Some(number) = self.known.values[slot] else { continue };
            if terms.len() > MAX_TERMS && slot != sum {
                gathered.push((number, times));
            } else {
                parts.push((number, times));
            }
        }
        for sign in [1, -1] {
            let alike = gathered.iter().filter(|(_, times)| times.signum() == sign);
            if alike.clone().next().is_some() {
                parts.push((total(alike.map(|&(number, times)| (number, times.abs())))?, sign));
            }
        }
        sort_by_key(&mut parts, |&(_, times)| times < 0);
        Ok(self.written(&parts))
    }

    fn written(&self, parts: &[(Number, i64)]) -> String {
        let mut text =
            if parts.first().is_none_or(|&(_, times)| times < 0) { "0".to_owned() } else { String::new() };
        for &(number, times) in parts {
            if !text.is_empty() {
                text += if times < 0 { " − " } else { " + " };
            }
            if times.abs() != 1 {
                text += &format!("{} × ", times.abs());
            }
            let written = self.number(number);
            text += &if number < Number::ZERO && !text.is_empty() { format!("({written})") } else { written };
        }
        text
    }
}
