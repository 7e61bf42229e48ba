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
    at_most(
        "the number of lines",
        text.matches('\n').take(MAX_LINES as usize + 1).count() as u64,
        MAX_LINES,
    )?;
    let mut layout = Layout::default();
    layout.text = text;
    layout.is_html = text.contains('<') && html::has_table(text);
    if layout.is_html {
        layout.add_html()?;
    }
    layout.add_text_until(text.len())?;
    layout.rows = wrapped::join(lines::without_padding(layout.rows));
    Ok(layout)
}
