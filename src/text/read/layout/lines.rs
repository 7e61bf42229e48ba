//! A row to a line, or several where one line holds a whole square.

use super::Layout;
use crate::{
    error::Result,
    text::read::{
        cell::{Cell, atoms, cells_in},
        plain::span,
        row::{Form, Row},
    },
};

impl<'a> Layout<'a> {
    pub(super) fn add_lines(&mut self, text: &'a str) -> Result<()> {
        // Only a text with these marks needs its rows counted.
        let mut count = None;
        let mut rows =
            || *count.get_or_insert_with(|| text.lines().filter(|line| cells_in(line) > 1).count());
        let mut lines = text.lines().peekable();
        while let Some(mut line) = lines.next() {
            // A spreadsheet puts a cell of two lines in quotes.
            if let Some(rest) = lines.next_if(|next| opens_quote(line) && closes_quote(next)) {
                line = &text[span(text, line).start..span(text, rest).end];
            }
            if is_rule(line) {
                self.drop_empty_header(line);
                self.parting.rule = true;
            } else if line.trim_start_matches(' ').is_empty() {
                self.parting.gap = true;
            } else if let Some(labelled) = labelled_rows(line) {
                self.parting.edge = true;
                labelled.into_iter().try_for_each(|row| self.push(row))?;
                self.parting.edge = true;
            } else {
                let row = Row::marked(line, Form::Line);
                match [(";", ';'), ("/", '/')]
                    .into_iter()
                    .find(|&(sign, mark)| row.has(sign) && holds_rows(row.body, mark, &mut rows))
                {
                    Some((_, mark)) => {
                        self.parting.edge = true;
                        let mut parts = row.body.split(mark).filter(|part| !part.trim().is_empty());
                        parts.try_for_each(|part| self.push_bare(part, Form::Line))?;
                        self.parting.edge = true;
                    }
                    None => self.push(row)?,
                }
            }
        }
        Ok(())
    }

    /// Markdown must have a header above its rule, so tables of numbers often leave it empty.
    fn drop_empty_header(&mut self, rule: &str) {
        let is_empty = |row: &Row| row.whole.chars().all(|character| matches!(character, '|' | ' '));
        let (header, first) = match &self.rows[..] {
            [] => return,
            [header] => (header, true),
            [.., above, header] => (header, header.parting.gap || !above.whole.contains('|')),
        };
        if first && is_empty(header) && rule.contains('|') && !rule.contains('+') {
            self.parting = header.parting;
            self.rows.pop();
        }
    }
}

fn opens_quote(line: &str) -> bool {
    line.rsplit_once('"').is_some_and(|(before, _)| {
        (before.is_empty() || before.ends_with([',', ';', '\t']))
            && before.matches('"').count().is_multiple_of(2)
    })
}

fn closes_quote(line: &str) -> bool {
    line.split_once('"').is_some_and(|(before, after)| {
        !before.is_empty() && (after.is_empty() || after.starts_with([',', ';', '\t']))
    })
}

/// A line drawn across a table, or arrows down to its totals.
fn is_rule(line: &str) -> bool {
    let is_stroke = |character| matches!(character, '-' | '=' | '*' | '─'..='╿' | '↓' | '⇓');
    // Shorter, or in pieces, underscores are blanks.
    let is_underline = line.trim_start().starts_with("_____") && line.trim().bytes().all(|byte| byte == b'_');
    is_underline
        || (line.chars().all(|character| is_stroke(character) || "+|: \t↙↘".contains(character))
            && line.contains(is_stroke))
}

/// `Row 1: 4 9 2; Row 2: 3 5 7; Row 3: 8 1 6`.
fn labelled_rows(line: &str) -> Option<Vec<Row<'_>>> {
    const LONGEST: usize = 10_000;
    let parts = Some(line)
        .filter(|line| line.len() < LONGEST && line.contains(':'))?
        .trim_end()
        .split_terminator(';');
    let is_row = |row: &Row| !row.label.is_empty() && cells_in(row.body) > 2;
    let rows = parts.map(|part| Some(Row::marked(part, Form::Line)).filter(is_row));
    rows.collect::<Option<Vec<_>>>().filter(|rows| rows.len() > 1)
}

/// Whether `mark` parts the rows of a square in this line. `rows` counts the lines of cells in the text.
fn holds_rows(line: &str, mark: char, rows: &mut dyn FnMut() -> usize) -> bool {
    let groups = || line.split(mark).filter(|group| !group.trim().is_empty());
    if groups().nth(1).is_none() {
        return false;
    }
    let count = groups().count();
    // `8,,;,5,;4,,` has blanks.
    let by_commas = count > 2 && groups().all(|group| group.matches(',').count() + 1 == count);
    let is_square = by_commas || groups().all(|group| atoms(group).take(count + 1).count() == count);
    if is_square && count > 2 && rows() > 1 {
        // Among other lines, `1 2 3/4 5 6/7 8 9` could be a row of seven.
        return if mark == '/' {
            rows() < atoms(line).count()
        } else {
            groups().any(|group| Cell::new(group).is_word())
        };
    }
    (is_square || (mark == ';' && groups().all(|group| group.trim().contains(' ')))) && rows() <= 1
}
