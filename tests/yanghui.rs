//! 杨辉法, against a replay of its steps on a sheet larger than the square.

use std::collections::HashMap;

use magic_square_wasm::{Construction, Format, Method, Step, Verdict, check};

fn square(order: u32) -> Construction {
    Construction::new(order).unwrap().with_method(Method::Yanghui).unwrap()
}

#[test]
fn it_gives_the_textbooks_squares() {
    assert_eq!(square(3).cells().unwrap(), [4, 9, 2, 3, 5, 7, 8, 1, 6]);
    assert_eq!(square(5).cells().unwrap()[..5], [11, 24, 7, 20, 3]);
    assert_eq!(square(3).to_text(Format::Text, 9).unwrap(), "4 _ 2\n_ 5 _\n8 _ 6\n");
}

#[test]
fn it_builds_only_odd_orders_from_3_to_15() {
    for order in [1, 4, 6, 17] {
        let refused = Construction::new(order).unwrap().with_method(Method::Yanghui);
        assert_eq!(refused.unwrap_err().code(), "wrong-method");
    }
}

#[test]
fn every_moment_is_what_its_steps_leave_inside() {
    for n in (3..=15_i32).step_by(2) {
        let (square, k) = (square(n as u32), n / 2);
        let lengths = square.phases().iter().map(|phase| (phase.id(), phase.steps().count() as i32));
        assert!(lengths.eq([("fill", n * n), ("top-bottom", k * (k + 1)), ("left-right", k * (k + 1))]));

        let (mut sheet, mut last) = (HashMap::new(), ("fill", 0));
        for index in 0..square.step_count() {
            let (phase, cell, value) = match square.step(index).unwrap() {
                Step::Fill { phase, cell, value, .. } => (phase, (cell.0 as i32, cell.1 as i32), value),
                Step::Park { phase, cell, value, .. } => (phase, cell, value),
                Step::Move { phase, cells: [from, to], value, .. } => {
                    let way = if phase == "top-bottom" { (n, 0) } else { (0, n) };
                    assert_eq!(
                        (sheet.remove(&from), ((to.0 - from.0).abs(), (to.1 - from.1).abs())),
                        (Some(value), way)
                    );
                    (phase, to, value)
                }
                other => panic!("unknown step {other:?}"),
            };
            let (group, place) = ((value as i32 - 1) / n, (value as i32 - 1) % n);
            assert!(phase != "fill" || cell == (group + place - k, k + place - group));
            assert!(phase != last.0 || value > last.1);
            assert_eq!(sheet.insert(cell, value), None);
            last = (phase, value);

            let row = |row| (0..n).map(|column| sheet.get(&(row, column)).copied()).collect::<Vec<_>>();
            assert_eq!(square.rows(index + 1).unwrap(), (0..n).map(row).collect::<Vec<_>>());
            let middle: i64 = row(k).into_iter().flatten().sum();
            assert_eq!(square.row_sum(k as u32, index + 1), Ok(middle.into()));
        }
        let text = square.to_text(Format::Csv, square.step_count()).unwrap();
        assert_eq!(check(&text).unwrap().verdict, Verdict::Normal);
    }
}

#[test]
fn methods_and_formats_can_be_listed_and_named() {
    assert!(Method::ALL.contains(&Method::Yanghui));
    assert!(Method::ALL.iter().all(|method| method.name().parse() == Ok(*method)));
    assert!(Format::ALL.iter().all(|format| format.to_string().parse() == Ok(*format)));
    assert_eq!((Format::ALL.len(), Format::Markdown.name()), (8, "markdown"));
}
