//! Finds the stretches of a text that may be rows. HTML tables come first, then LaTeX tables in the text
//! around those, then bracketed lists, and what is left is lines.

mod html;
mod latex;
mod layout;
mod lines;
mod lists;
mod wrapped;

pub(super) use {layout::Layout, lists::within_depth, wrapped::heading};

use crate::error::{Result, at_most};
use layout::MAX_LINES;

pub(super) fn scan(text: &str) -> Result<Layout<'_>> {
    let lines = text.matches('\n').take(MAX_LINES as usize + 1).count();
    at_most("the number of lines", lines as u64, MAX_LINES)?;
    let mut layout = Layout::default();
    layout.text = text;
    layout.is_html = super::syntax::Tag::all(text).any(|(_, tag)| tag.is_cell());
    if layout.is_html {
        layout.add_html()?;
    }
    layout.add_text_until(text.len())?;
    layout.rows = wrapped::join(layout.rows);
    Ok(layout)
}
