//! The text in plain characters, and the way back to the text as it was given.

use std::{borrow::Cow, ops::Range};

use crate::{
    error::{Error, Result},
    text::characters,
};

/// With `\n` for every line end.
pub(super) fn plain(text: &str) -> Result<Cow<'_, str>> {
    if text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        return Err(Error::Binary);
    }
    let is_special = |byte: u8| !(b' '..=b'~').contains(&byte) && byte != b'\n' && byte != b'\t';
    let (mut plain, mut done) = (String::new(), 0);
    while let Some(skipped) = text.as_bytes()[done..].iter().position(|&byte| is_special(byte)) {
        let (same, rest) = text[done..].split_at(skipped);
        let character = rest.chars().next().unwrap_or_default();
        if matches!(character, '\0'..='\u{8}' | '\u{e}'..='\u{19}') {
            return Err(Error::Binary);
        }
        plain.reserve_exact(if done == 0 { text.len() } else { 0 });
        plain.push_str(same);
        plain.extend(spelled(character, rest));
        done += skipped + character.len_utf8();
    }
    Ok(if done == 0 { text.into() } else { (plain + &text[done..]).into() })
}

/// `rest` is the text from this character on.
fn spelled(character: char, rest: &str) -> Option<char> {
    match character {
        '\r' if rest.starts_with("\r\n") => None,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        // A byte order mark, and the end mark of old DOS files.
        '\u{feff}' | '\u{1a}' => None,
        // Textbooks draw the Enter key.
        '↙' | '↵' | '⏎'
            if rest[character.len_utf8()..].chars().next().is_none_or(|next| "\r\n".contains(next)) =>
        {
            None
        }
        // The pieces of a tall bracket.
        '⎡'..='⎣' | '⎛'..='⎝' => Some('['),
        '⎤'..='⎦' | '⎞'..='⎠' => Some(']'),
        _ => Some(characters::plain(character)),
    }
}

/// Where a stretch of the plain text stands in `text`.
#[cfg(any(test, feature = "bindings-full"))]
pub(super) fn original(text: &str, stretch: Range<usize>) -> Range<usize> {
    let (mut found, mut length) = (0..0, 0);
    for (index, character) in text.char_indices() {
        let Some(plain) = spelled(character, &text[index..]) else { continue };
        if length == stretch.start && !stretch.is_empty() {
            found.start = index;
        }
        if length >= stretch.end {
            break;
        }
        length += plain.len_utf8();
        found.end = index + character.len_utf8();
    }
    if stretch.is_empty() { found.end..found.end } else { found }
}

/// Where `part`, which is a slice of `text`, stands in it.
pub(super) fn span(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stretch_is_found_again_in_the_original() {
        let text = "\u{feff}４，\r\n１２";
        assert_eq!(plain(text).unwrap(), "4,\n12");
        assert_eq!([0..1, 3..5].map(|stretch| &text[original(text, stretch)]), ["４", "１２"]);
        assert_eq!(&text[original(text, 2..2).start..], "\r\n１２");
    }
}
