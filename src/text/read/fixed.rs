//! Columns of one width, as `printf("%3d")` gives. They may touch, and a cell may be left as spaces.

use std::ops::Range;

use super::{
    cell::Cell,
    classify::{Line, Role},
    plain::span,
    separator::Separator,
};

/// The widths under which the rows of one length that start here are a square, where spaces do not part them.
pub(super) fn separators(lines: &[Line], start: usize) -> Vec<Separator> {
    let length = lines[start].row.body.len();
    let is_like = |line: &&Line| {
        line.row.body.len() == length
            && line.row.body.is_ascii()
            && line.best.words == 0
            && line.role != Role::Remark
            && (!line.best.separator.keeps_columns() && line.row.wrapped.is_empty())
    };
    let is_spaced = lines.get(start + 1).is_some_and(|second| second.row.parting.gap);
    let goes_on =
        |line: &&Line| is_like(line) && !line.row.parting.edge && (is_spaced || !line.row.parting.gap);
    if !is_like(&&lines[start]) || (start > 0 && is_like(&&lines[start - 1]) && goes_on(&&lines[start])) {
        return Vec::new();
    }
    let count = 1 + lines[start + 1..].iter().take_while(goes_on).count();
    let rows = || lines[start..start + count].iter().map(|line| line.row.body);
    let places = |row| str::split_whitespace(row).map(move |cell| span(row, cell));
    let line_up = |side: fn(Range<usize>) -> usize| {
        rows().all(|row| places(row).map(side).eq(places(lines[start].row.body).map(side)))
    };
    let are_parted = lines[start..start + count].iter().all(|line| line.best.width >= count);
    if count < 3 || are_parted || line_up(|place| place.end) || line_up(|place| place.start) {
        return Vec::new();
    }

    let indent = rows().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
    let end = rows().map(|row| row.trim_end().len()).max().unwrap_or(0);
    let narrowest = (end - indent).div_ceil(count).max(2);
    let widths = (narrowest..=(length + 1).div_ceil(count)).rev().take(8);
    // Numbers stand at the right of their columns, or else all at the left.
    let ways = widths.flat_map(|width| {
        let ending = |end: usize| {
            (width, end.saturating_sub(width * count), (width * count).saturating_sub(end), true)
        };
        [ending(length), ending(end.max(length - 1)), ending(end), (width, indent, 0, false)]
    });
    let fitting = ways.filter_map(|(width, skipped, short, is_right)| {
        let separator = Separator::Fixed { length, width, count, indent: skipped, short };
        let mut fits = short < width && skipped <= indent && skipped + width * (count - 1) < length + short;
        for row in rows() {
            fits.then_some(())?;
            separator.split(row, |field| {
                let cell = if is_right { field.trim_start() } else { field.trim_end() };
                let is_padded = cell.len() > 1 && cell.starts_with('0') && !cell.starts_with("0.");
                fits &= !cell.contains(' ')
                    && !Cell::new(cell).is_unreadable()
                    && (!is_padded || !row.contains(' '));
            });
        }
        fits.then_some(separator)
    });
    fitting.take(1).collect()
}
