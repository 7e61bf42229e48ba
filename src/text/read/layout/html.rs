//! The rows of HTML tables.

use super::Layout;
use crate::{error::Result, text::read::row::Form};

pub(in crate::text::read) struct Tag {
    /// In lower case. A comment's is `!--`.
    pub name: String,
    pub closing: bool,
    pub len: usize,
}

impl Tag {
    /// The tag that starts the text.
    pub fn at(text: &str) -> Option<Self> {
        let rest = text.strip_prefix('<')?;
        if rest.starts_with("!--") {
            let len = text.find("-->").map_or(text.len(), |end| end + "-->".len());
            return Some(Self { name: "!--".into(), closing: false, len });
        }
        let named = rest.strip_prefix(['/', '!', '?']).unwrap_or(rest);
        named.starts_with(|first: char| first.is_ascii_alphabetic()).then_some(())?;
        let mut quoted = false;
        // Stopping at the next `<` keeps a text full of them from being searched again and again.
        let end = rest.find(|character| {
            quoted ^= character == '"';
            character == '<' || (character == '>' && !quoted)
        })?;
        let name =
            named.split(|character: char| !character.is_ascii_alphanumeric() && character != '-').next()?;
        let tag = Self { name: name.to_ascii_lowercase(), closing: rest.starts_with('/'), len: end + 2 };
        rest[end..].starts_with('>').then_some(tag)
    }

    /// Each tag of a text, and where it starts.
    pub fn all(text: &str) -> impl Iterator<Item = (usize, Self)> {
        let mut done = 0;
        std::iter::from_fn(move || {
            loop {
                let start = done + text[done..].find('<')?;
                let tag = Self::at(&text[start..]);
                done = start + tag.as_ref().map_or(1, |tag| tag.len);
                if let Some(tag) = tag {
                    return Some((start, tag));
                }
            }
        })
    }

    pub fn is_cell(&self) -> bool {
        matches!(&*self.name, "td" | "th")
    }
}

pub(super) fn has_table(text: &str) -> bool {
    Tag::all(text).any(|(_, tag)| tag.is_cell())
}

/// With a space between what tags part.
pub(in crate::text::read) fn without_tags(text: &str) -> String {
    let (mut parts, mut done) = (Vec::new(), 0);
    for (at, tag) in Tag::all(text) {
        parts.push(&text[done..at]);
        done = at + tag.len;
    }
    parts.push(&text[done..]);
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

impl Layout<'_> {
    pub(super) fn add_html(&mut self) -> Result<()> {
        // Where the row's first cell starts, and whether this is a style sheet or a script.
        let (mut row, mut in_code) = (None, false);
        for (at, tag) in Tag::all(self.text) {
            let name = &*tag.name;
            if let Some(start) = row.take_if(|_| matches!(name, "tr" | "table" | "thead" | "tbody" | "tfoot"))
            {
                // A cell that holds a table only lays out the page.
                if name != "table" || tag.closing {
                    self.push_bare(&self.text[start..at], Form::Html)?;
                }
                self.done = at;
            }
            if row.is_some() || (in_code && !matches!(name, "style" | "script")) {
                continue;
            }
            let start = if in_code { self.done } else { at };
            if !self.text[self.done..start].trim_start().is_empty() {
                self.add_text_until(start)?;
            }
            match name {
                "td" | "th" if !tag.closing => row = Some(at),
                "style" | "script" => in_code = !tag.closing,
                "table" => self.parting.edge = true,
                "tfoot" => self.parting.rule = !tag.closing,
                _ => {}
            }
            self.done = at + tag.len;
            if row.is_none() {
                self.add_markup(start..self.done);
            }
        }
        if let Some(start) = row {
            self.push_bare(&self.text[start..], Form::Html)?;
            self.done = self.text.len();
        }
        Ok(())
    }
}
