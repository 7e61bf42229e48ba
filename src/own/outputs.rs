//! Whose output each line of a text is. A text may be one program's, or a class's with a name above each.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Error,
    compare::{
        as_output,
        crash::{Failure, failure_in, first_failure},
    },
    error::Result,
    sort::sort,
    text::{self, Entry, Reading},
};

/// What is known of an output besides its square.
#[derive(Debug, Default, Serialize, Tsify)]
pub(crate) struct Printout {
    pub title: Option<String>,
    /// Where it starts in the text, from 1.
    pub line: usize,
    pub failure: Option<Failure>,
    /// Its words, if it has too few numbers for any square.
    pub words: Option<String>,
}

pub(crate) type Output = (Printout, Result<Reading>);

/// One pupil's lines, counted from 0.
struct Section {
    lines: Range<usize>,
    /// Its first line is its heading.
    is_headed: bool,
    square: Option<usize>,
    has_failed: bool,
}

/// Every output of a text, and at least one. Those with a square come first, so that each has its square's index.
///
/// A file is one pupil's, unless it has squares under two names. So is a text with one square and one name at most.
pub(crate) fn outputs(text: &str, is_file: bool) -> Vec<Output> {
    let (entries, refusal) = match text::read_each(text) {
        Err(error @ (Error::TooLarge { .. } | Error::Binary)) => {
            return vec![(Printout::default(), Err(error))];
        }
        Err(error) => (Vec::new(), Some(error)),
        Ok(entries) => (entries, None),
    };
    let plain = text::plain(text).unwrap_or_default();
    let lines: Vec<_> = plain.lines().collect();
    let sections = sections(&lines, &entries);
    let named = || sections.iter().filter(|section| section.is_headed && is_name(lines[section.lines.start]));
    let is_class = match is_file {
        true => named().filter(|section| section.square.is_some()).count() > 1,
        false => entries.len() > 1 || (named().count() > 1 && named().any(Section::has_result)),
    };
    if is_class {
        return of_a_class(&lines, entries, &sections);
    }
    let failure = first_failure(&lines);
    let squares = entries.into_iter().map(|Entry { title, lines, reading }| {
        (Printout { title, line: lines.start, failure: failure.clone(), words: None }, as_output(reading))
    });
    let refused = refusal.map(|error| {
        let words = words_of(&lines).filter(|_| matches!(error, Error::Empty | Error::Unreadable { .. }));
        (Printout { failure: failure.clone(), words, ..Printout::default() }, as_output(Err(error)))
    });
    squares.chain(refused).collect()
}

fn of_a_class(lines: &[&str], entries: Vec<Entry>, sections: &[Section]) -> Vec<Output> {
    let printout = |section: &Section| Printout {
        title: section.is_headed.then(|| heading(lines[section.lines.start]).to_owned()),
        line: section.lines.start + 1,
        failure: first_failure(&lines[section.lines.clone()]),
        words: None,
    };
    // A heading with nothing under it, such as `It is magic.`, is a note unless it looks like a name.
    let is_listed =
        |section: &&Section| section.has_failed || (section.is_headed && is_name(lines[section.lines.start]));
    let others = || sections.iter().filter(|section| section.square.is_none()).filter(is_listed);
    let mut theirs: Vec<_> =
        others().flat_map(|section| &lines[section.lines.clone()]).map(|line| line.trim()).collect();
    sort(&mut theirs);

    let with_squares = sections.iter().filter(|section| section.square.is_some()).zip(entries);
    let with_squares = with_squares.map(|(section, Entry { title, mut reading, .. })| {
        reading
            .iter_mut()
            .for_each(|read| read.ignored.retain(|note| theirs.binary_search(&&**note).is_err()));
        let own = printout(section);
        (
            Printout {
                title: own.title.clone().or(title.filter(|title| failure_in(title).is_none())),
                ..own
            },
            as_output(reading),
        )
    });
    let without = others().map(|section| {
        // Among other squares, the reader passes over one that is printed in a single line.
        let own = &lines[section.lines.start + usize::from(section.is_headed)..section.lines.end];
        let reading = as_output(text::read(&own.join("\n"))).ok().filter(|read| read.order > 2);
        let words = reading.is_none().then(|| quoted(own)).flatten();
        (Printout { words, ..printout(section) }, reading.ok_or(Error::Empty))
    });
    with_squares.chain(without).collect()
}

impl Section {
    fn has_result(&self) -> bool {
        self.square.is_some() || self.has_failed
    }
}

/// After a square or a failure, any heading starts a section, so that nobody gets the lines under it.
/// Between a name and its square only another name does, since `Magic square of order 3` may stand there.
fn sections(lines: &[&str], entries: &[Entry]) -> Vec<Section> {
    let starting = |at, is_headed| Section { lines: at..at, is_headed, square: None, has_failed: false };
    let (mut done, mut open) = (Vec::new(), starting(0, false));
    let (mut squares, mut square_end) = (entries.iter().enumerate().peekable(), 0);
    let indent = |line: &str| line.len() - line.trim_start().len();
    let margin = lines.iter().find(|line| !line.trim().is_empty()).map_or(0, |line| indent(line));
    for (at, &line) in lines.iter().enumerate() {
        while let Some((index, entry)) = squares.next_if(|(_, entry)| entry.lines.start <= at + 1) {
            if open.square.is_some() {
                done.push(std::mem::replace(&mut open, starting(at, false)));
            }
            (open.square, square_end) = (Some(index), entry.lines.end);
        }
        let has_failed = failure_in(line).is_some();
        if at + 1 >= square_end && !has_failed && indent(line) <= margin && is_heading(line) {
            let awaits_square = open.is_headed && !open.has_result() && is_name(lines[open.lines.start]);
            if !awaits_square || is_name(line) {
                done.push(std::mem::replace(&mut open, starting(at, true)));
            }
        }
        (open.lines.end, open.has_failed) = (at + 1, open.has_failed || has_failed);
    }
    done.push(open);
    done
}

/// Without what is drawn around it, as in `=== Ann ===`.
fn heading(line: &str) -> &str {
    line.trim_matches(|character: char| character.is_whitespace() || "=-*#_,;:|".contains(character))
}

/// Words or a lone number, but no sums and no markup.
fn is_heading(line: &str) -> bool {
    let text = heading(line);
    let is_sums = text::names_totals(text) && text.contains(|character: char| character.is_ascii_digit());
    let is_lone = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (text.contains(char::is_alphabetic) || is_lone) && !is_sums && !text.starts_with(['<', '\\'])
}

/// What programs, shells and editors print around a square.
const TALK: &str = "magic square matrix order size row rows column columns diagonal diagonals sum sums constant enter \
    input output result ans please press process error warning invalid must odd even check done ok bye end function";
const CHINESE_TALK: &str =
    "幻方 魔方 方阵 矩阵 阶 输入 输出 结果 请 错误 奇数 偶数 之和 幻和 程序 结束 完成 进程 函数";

/// Whether a heading could be a person's name or number: it is short, and no sentence, command or table's header.
fn is_name(line: &str) -> bool {
    let text = heading(line);
    let mut words = text.split(|character: char| !character.is_alphabetic());
    let is_talk = words.any(|word| TALK.split(' ').any(|talk| talk.eq_ignore_ascii_case(word)))
        || CHINESE_TALK.split(' ').any(|talk| text.contains(talk));
    let is_plain = !text.contains(['=', '$', '>', '\\', ';', '{', '"']) && !text.ends_with(['.', '!', '?']);
    let is_short = text.chars().count() <= 40 && text.matches([',', '\t', '|']).count() < 2;
    !is_talk && is_plain && is_short && (text.contains(char::is_alphabetic) || text.len() > 5)
}

/// The lines of an output that has too few numbers for a square.
fn words_of(lines: &[&str]) -> Option<String> {
    let numbers = lines.iter().flat_map(|line| line.split(|character: char| !character.is_ascii_digit()));
    numbers.filter(|digits| !digits.is_empty()).nth(3).is_none().then(|| quoted(lines))?
}

fn quoted(lines: &[&str]) -> Option<String> {
    const LONGEST: usize = 200;
    let lines: Vec<_> =
        lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).take(LONGEST).collect();
    Some(crate::error::shortened(&lines.join(" / "), LONGEST)).filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests;
