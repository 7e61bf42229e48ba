//! What some words give away.

use super::cell::{Cell, cells_in};

const TOTALS: &str = "total totals sum sums rowsum rowsums colsum colsums rows columns cols diagonal diagonals diag \
                      diags summe summen somme suma soma somma totale σ ∑";
const CHINESE_TOTALS: [&str; 9] = ["合计", "总计", "合計", "總計", "之和", "的和", "对角线", "對角線", "每"];
const CODE: [&str; 14] = [
    "#include",
    "#define",
    "import ",
    "def ",
    "for ",
    "for(",
    "while ",
    "while(",
    "if (",
    "if(",
    "return",
    "int main",
    "print",
    "function ",
];

/// Whether a label says that what follows is totals.
pub(super) fn names_totals(label: &str) -> bool {
    let mut words = label.split(|character: char| !character.is_alphabetic() && character != '∑');
    label.trim() == "="
        || words.any(|word| {
            let word = word.to_lowercase();
            TOTALS.split(' ').any(|known| known == word)
                || word.ends_with('和')
                || CHINESE_TOTALS.iter().any(|known| word.contains(known))
        })
}

/// Whether a label asks for input. What was typed, and its line end, are not in an output that went to a file.
pub(super) fn is_prompt(label: &str) -> bool {
    let label = label.to_lowercase();
    ["enter", "input", "输入", "輸入", "?"].iter().any(|word| label.contains(word))
}

/// `a+1`, `2n-1` or `3x`: single letters among numbers and operators.
pub(super) fn is_algebra(text: &str) -> bool {
    const OPERATORS: &str = "+-*/^²³";
    let text = text.trim_start_matches('+');
    let letters =
        || text.split(|character: char| !character.is_ascii_alphabetic()).filter(|run| !run.is_empty());
    let multiple = text.strip_suffix(['a', 'b', 'c', 'k', 'm', 'n', 'x', 'y', 'z']);
    (text.chars().all(|c| c.is_ascii_alphanumeric() || OPERATORS.contains(c) || "(). ".contains(c))
        && text.contains(|character| OPERATORS.contains(character))
        && letters().next().is_some()
        && letters().all(|run| run.len() == 1))
        || multiple.is_some_and(super::number::all_digits)
}

/// Mathematics that cannot be read, and so is never a label or a note.
pub(super) fn is_formula(cell: &Cell) -> bool {
    cell.is_word() && {
        let text = cell.bare();
        is_algebra(&text) || text.contains("\\sqrt") || text.contains('√')
    }
}

/// A word that was more likely meant as a number than as a label: `5O`, but not `1st`, `2)` or `3阶`.
pub(super) fn is_slip(cell: &Cell) -> bool {
    is_formula(cell)
        || cell.is_word() && {
            let text = cell.bare();
            let marks = ["st", "nd", "rd", "th", ":", ")", "]", ","];
            let letters = text.chars().filter(|character| character.is_alphabetic()).count();
            text.contains(|character: char| character.is_ascii_digit())
                && !text.starts_with(|first: char| first.is_alphabetic() && !"lIOoS".contains(first))
                && (letters <= 1 || text.starts_with(['\\', '<']))
                && text.is_ascii()
                && !marks.iter().any(|mark| text.ends_with(mark))
        }
}

/// How many runs of digits a text has.
pub(super) fn numbers_in(text: &str) -> usize {
    text.split(|character: char| !character.is_ascii_digit()).filter(|run| !run.is_empty()).count()
}

/// The first line of a program's source, from 1, and its text, if several lines are such.
pub(super) fn source_line(text: &str) -> Option<(usize, &str)> {
    let is_code = |(_, line): &(usize, &str)| {
        let is_statement = line.ends_with([';', '{', ':', ')', '>']) || !line.contains(' ');
        (CODE.iter().any(|start| line.starts_with(start)) && (is_statement || line.contains('=')))
            || (line.ends_with(';')
                && cells_in(line) < 3
                && line.contains(['(', '='])
                && !["];", "};", ";;"].iter().any(|end| line.ends_with(end)))
    };
    let mut code = (1..).zip(text.lines().map(str::trim)).filter(is_code);
    code.next().filter(|(_, first)| first.starts_with("#include") || code.next().is_some())
}
