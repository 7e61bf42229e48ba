//! The line in which a system, a runtime or a judge says that the program crashed.

/// Parts of such lines, in lower case.
const SIGNS: &[&str] = &[
    // Unix shells, and the libraries of C and C++
    "segmentation fault",
    "segfault",
    "core dumped",
    "bus error",
    "abort trap",
    "illegal instruction",
    "sigsegv",
    "sigabrt",
    "sigfpe",
    "sigbus",
    "signal 11",
    "stack smashing",
    "buffer overflow",
    "double free",
    "free(): ",
    "malloc(): ",
    "munmap_chunk",
    "corrupted size",
    "terminate called",
    "terminating due to",
    "sanitizer:",
    "assertion ",
    // Windows
    "access violation",
    "has stopped working",
    "run-time check failure",
    "stack overflow",
    "0xc0000",
    // The same codes in decimal, unsigned and signed, as Dev-C++ and Code::Blocks print them
    "value 322122",
    "code 322122",
    "returned -107374",
    "code -107374",
    "代码为 -107374",
    // Python, Java and others
    "exception",
    "error:",
    "panicked at",
    "out of range",
    "out of bounds",
    "runtime error",
    // Chinese systems and judges
    "段错误",
    "段錯誤",
    "核心已转储",
    "总线错误",
    "浮点数例外",
    "已停止工作",
    "访问冲突",
    "未经处理的异常",
    "未处理的异常",
    "引发了异常",
    "运行时错误",
    "运行错误",
    "栈溢出",
    "越界",
];

/// Lines that say no more than this, or that only open a report whose cause comes later.
const VAGUE: &[&str] = &["traceback (most recent call last)", "aborted", "killed", "已放弃", "已杀死"];

/// In characters. A longer line is cut.
const LONGEST: usize = 200;

/// The first line that names a crash.
pub(crate) fn line_in(text: &str) -> Option<&str> {
    let mut vague = None;
    for line in text.split(['\n', '\r']) {
        // A row that was printed without its line end runs into the message.
        let words = line.trim_start_matches(|letter: char| !letter.is_alphabetic()).trim_end();
        let words = words.char_indices().nth(LONGEST).map_or(words, |(end, _)| &words[..end]);
        let lower = words.to_ascii_lowercase();
        if SIGNS.iter().any(|sign| lower.contains(sign)) {
            return Some(words);
        }
        vague = vague.or(VAGUE.iter().any(|sign| lower.starts_with(sign)).then_some(words));
    }
    vague
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_that_names_the_crash_is_found() {
        let lines = [
            "Segmentation fault (core dumped)",
            "zsh: segmentation fault  ./a.out",
            "Floating point exception",
            "terminate called after throwing an instance of 'std::out_of_range'",
            "Process exited after 2.1 seconds with return value 3221225477",
            "Process returned -1073741819 (0xC0000005)   execution time : 1.2 s",
            "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: -1",
            "段错误 (核心已转储)",
            "a.exe 已停止工作",
            "Aborted",
        ];
        for line in lines {
            assert_eq!(line_in(&format!("10\r\n{line}\r\n")), Some(line));
            assert_eq!(line_in(&format!("8 1 6\n3 5 {line}")), Some(line));
        }
        let python = "Traceback (most recent call last):\n  File \"a.py\", line 9\n    a[i][j] = k\nIndexError: list index out of range";
        assert_eq!(line_in(python), Some("IndexError: list index out of range"));
    }

    #[test]
    fn a_run_that_ends_well_has_none() {
        let ends = [
            "Process exited after 0.5 seconds with return value 0",
            "Process returned 0 (0x0)",
            "请按任意键继续. . .",
            "3221225477 -1073741819",
        ];
        for end in ends {
            assert_eq!(line_in(&format!("Size? 3\n8 1 6\n3 5 7\n4 9 2\n{end}")), None, "{end}");
        }
    }
}
