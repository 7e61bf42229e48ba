//! Which text makes up each row: a line, a bracketed list, or a row of a LaTeX table.

use std::borrow::Cow;

use super::cell::{Cell, atoms};
use crate::{
    error::{Error, Result, at_most},
    text::characters,
};

const MAX_DEPTH: u64 = 16;
const MAX_LINES: u64 = 100_000;

/// Text that may be a row, and the line where it starts.
pub(super) struct Passage<'a> {
    pub line: usize,
    pub text: Cow<'a, str>,
}

#[derive(Default)]
pub(super) struct Source<'a> {
    pub rows: Vec<Passage<'a>>,
    /// What stood around the rows.
    pub notes: Vec<String>,
    /// R fills a matrix column by column.
    pub by_columns: bool,
}

/// The text in plain characters, with `\n` for every line end.
pub(super) fn normalize(text: &str) -> Result<String> {
    let mut plain = String::with_capacity(text.len());
    let mut previous = '\n';
    for character in text.chars() {
        match character {
            '\n' if previous == '\r' => {}
            '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            // A byte order mark, and the end mark of old DOS files.
            '\u{feff}' | '\u{1a}' => {}
            '\0'..='\u{8}' | '\u{e}'..='\u{19}' => return Err(Error::Binary),
            _ => plain.push(characters::plain(character)),
        }
        previous = character;
    }
    if plain.starts_with("%PDF-") || plain.starts_with("{\\rtf") { Err(Error::Binary) } else { Ok(plain) }
}

impl<'a> Source<'a> {
    pub fn of(text: &'a str) -> Result<Self> {
        at_most("the number of lines", text.bytes().filter(|&byte| byte == b'\n').count() as u64, MAX_LINES)?;
        let mut source = Self::default();
        if text.contains("\\begin") || (text.contains("\\\\") && text.contains('&')) {
            source.add_latex(text)?;
        } else if !source.add_lists(text)? {
            source.add_lines(text, 1, false)?;
        }
        Ok(source)
    }

    fn push(&mut self, line: usize, text: impl Into<Cow<'a, str>>) -> Result<()> {
        self.rows.push(Passage { line, text: text.into() });
        at_most("the number of rows", self.rows.len() as u64, MAX_LINES)
    }

    /// Keeps what is more than punctuation.
    fn note(&mut self, text: &str) {
        let lines = text.lines().filter(|line| line.contains(char::is_alphanumeric));
        self.notes.extend(lines.map(|line| line.trim().to_owned()));
    }

    /// A row to a line, or several where one line holds the whole square.
    fn add_lines(&mut self, text: &'a str, first: usize, bracketed: bool) -> Result<()> {
        let one_row =
            text.lines().filter(|line| is_list(line) && atoms(line).nth(1).is_some()).nth(1).is_none();
        let alone = |mark| one_row && text.lines().filter(|line| line.contains(mark)).count() == 1;
        let (lone_semicolons, lone_slashes) = (alone(';'), alone('/'));
        for (line, mut row) in (first..).zip(text.lines()) {
            if is_rule(row) {
                self.drop_empty_header(row);
                continue;
            }
            if let Some((label, rest)) = split_label(row) {
                self.note(label);
                row = rest;
            }
            let spaced = |part: &str| part.trim().contains(' ');
            if bracketed || (lone_semicolons && (is_square(row, ';') || row.split(';').all(spaced))) {
                self.add_parts(line, row, ';')?;
            } else if lone_slashes && is_square(row, '/') {
                self.add_parts(line, row, '/')?;
            } else if row.contains(|character| character != ' ') {
                self.push(line, row)?;
            }
        }
        Ok(())
    }

    fn add_parts(&mut self, line: usize, row: &'a str, mark: char) -> Result<()> {
        row.split(mark).filter(|part| !part.trim().is_empty()).try_for_each(|part| self.push(line, part))
    }

    /// Markdown must have a header above its rule, so tables of numbers often leave it empty.
    fn drop_empty_header(&mut self, rule: &str) {
        let empty =
            |header: &mut Passage| header.text.chars().all(|character| matches!(character, '|' | ' '));
        if rule.contains('|')
            && !rule.contains('+')
            && self.rows.iter().filter(|row| row.text.contains('|')).count() == 1
        {
            self.rows.pop_if(empty);
        }
    }

    /// Takes the innermost brackets as rows, if that is where most of the digits are.
    fn add_lists(&mut self, text: &'a str) -> Result<bool> {
        let lists = innermost_lists(text)?;
        let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).count();
        let inside: usize = lists.iter().map(|&(start, end)| digits(&text[start..end])).sum();
        let single = lists.iter().all(|&(start, end)| atoms(&text[start..end]).nth(1).is_none());
        let blanks = lists.iter().map(|&(start, end)| atoms(&text[start..end]).count()).sum::<usize>();
        let outside = digits(text) - inside;
        if lists.is_empty() || outside > inside.max(blanks) || (single && outside > 0) {
            return Ok(false);
        }

        let (mut line, mut done) = (1, 0);
        for &(start, end) in &lists {
            let (before, list) = (&text[done..start], &text[start..end]);
            self.note(
                before.trim_matches(|character: char| {
                    character.is_whitespace() || ")]},;[({".contains(character)
                }),
            );
            line += before.matches('\n').count();
            if lists.len() == 1 {
                self.by_columns = before.contains("matrix(") && !text.replace(' ', "").contains("byrow=T");
                self.add_lines(list.trim_end().trim_end_matches(','), line, true)?;
            } else {
                self.push(line, list.trim().trim_end_matches(',').replace('\n', " "))?;
            }
            line += list.matches('\n').count();
            done = end;
        }
        self.note(
            text[done..]
                .trim_matches(|character: char| character.is_whitespace() || ")]},;".contains(character)),
        );
        Ok(true)
    }

    fn add_latex(&mut self, text: &str) -> Result<()> {
        // The first `\end` closes the innermost environment, which is the table.
        let end = text.find("\\end").unwrap_or(text.len());
        let mut body = &text[text[..end].rfind("\\begin").unwrap_or(0)..end];
        let start = end - body.len();
        if let Some((name, rest)) = body.strip_prefix("\\begin").and_then(braced) {
            let has_columns = matches!(name, "array" | "tabular");
            body = if has_columns { braced(rest).map_or(rest, |(_, rest)| rest) } else { rest };
        }
        let after = text[end..].strip_prefix("\\end").and_then(braced).map_or("", |(_, rest)| rest);
        if after.contains('&') {
            return Err(Error::TwoSquares { line: 1 + text[..end].matches('\n').count() });
        }
        self.note(&text[..start]);
        self.note(after);

        let mut line = 1 + text[..end - body.len()].matches('\n').count();
        for row in body.split("\\\\") {
            let cells = without_commands(row);
            if !cells.trim().is_empty() {
                let leading = cells.len() - cells.trim_start().len();
                self.push(line + cells[..leading].matches('\n').count(), cells.replace('\n', " "))?;
            }
            line += row.matches('\n').count();
        }
        // A table of one empty cell.
        if self.rows.is_empty() && body.contains("\\\\") {
            self.push(line, "_")?;
        }
        Ok(())
    }
}

/// A line drawn across a table.
fn is_rule(line: &str) -> bool {
    let is_stroke = |character| matches!(character, '-' | '=' | '─'..='╿');
    line.contains(is_stroke)
        && line.chars().all(|character| is_stroke(character) || "+|: \t".contains(character))
}

/// `Row 1: 4 9 2` or `A = 4 9 2`: words that introduce several cells.
fn split_label(line: &str) -> Option<(&str, &str)> {
    let (label, rest) = line.split_at(line.find([':', '='])? + 1);
    let plain = label.contains(char::is_alphabetic) && !label.contains([',', ';', '\t', '|']);
    let named = label.ends_with(':') || !label.contains(|character: char| character.is_ascii_digit());
    let cells = rest.trim_start_matches(' ');
    (plain && named && !cells.starts_with([',', ';']) && is_list(cells) && atoms(cells).nth(1).is_some())
        .then_some((label, cells.trim_start()))
}

/// Whether `mark` cuts the line into n groups of n.
fn is_square(line: &str, mark: char) -> bool {
    let groups = || line.split(mark).filter(|group| !group.trim().is_empty());
    let count = groups().count();
    count > 1 && groups().all(|group| atoms(group).count() == count)
}

/// Whether most of a text is cells. A typo among them is reported later, as a typo.
fn is_list(text: &str) -> bool {
    const SAMPLE: usize = 8;
    let is_cell = |atom: &&str| !Cell::new(atom).is_ok_and(|cell| cell.is_word());
    2 * atoms(text).take(SAMPLE).filter(is_cell).count() > atoms(text).take(SAMPLE).count()
}

/// The byte ranges inside brackets that hold cells and no other brackets.
fn innermost_lists(text: &str) -> Result<Vec<(usize, usize)>> {
    let (mut lists, mut open, mut depth) = (Vec::new(), None, 0_u64);
    for (index, byte) in text.bytes().enumerate() {
        if matches!(byte, b'[' | b'{' | b'(') {
            depth += 1;
            at_most("the depth of brackets", depth, MAX_DEPTH)?;
            open = Some(index + 1);
        } else if matches!(byte, b']' | b'}' | b')') {
            depth = depth.saturating_sub(1);
            lists.extend(
                open.take().filter(|&start| is_list(&text[start..index])).map(|start| (start, index)),
            );
            at_most("the number of rows", lists.len() as u64, MAX_LINES)?;
        }
    }
    // Beside real rows, one number in brackets is a size or an index, as in `a[3][3]`.
    let is_row = |&(start, end): &(usize, usize)| atoms(&text[start..end]).nth(1).is_some();
    if lists.iter().any(is_row) {
        lists.retain(is_row);
    }
    Ok(lists)
}

/// Splits `{inside}rest`.
fn braced(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start().strip_prefix('{')?;
    let mut depth = 1;
    let end = text.find(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        depth == 0
    })?;
    Some((&text[..end], &text[end + 1..]))
}

/// A LaTeX row as plain text, with `\frac{2}{3}` as `2/3`. A command that is not mere layout stays.
fn without_commands(row: &str) -> String {
    const LAYOUT: [&str; 6] = ["\\hline", "\\toprule", "\\midrule", "\\bottomrule", "\\mathbf", "\\textbf"];
    let row = LAYOUT.into_iter().fold(row.replace("}{", "/"), |row, command| row.replace(command, ""));
    // The space keeps `1\frac{2}{3}` from being read as 12/3.
    let row =
        ["\\frac", "\\dfrac", "\\tfrac"].into_iter().fold(row, |row, command| row.replace(command, " "));
    row.replace(['{', '}', '$'], "").replace("- ", "-")
}
