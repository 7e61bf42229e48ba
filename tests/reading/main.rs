//! Squares as people have them.

mod additions;
mod decorated;
mod decoration;
mod kinds;
mod principles;
#[path = "../seeded/mod.rs"]
mod seeded;
mod several;

use magic_square_wasm::{Construction, Format, Method, Property, Report, Verdict, check, check_all};
use proptest::{prelude::*, sample::Index};
use seeded::for_all;
use serde_json::{Value, json};

/// The grid on one line, with `_` for a blank.
fn grid(report: &Report) -> String {
    let row = |row: &Vec<Option<String>>| {
        row.iter().map(|cell| cell.as_deref().unwrap_or("_")).collect::<Vec<_>>().join(" ")
    };
    report.rows.iter().map(row).collect::<Vec<_>>().join(" | ")
}

/// The grid, or the error's code and message.
fn read(text: &str) -> String {
    check(text).map_or_else(|error| format!("{}: {error}", error.code()), |report| grid(&report))
}

/// Fails with every text that reads otherwise. An error need only start as expected.
#[track_caller]
fn assert_read<'a>(cases: impl IntoIterator<Item = (&'a str, &'a str)>) {
    let cases = cases.into_iter().map(|(text, expected)| (text, expected, read(text)));
    let is_wrong = |(_, expected, found): &(_, &str, String)| {
        if expected.contains(':') { !found.starts_with(expected) } else { found != expected }
    };
    let wrong: Vec<_> = cases.filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn as_json(report: &Report) -> Value {
    json!({
        "rows": report.rows, "verdict": report.verdict.name(), "constant": report.constant,
        "rowSums": report.row_sums, "columnSums": report.column_sums, "diagonalSums": report.diagonal_sums,
        "duplicates": report.duplicates,
        "properties": report.properties.iter().map(|property| property.name()).collect::<Vec<_>>(),
    })
}

#[test]
fn the_reference_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/check-cases.json")).unwrap();
    for case in cases {
        match check(case["input"].as_str().unwrap()) {
            Ok(report) => {
                for (field, expected) in
                    case["expect"].as_object().unwrap_or_else(|| panic!("{case} was read"))
                {
                    assert_eq!(as_json(&report)[field], *expected, "{}", case["name"]);
                }
            }
            Err(error) => assert_eq!(error.code(), case["error"], "{}: {error}", case["name"]),
        }
    }
}

#[test]
fn the_samples_of_real_text() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/reading-cases.json")).unwrap();
    for case in cases {
        let (name, text) = (&case["name"], case["input"].as_str().unwrap());
        match check(text) {
            Ok(report) => assert_eq!(json!(report.rows), case["expect"]["rows"], "{name}"),
            Err(error) => {
                assert!(
                    [&case["error"], &case["orError"]].contains(&&json!(error.code())),
                    "{name}: {error}"
                );
                assert!(error.to_string().contains(case["names"].as_str().unwrap_or("")), "{name}: {error}");
            }
        }
        if let Some(all) = case.get("all") {
            let rows: Vec<_> = check_all(text).unwrap().into_iter().map(|report| report.rows).collect();
            assert_eq!(json!(rows), *all, "{name}");
        }
    }
}

#[test]
fn many_ways_to_write_one_square() {
    let ways = [
        "4 9 2\r3 5 7\r8 1 6",
        "4\t9\t2\t\n\n3\t5\t7\t\n\n8\t1\t6\t\n",
        "4\t\t9\t\t2\n3\t\t5\t\t7\n8\t\t1\t\t6",
        "4 9\t2\n3\t5 7\n8 1 6",
        "\"4\",\"9\",\"2\"\n\"3\",\"5\",\"7\"\n\"8\",\"1\",\"6\"",
        "sep=;\n4;9;2\n3;5;7\n8;1;6\n;;\n",
        ",,,\n,4,9,2\n,3,5,7\n,8,1,6\n",
        "Title,,\n,,\n\"By Li, class 2\",,\n,,\n4,9,2\n,,\n3,5,7\n8,1,6\n,,\nSum: 15,,",
        "4, 9, 2,\n3, 5, 7,\n8, 1, 6",
        "4 9 2;\n3 5 7;\n8 1 6;",
        "4,9,2/3,5,7/8,1,6",
        "4\n9\n2\n3\n5\n7\n8\n1\n6",
        "3 4 9 2 3 5 7 8 1 6",
        "3\n4 9 2 3 5 7 8 1 6",
        "3 3\n4 9 2\n3 5 7\n8 1 6\n15",
        "n = 3\n4 9 2\n3 5 7\n8 1 6\nsum = 15",
        "Order 3 (3 x 3), 2026-12-25\n4 9 2\n3 5 7\n8 1 6\n[Finished in 0.2s]",
        "ans =\n\n   4   9   2\n   3   5   7\n   8   1   6\n",
        "   0  1  2\n0  4  9  2\n1  3  5  7\n2  8  1  6",
        "   a  b  c\n0  4  9  2\n1  3  5  7\n2  8  1  6\n\n[3 rows x 3 columns]",
        "0,1,2\n4,9,2\n3,5,7\n8,1,6",
        "1 4 9 2\n2 3 5 7\n3 8 1 6",
        ",A,B,C\n1,4,9,2\n2,3,5,7\n3,8,1,6",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",4,9,2\n\"2\",3,5,7\n\"3\",8,1,6",
        "name,one,two,three,total\ntop,4,9,2,15\nmiddle,3,5,7,15\nbottom,8,1,6,15\ntotal,15,15,15,45",
        "Row 1: 4 9 2\nRow 2: 3 5 7\nRow 3: 8 1 6",
        "第1行：4　9　2\n第2行：3　5　7\n第3行：8　1　6。",
        "4 9 2 15\n3 5 7 15\n8 1 6 15",
        "4 9 2 15\n3 5 7 15\n8 1 6 15\n15 15 15",
        "[[4. 9. 2.]\n [3. 5. 7.]\n [8. 1. 6.]]",
        "4.000000000000000000e+00 9e0 2\n3 5 7\n0.8e1 1 6",
        "square = (\n  (4, 9, 2,),\n  (3, 5,\n   7),\n  (8, 1, 6),\n)  # 3 by 3",
        "[4, 9, 2]\n[3, 5, 7]\n[8, 1, 6]",
        "{\"rows\": [[\"4\", \"9\", \"2\"], [\"3\", \"5\", \"7\"], [\"8\", \"1\", \"6\"]]}",
        "int a[9] = {4, 9, 2, 3, 5, 7, 8, 1, 6};",
        "M = [4, 9, 2;\n 3, 5, 7;\n 8, 1, 6];",
        "matrix(c(4, 9, 2, 3, 5, 7, 8, 1, 6), nrow = 3, byrow = TRUE)",
        "matrix(c(4, 3, 8, 9, 5, 1, 2, 7, 6), nrow = 3)",
        "\\[ \\begin{array}{|c|c|c|}\\hline $4$ & 9 & \\frac{4}{2} \\\\ \\hline\n3 & \\mathbf{5} & 7 \\\\ 8 & 1 & 6 \\\\ \\hline \\end{array} \\]",
        "# 洛书\n\n| a | b | c |\n|:-:|:-:|:-:|\n| 4 | 9 | 2 |\n| 3 | **5** | 7 |\n| 8 | 1 | 6 |",
        "+---+---+---+\n| 4 | 9 | 2 |\n+---+---+---+\n| 3 | 5 | 7 |\n+---+---+---+\n| 8 | 1 | 6 |\n+---+---+---+",
        "┌─┬─┬─┐\n│4│9│2│\n│3│5│7│\n│8│1│6│\n└─┴─┴─┘",
        "```\n4 9 2\n3 5 7\n8 1 6\n```",
    ];
    assert_read(ways.map(|text| (text, "4 9 2 | 3 5 7 | 8 1 6")));
}

#[test]
fn ties_are_broken_as_documented() {
    let cases = [
        ("1,000 2,500\n0,125 1,5", "1 2.5 | 0.125 1.5"),
        ("1,000 2,500\n125 15", "1000 2500 | 125 15"),
        ("\"1,000\",2\n3,4", "1000 2 | 3 4"),
        ("1.234,5;1 000\n-.5;+2/4", "1234.5 1000 | -0.5 0.5"),
        ("1/2 1/3 1/4 -1/7", "0.5 1/3 | 0.25 -1/7"),
        ("0 1 2\n1 5 6\n2 7 8", "0 1 2 | 1 5 6 | 2 7 8"),
        ("1 2 3\n4 5 9\n5 7 12", "1 2 3 | 4 5 9 | 5 7 12"),
        ("4,9,2\n,,\n8,1,6", "4 9 2 | _ _ _ | 8 1 6"),
        ("4 9 2\n_ _ _\n3 5 7\n8 1 6", "4 9 2 | 3 5 7 | 8 1 6"),
        ("[[4, None, 2], [3, nan, 7], [8, 1, 0]]", "4 _ 2 | 3 _ 7 | 8 1 0"),
        ("4 9 2\n3 1/2 7\n8 1 6", "4 9 2 | 3 0.5 7 | 8 1 6"),
        ("1.000.000;2\n3;4,5", "1000000 2 | 3 4.5"),
        ("1.125 2\n3 4.5", "1.125 2 | 3 4.5"),
        ("7", "7"),
    ];
    assert_read(cases);
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let deep = "[".repeat(17);
    let huge = format!("{0} {0}\n1 1", i128::MAX);
    let cases = [
        ("Title\n\n4 9 2\n3 5\n8 1 6", "not-square: line 4 has 2 cells where 3"),
        ("4,9,2\n3,5,7,1\n8,1,6", "not-square: line 2 has 4 cells where 3"),
        ("4,9,2\n3,5,7\n8,1", "not-square: line 3 has 2 cells where 3"),
        ("4 9 2; 3 5; 8 1 6", "not-square: line 1 has 2 cells where 3"),
        ("4 9s 2\n3 5 7\n8 1 6", "unreadable: line 1 has \"9s\""),
        ("4,9,2\n3,5,7\n8,1,six", "unreadable: line 3 has \"six\""),
        ("[[4, 9, 2],\n [3, 5s, 7],\n [8, 1, 6]]", "unreadable: line 2 has \"5s\""),
        ("4 9 2\n3 1/0 7\n8 1 6", "unreadable: line 2 has \"1/0\""),
        ("3\n4,9,2\n3,5\n8,1,6", "not-square: line 3"),
        ("1 & 1\\frac{3}{2} \\\\ 3 & 4", "unreadable: line 1"),
        ("hello", "unreadable: line 1"),
        ("PK\u{3}\u{4}", "unreadable: this is a workbook"),
        ("One\n4 9 2\n3 5 7\n8 1 6\nTwo\n8 1 6\n3 5 7\n4 9 2", "ambiguous: a second square starts at line 6"),
        ("1,234,567,890", "ambiguous: line 1 can be read in two ways"),
        ("1,5;2\n3;2.000", "ambiguous: line 2 can be read in two ways"),
        ("a;b;c\n4;9;2\n3;5;7\n8;1s;6", "unreadable: line 4 has \"1s\""),
        (&deep, "too-large: the depth"),
        (&huge, "too-large: the number of bits"),
        ("1e99 1\n1 1", "too-large: the number of bits"),
    ];
    assert_read(cases);
}

#[test]
fn what_is_set_aside_is_listed() {
    let report = check("My square,,,\n,A,B,C\n1,4,9,2\n2,3,5,7\n3,8,1,6\n,15,15,15\nBy Li,,,").unwrap();
    assert_eq!(report.ignored, ["My square", "By Li", "A B C", "1 2 3", "15 15 15"]);
    assert_eq!(
        check("int a[3][3] = {{4,9,2},{3,5,7},{8,1,6}}; // 洛书").unwrap().ignored,
        ["int a[3][3] =", "// 洛书"]
    );
}

#[test]
fn properties() {
    let pfeffermann = "56 34 8 57 18 47 9 31/33 20 54 48 7 29 59 10/26 43 13 23 64 38 4 49/19 5 35 30 53 12 46 60/\
        15 25 63 2 41 24 50 40/6 55 17 11 36 58 32 45/61 16 42 52 27 1 39 22/44 62 28 37 14 51 21 3";
    assert!(check(pfeffermann).unwrap().properties.contains(&Property::Bimagic));
    let knight = "1 15 24 8 17/23 7 16 5 14/20 4 13 22 6/12 21 10 19 3/9 18 2 11 25";
    assert_eq!(check(knight).unwrap().properties, [Property::Associative, Property::Pandiagonal]);
    let small = check("5 5\n5 5").unwrap();
    assert_eq!((small.verdict, small.properties), (Verdict::Magic, vec![]));
    assert_eq!(check("1").unwrap().verdict, Verdict::Normal);
}

#[test]
fn every_export_reads_back() {
    use Format::*;
    let order = (3..=12_u32).prop_union(3..=5);
    let numbers =
        prop_oneof![Just((1, 1)), Just((0, 1)), (-2000..2000_i64, 1..400_i64), (-9..9_i64, -3..0_i64)];
    for_all((order, numbers, any::<Index>()), |(order, (first, increment), at)| {
        let square = Construction::new(order).unwrap().with_numbers(first, increment).unwrap();
        let at = at.index(square.step_count() as usize + 1) as u64;
        let expected = square.to_text(Text, at).unwrap().trim_end().replace('\n', " | ");
        for format in [Text, Aligned, Csv, Tsv, Json, Markdown, Latex, Matlab] {
            let text = square.to_text(format, at).unwrap();
            assert_eq!(read(&text), expected, "{text}");
        }
    });
    for &method in Method::ALL {
        let squares = (3..=10).filter_map(|order| Construction::new(order).unwrap().with_method(method).ok());
        for (square, format) in
            squares.flat_map(|square| [Csv, Markdown].map(|format| (square.clone(), format)))
        {
            for at in 0..=square.step_count() {
                // The one exception: a finished quarter is a full square amid empty cells.
                let is_quarter =
                    method == Method::Strachey && format == Csv && at == u64::from(square.order() / 2).pow(2);
                let order = if is_quarter { square.order() / 2 } else { square.order() };
                let text = square.to_text(format, at).unwrap();
                assert_eq!(check(&text).map(|report| report.order), Ok(order), "{text}");
            }
        }
    }
    for format in [Text, Aligned, Csv, Tsv, Json, Markdown, Latex, Matlab] {
        let one = Construction::new(1).unwrap();
        assert_eq!([0, 1].map(|at| read(&one.to_text(format, at).unwrap())), ["_", "1"], "{format:?}");
    }
}

/// Tests are built with overflow checks, so an unnoticed overflow would panic here too.
#[test]
fn no_text_panics() {
    let max = i128::MAX.to_string();
    let pieces = [
        "0", "1", "2", "3", "15", "-", ".", "/", "e", " ", " ", "\n", "\n", ",", ",", ";", "\t", "|", "&",
        "\\\\", "\\begin", "\\end", "{", "}", "[", "]", "\"", ":", "=", "_", "a", "ab", "阶", "--", &max,
    ];
    let piece = prop_oneof![30 => prop::sample::select(pieces.map(String::from).to_vec()), 1 => any::<char>().prop_map(String::from)];
    let cell = prop::sample::select(
        ["0", "1", "2", "3", "", "a", "ab", "1/3", &max, &format!("-{max}"), &format!("1/{max}")]
            .map(String::from)
            .to_vec(),
    );
    let table = (
        prop::collection::vec(prop::collection::vec(cell, 2..6), 1..6),
        prop::sample::select(vec![",", " "]),
    )
        .prop_map(|(rows, separator)| rows.iter().map(|row| row.join(separator) + "\n").collect::<String>());
    let text = prop_oneof![prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat()), table];
    for_all(prop::collection::vec(text, 40), |texts| {
        for report in texts.iter().filter_map(|text| check(text).ok()) {
            assert!(report.order > 0 && report.rows.len() == report.order as usize);
            assert!(report.rows.iter().all(|row| row.len() == report.rows.len()));
        }
    });
}
