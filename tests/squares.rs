//! The finished squares, and the grids that the textbooks print on the way.

use magic_square_wasm::{Construction, Format, Method, Step};
use serde_json::{Value, json};

#[test]
fn every_order_to_200_is_a_normal_magic_square() {
    let by_default = (3..=200).map(|order| Construction::new(order).unwrap());
    let by_others = [(4, Method::Diagonal), (6, Method::Strachey), (6, Method::Lux)].into_iter().flat_map(
        |(least, method)| {
            (least..=200)
                .step_by(4)
                .map(move |order| Construction::new(order).unwrap().with_method(method).unwrap())
        },
    );
    for square in by_default.chain(by_others) {
        let (n, method, cells) = (square.order() as usize, square.method(), square.cells().unwrap());
        let mut sorted = cells.clone();
        sorted.sort_unstable();
        assert!(sorted.into_iter().eq(1..=(n * n) as i32), "order {n} by {method} is not normal");

        let lines = (0..n).flat_map(|line| [(line * n, 1), (line, n)]).chain([(0, n + 1), (n - 1, n - 1)]);
        for (start, stride) in lines {
            let sum: i32 = cells[start..].iter().step_by(stride).take(n).sum();
            assert_eq!(
                sum as usize,
                n * (n * n + 1) / 2,
                "order {n} by {method}, from cell {start} by {stride}"
            );
        }
    }
}

#[test]
fn phases_end_on_the_reference_grids() {
    let references: Vec<Value> = serde_json::from_str(include_str!("data/phases.json")).unwrap();
    assert_eq!(references.len(), 10);
    for reference in &references {
        let square = Construction::new(reference["order"].as_u64().unwrap() as u32).unwrap();
        let phases = square.phases().iter().map(|phase| {
            let steps = phase.steps();
            let after = square.rows(steps.end).unwrap();
            let mut found = json!({ "id": phase.id(), "steps": steps.end - steps.start, "after": after });
            let rules = steps.map(|index| match square.step(index).unwrap() {
                Step::Fill { rule, .. } => rule.map(|rule| rule.name()),
                _ => None,
            });
            if let Some(rules) = rules.collect::<Option<Vec<_>>>() {
                found["rules"] = json!(rules);
            }
            found
        });
        let phases: Vec<_> = phases.collect();
        assert_eq!(
            json!({ "order": square.order(), "method": square.method().name(), "phases": phases }),
            *reference
        );
    }
}

#[test]
fn stages_group_the_phases() {
    let stages = |order| {
        Construction::new(order).unwrap().phases().iter().map(|phase| phase.stage()).collect::<Vec<_>>()
    };
    assert_eq!(stages(5), [1]);
    assert_eq!(stages(8), [1, 2, 3]);
    assert_eq!(stages(10), [1, 1, 2, 3, 3, 3, 4, 4, 4]);

    let stages = |order, method| {
        let square = Construction::new(order).unwrap().with_method(method).unwrap();
        square.phases().iter().map(|phase| phase.stage()).collect::<Vec<_>>()
    };
    assert_eq!(stages(8, Method::Diagonal), [1, 2, 3]);
    assert_eq!(stages(6, Method::Strachey), [1, 2, 3, 4, 5]);
    assert_eq!(stages(10, Method::Strachey), [1, 2, 3, 4, 5, 6]);
    assert_eq!(stages(10, Method::Lux), [1, 2]);
}

#[test]
fn other_numbers_keep_the_pattern() {
    let square = Construction::new(3).unwrap().with_numbers(-18, 2).unwrap();
    assert_eq!(square.cells().unwrap(), [-4, -18, -8, -14, -10, -6, -12, -2, -16]);
    assert_eq!(square.constant(), -30);
}

#[test]
fn cells_span_the_whole_of_32_bits() {
    let square = Construction::new(4).unwrap().with_numbers(i32::MIN.into(), 286_331_153).unwrap();
    let mut cells = [0; 16];
    square.cells_into(&mut cells).unwrap();
    assert_eq!(cells.iter().max(), Some(&i32::MAX));
    assert_eq!(
        cells.map(|cell| Some(i64::from(cell)))[..],
        square.rows(square.step_count()).unwrap().concat()
    );
}

#[test]
fn text_formats_write_numbers_and_blanks() {
    let square = Construction::new(3).unwrap().with_numbers(-10, 5).unwrap();
    let text = |format| square.to_text(format, 5).unwrap();
    assert_eq!(text(Format::Text), "_ -10 _\n0 10 _\n5 _ -5\n");
    assert_eq!(text(Format::Aligned), "  _ -10   _\n  0  10   _\n  5   _  -5\n");
    assert_eq!(text(Format::Csv), ",-10,\n0,10,\n5,,-5\n");
    assert_eq!(text(Format::Tsv), "\t-10\t\n0\t10\t\n5\t\t-5\n");
}
