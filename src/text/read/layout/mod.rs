//! Which stretches of a text may be rows: lines, bracketed lists, and the rows of LaTeX and HTML tables.

pub(super) mod html;
pub(super) mod latex;
mod lines;
pub(super) mod lists;
pub(super) mod wrapped;

use std::{mem, ops::Range};

use super::{
    plain::span,
    row::{Form, Parting, Row},
};
use crate::error::{Result, at_most};

const MAX_LINES: u64 = 100_000;

#[derive(Default)]
pub(super) struct Layout<'a> {
    pub text: &'a str,
    pub rows: Vec<Row<'a>>,
    /// The tags and commands between the rows, in order.
    pub markup: Vec<Range<usize>>,
    pub is_html: bool,
    /// Brackets go deeper than the limit somewhere.
    pub too_deep: bool,
    /// What has been passed since the last row.
    parting: Parting,
    /// How many line ends there are before `counted`.
    line_ends: usize,
    counted: usize,
    /// Everything before this has been laid out.
    done: usize,
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Result<Self> {
        at_most(
            "the number of lines",
            text.matches('\n').take(MAX_LINES as usize + 1).count() as u64,
            MAX_LINES,
        )?;
        let mut layout = Self { text, ..Self::default() };
        layout.is_html = text.contains('<') && html::has_table(text);
        if layout.is_html {
            layout.add_html()?;
        }
        layout.add_text_until(text.len())?;
        layout.rows = wrapped::join(layout.rows);
        (0..).zip(&mut layout.rows).for_each(|(index, row)| row.index = index);
        Ok(layout)
    }

    /// Lays out the text before an HTML table.
    fn add_text_until(&mut self, end: usize) -> Result<()> {
        let text = &self.text[self.done..end];
        if text.contains('\\') {
            self.add_latex(text)?;
        }
        self.add_plain_until(end)
    }

    /// Lays out the text before a LaTeX table.
    fn add_plain_until(&mut self, end: usize) -> Result<()> {
        let start = mem::replace(&mut self.done, end);
        self.add_lists(&self.text[start..end])?;
        self.parting.edge = true;
        Ok(())
    }

    fn push(&mut self, mut row: Row<'a>) -> Result<()> {
        let start = span(self.text, if row.is_white() { row.whole } else { row.whole.trim_start() }).start;
        self.line_ends += self.text[self.counted..start].matches('\n').count();
        self.counted = start;
        row.line = self.line_ends + 1;
        row.parting = mem::take(&mut self.parting);
        row.parting.edge |= self.rows.last().is_some_and(|last| last.form != row.form);
        self.rows.push(row);
        at_most("the number of rows", self.rows.len() as u64, MAX_LINES)
    }

    fn push_bare(&mut self, text: &'a str, form: Form) -> Result<()> {
        self.push(Row::bare(text, form))
    }

    /// Notes a stretch of the text as markup. Stretches that only white space parts become one.
    fn add_markup(&mut self, stretch: Range<usize>) {
        match self.markup.last_mut() {
            Some(last) if self.text[last.end..stretch.start].trim_start().is_empty() => {
                last.end = stretch.end
            }
            _ => self.markup.push(stretch),
        }
    }
}
