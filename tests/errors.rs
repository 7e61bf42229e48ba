//! What is accepted, what is refused, and with which words.

use std::fmt::Debug;

use magic_square_wasm::{Area, Construction, Error, Format, Method};

fn code<T: Debug>(result: Result<T, Error>) -> &'static str {
    result.unwrap_err().code()
}

fn square(order: u32) -> Construction {
    Construction::new(order).unwrap()
}

#[test]
fn orders_are_read_as_people_type_them() {
    let sixes =
        [" 6 ", "06", "6.0", "６", "6阶", "6 阶", "六阶", "6x6", "6 × 6", "６Ｘ６", "6*6", "+6", "\u{3000}6"];
    let others = [("1,000", 1000), ("1，000，000", 1_000_000), ("十", 10), ("十四阶", 14), ("二十一", 21)];
    for (text, order) in sixes.map(|text| (text, 6)).into_iter().chain(others) {
        assert_eq!(text.parse().map(|square: Construction| square.order()), Ok(order), "{text:?}");
    }
}

#[test]
fn bad_orders_are_refused() {
    let invalid = [
        "", " ", "0", "-3", "3.5", "abc", "6x7", "6x6x6", "1,00", "0,003", "1.000", "1e3", "6 6", ".0", "阶",
    ];
    for text in invalid {
        assert_eq!(code(text.parse::<Construction>()), "invalid-order", "{text:?}");
    }
    assert_eq!(code("99999999999999999999999".parse::<Construction>()), "too-large");
    assert_eq!(code(Construction::new(0)), "invalid-order");
    assert_eq!(code(Construction::new(1_000_001)), "too-large");
}

#[test]
fn messages_say_what_would_be_right() {
    assert!(Construction::new(2).unwrap_err().to_string().contains("b and c would be the same number"));
    let wrong = square(6).with_method(Method::Siamese).unwrap_err();
    assert_eq!(
        (wrong.code(), &*wrong.to_string()),
        ("wrong-method", "siamese cannot build order 6: use jing or strachey or lux")
    );
    assert_eq!(square(3).row_sum(3, 0).unwrap_err().to_string(), "row must be a whole number from 0 to 2");
    assert!("x".repeat(9999).parse::<Construction>().unwrap_err().to_string().len() < 200);
}

#[test]
fn bad_options_are_refused() {
    let safe = (1 << 53) - 1;
    for (first, increment, at_fault) in [
        (1, 0, "increment"),
        (1, i64::MAX, "increment"),
        (safe - 8, 2, "increment"),
        (safe - 7, 1, "first"),
        (safe, 2, "first"),
        (-safe, -1, "first"),
        (i64::MIN, 1, "first"),
        (safe + 1, -1, "first"),
    ] {
        let error = square(3).with_numbers(first, increment).unwrap_err();
        assert!(matches!(error, Error::InvalidOption { name, .. } if name == at_fault), "{first}: {error}");
    }
    assert_eq!(square(3).with_numbers(safe - 8, 1).unwrap().cell(2, 1, 9), Ok(Some(safe)));
    assert_eq!(code("spiral".parse::<Method>()), "invalid-option");
    assert_eq!(code("pdf".parse::<Format>()), "invalid-option");
    assert_eq!(code(square(3).cells_into(&mut [0; 10])), "invalid-option");
}

#[test]
fn positions_outside_are_refused() {
    let square = square(4);
    let window = |row, column, height, width| square.window(Area { row, column, height, width }, 0);
    let codes = [
        code(square.step(24)),
        code(square.cell(4, 0, 0)),
        code(square.cell(0, 4, 0)),
        code(square.cell(0, 0, 25)),
        code(square.column_sum(u32::MAX, 0)),
        code(square.diagonal_sums(u64::MAX)),
        code(window(0, 0, 0, 1)),
        code(window(3, 3, 1, 2)),
        code(window(1, 1, u32::MAX, 1)),
    ];
    assert_eq!(codes, ["out-of-range"; 9]);
}

#[test]
fn large_results_are_refused() {
    let codes = [
        code(square(10_001).cells()),
        code(square(3).with_numbers(i64::from(i32::MAX) - 7, 1).unwrap().cells()),
        code(square(2501).rows(0)),
        code(square(2501).to_text(Format::Text, 0)),
        code(square(1_000_000).window(Area { row: 0, column: 0, height: 65_536, width: 65_536 }, 0)),
    ];
    assert_eq!(codes, ["too-large"; 5]);
}
