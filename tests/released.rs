//! A program written against commits 1a75728 and ce267eb. It must compile and pass unchanged in every release.

use std::{collections::HashSet, error, panic::RefUnwindSafe};

use magic_square_wasm::{
    Area, Clues, Comparison, Construction, Deduction, Error, Family, Format, Method, Outcome, Phase,
    Property, Reason, Report, Rule, Solution, Step, Turn, Verdict, check, check_all, compare, solve,
};

#[test]
fn a_program_builds_a_square() -> Result<(), Box<dyn error::Error + Send + Sync>> {
    let square: Construction =
        "6×6".parse::<Construction>()?.with_method(Method::Jing)?.with_numbers(0, 2)?;
    let (order, constant, count): (u32, i128, u64) = (square.order(), square.constant(), square.step_count());
    assert_eq!((order, square.method(), constant, count), (6, Method::Jing, 210, 51));

    let phase: &Phase = &square.phases()[2];
    assert_eq!((phase.id(), phase.stage(), phase.steps()), ("rectangles", 2_u32, 37_u64..41));
    let told = [0, 36, 37].map(|index| match square.step(index) {
        Ok(Step::Fill { phase, cell: (row, column), value, rule, .. }) => {
            format!("{phase} {} {} {} {rule:?}", row + 1_u32, column + 1_u32, value + 1_i64)
        }
        Ok(Step::Swap { phase, cells: [a, b], values, .. }) => format!("{phase} {a:?} {b:?} {values:?}"),
        Ok(Step::Mark { phase, .. }) => phase.to_owned(),
        _ => String::new(),
    });
    assert_eq!(told, ["fill 1 1 1 None", "mark", "rectangles (0, 2) (5, 3) [4, 66]"]);

    assert_eq!(square.cell(0, 1, count)?, Some(62_i64));
    assert_eq!(square.rows(2)?[0][1..3], [Some(2), None]);
    assert_eq!(
        square.window(Area { row: 1, column: 0, height: 1, width: 2 }, count)?,
        [[Some(58), Some(14)]]
    );
    assert_eq!((square.row_sum(0, 36)?, square.column_sum(0, 36)?), (30_i128, 180_i128));
    assert_eq!(square.diagonal_sums(36)?, [210, 210]);

    let (small, mut cells) = (Construction::new(3)?, [0_i32; 9]);
    small.cells_into(&mut cells)?;
    assert_eq!(small.cells()?, cells);
    assert!(matches!(small.step(1)?, Step::Fill { rule: Some(Rule::WrapTop), .. }));
    assert_eq!(small.to_text("csv".parse::<Format>()?, 4)?, ",1,\n3,,\n4,,2\n");
    Ok(())
}

#[test]
fn a_program_names_things() {
    use Method::{Diagonal, DoubleFlip, Jing, Lux, Siamese, Strachey};
    let methods = [Siamese, DoubleFlip, Jing, Diagonal, Strachey, Lux];
    assert_eq!(methods.map(Method::name), ["siamese", "double-flip", "jing", "diagonal", "strachey", "lux"]);
    assert_eq!(methods.map(|method| method.to_string().parse()), methods.map(Ok::<Method, Error>));
    assert_eq!(format!("{Lux:>5}"), "  lux");

    let rules = [Rule::Start, Rule::Corner, Rule::WrapTop, Rule::WrapRight, Rule::Blocked, Rule::Diagonal];
    assert_eq!(rules.map(Rule::name), ["start", "corner", "wrap-top", "wrap-right", "blocked", "diagonal"]);
    use Format::{Aligned, Csv, Json, Latex, Markdown, Matlab, Text, Tsv};
    assert_eq!(HashSet::from([Text, Aligned, Csv, Tsv, Json, Markdown, Latex, Matlab]).len(), 8);

    fn shareable<T: Clone + Send + Sync + RefUnwindSafe + 'static>() {}
    shareable::<(Construction, Phase, Step, Report, Error)>();
}

#[test]
fn a_program_checks_a_square() -> Result<(), Error> {
    let Report { order, rows, verdict, constant, row_sums, diagonal_sums, properties, ignored, .. } =
        check("Luoshu\n4 9 2\n3 5 7\n8 1 6")?;
    // No arm is left for a new verdict: there will be none.
    let magic = match verdict {
        Verdict::Normal | Verdict::Magic => true,
        Verdict::Semimagic | Verdict::NotMagic | Verdict::Incomplete => false,
    };
    assert_eq!((order, magic, verdict.name(), constant.as_deref()), (3_u32, true, "normal", Some("15")));
    assert_eq!(
        (rows[0][1].as_deref(), &row_sums[2], &diagonal_sums[1]),
        (Some("9"), &"15".into(), &"15".into())
    );
    assert_eq!((properties, ignored), (vec![Property::Associative], vec!["Luoshu".to_owned()]));
    assert_eq!(
        [Property::Pandiagonal, Property::MostPerfect, Property::Bimagic].map(Property::name)[1],
        "most-perfect"
    );

    let report = check("1 1\n_ 1/2")?;
    assert_eq!(
        (report.column_sums, report.duplicates),
        (vec!["1".into(), "1.5".into()], vec!["1".to_owned()])
    );
    Ok(())
}

#[test]
fn a_program_takes_errors_apart() {
    let three = || Construction::new(3).unwrap();
    let errors = [
        "x".parse::<Construction>().err(),
        Construction::new(2).err(),
        Construction::new(1_000_001).err(),
        Construction::new(4).unwrap().with_method(Method::Lux).err(),
        three().with_numbers(1, 0).err(),
        three().cell(3, 0, 0).err(),
        check("").err(),
        check("1 2 3\n4 5\n7 8 9").err(),
        check("4 9 2\n3 5s 7\n8 1 6").err(),
        check("PK\u{3}\u{4}\0").err(),
    ];
    let told = errors.map(Option::unwrap).map(|error| {
        let facts = match &error {
            Error::InvalidOrder { given, .. } => given.clone(),
            Error::TooLarge { what, limit, .. } => format!("{what} {limit}"),
            Error::WrongMethod { method, order, methods, .. } => format!("{method} {order} {methods:?}"),
            Error::InvalidOption { name, expected, choices, .. } => {
                format!("{name} {} {choices:?}", !expected.is_empty())
            }
            Error::OutOfRange { name, min, max, .. } => format!("{name} {min} {max}"),
            Error::NotSquare { line, cells, needed, rows, .. } => format!("{line} {cells} {needed} {rows}"),
            Error::Unreadable { line, text, .. } => format!("{line} {text}"),
            Error::TwoSquares { line, .. } | Error::TwoReadings { line, .. } => line.to_string(),
            Error::NoSuchSquare | Error::Empty | Error::Binary => "plain".into(),
            _ => "new".into(),
        };
        format!("{}: {facts}", error.code())
    });
    assert_eq!(
        told,
        [
            "invalid-order: \"x\"",
            "no-such-square: plain",
            "too-large: the order 1000000",
            "wrong-method: lux 4 [\"double-flip\", \"diagonal\"]",
            "invalid-option: increment true []",
            "out-of-range: row 0 2",
            "empty: plain",
            "not-square: 2 2 3 3",
            "unreadable: 2 5s",
            "unreadable: plain",
        ]
    );
}

#[test]
fn a_program_compares_an_output() -> Result<(), Error> {
    let Comparison { method, turn, differences, step, phase, .. } =
        compare("8 3 4\n1 5 9\n6 7 2", Some(Method::Siamese))?;
    assert_eq!(
        (method, turn.name(), differences, step, phase),
        (Method::Siamese, "transpose", vec![], None, None)
    );

    let unfinished = Construction::new(6)?.to_text(Format::Text, 41)?;
    let found = compare(&unfinished, Some(Method::Jing))?;
    assert_eq!((found.turn, found.step, found.differences[0]), (Turn::None, Some(41_u64), (0_u32, 1_u32)));
    assert_eq!(found.family, None::<Family>);
    assert_eq!(Turn::ALL.map(|turn| turn.to_string())[3], "three-quarters");

    let reports: Vec<Report> = check_all("4 9 2\n3 5 7\n8 1 6\n\n1 2 3\n4 5 6\n7 8 9")?;
    assert_eq!(
        reports.iter().map(|report| report.verdict).collect::<Vec<_>>(),
        [Verdict::Normal, Verdict::NotMagic]
    );
    Ok(())
}

#[test]
fn a_program_solves_a_square() -> Result<(), Error> {
    let Solution { outcome, constant, rows, examples, count, steps, .. } =
        solve("8 3 _\n_ 5 _\n_ _ _", &Clues::new().with_sum(15))?;
    assert_eq!(
        (outcome, outcome.name(), constant.as_deref(), count),
        (Outcome::One, "one", Some("15"), None)
    );
    assert_eq!((rows[2][2].as_deref(), examples[0][1].join(" ")), (Some("2"), "1 5 9".to_owned()));
    let Deduction { rule, cell, value, from, .. } = &steps[0];
    assert_eq!(
        (*rule, *cell, value.as_str(), &from[..]),
        (Reason::Line, Some((0_u32, 2_u32)), "4", &[(0, 0), (0, 1)][..])
    );

    let all = solve("_ _ _\n_ _ _\n_ _ _", &Clues::new().with_numbers(1..=9))?;
    assert_eq!((all.outcome, all.count), (Outcome::Many, Some(8_u64)));
    Ok(())
}

#[test]
fn a_program_folds_yang_huis_diamond() -> Result<(), Error> {
    let square = Construction::new(3)?.with_method("yanghui".parse()?)?;
    assert!(matches!(square.step(0)?, Step::Park { phase: "fill", cell: (-1, 1), value: 1, .. }));
    assert!(matches!(square.step(9)?, Step::Move { cells: [(-1, 1), (2, 1)], value: 1, .. }));
    assert!(
        Method::ALL.contains(&square.method()) && Format::ALL.iter().any(|format| format.name() == "csv")
    );
    Ok(())
}
