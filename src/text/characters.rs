//! One spelling for the characters that keyboards and word processors vary.

/// The ASCII twin of a full-width form, a dash, an odd space or a box line; any other character as it is.
pub(crate) fn plain(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xFEE0) as u8),
        '−' | '‐'..='―' => '-',
        '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => ' ',
        '│' | '┃' | '║' => '|',
        '、' => ',',
        '。' => '.',
        '⁄' => '/',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        _ => character,
    }
}
