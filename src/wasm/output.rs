//! Results and errors as plain JavaScript values.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Error;

/// A struct as a plain object. Its TypeScript type is generated from its definition.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let Ok(object) = value.into_js() else { unreachable!("every number in it is a safe integer") };
    Ts::new_unchecked(object.into())
}

/// Builds an object as JavaScript would write it.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {
        $crate::wasm::output::from_entries(&[$((stringify!($key), $value.into())),*])
    };
}
pub(super) use object;

pub fn from_entries(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (key, value) in entries.iter().filter(|(_, value)| !value.is_undefined()) {
        // Setting a property of a fresh object cannot fail.
        let _ = Reflect::set(&object, &(*key).into(), value);
    }
    object.into()
}

pub fn list<T: Into<JsValue>>(items: impl IntoIterator<Item = T>) -> JsValue {
    items.into_iter().map(Into::<JsValue>::into).collect::<Array>().into()
}

#[cfg(feature = "bindings-full")]
pub fn value(value: Option<i64>) -> JsValue {
    value.map_or(JsValue::NULL, |value| (value as f64).into())
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let (code, message) = (error.code(), error.to_string());
        let details = match error {
            Error::InvalidOrder { given } => object! { given: given },
            Error::NoSuchSquare => object! { order: 2 },
            Error::TooLarge { limit, .. } => object! { limit: limit as f64 },
            Error::WrongMethod { method, order, methods } => {
                object! { method: method, order: order, methods: list(methods) }
            }
            Error::InvalidOption { name, choices, .. } => {
                object! { name: name, choices: (!choices.is_empty()).then(|| list(choices)) }
            }
            Error::OutOfRange { name, min, max } => {
                object! { name: name, min: min as f64, max: max as f64 }
            }
            Error::Empty => object! {},
            Error::Binary => object! { cause: "binary" },
            Error::NotSquare { line, cells, needed, rows } => {
                object! { line: line, cells: cells, needed: needed, rows: rows }
            }
            Error::Unreadable { line, text } => object! { cause: "word", line: line, text: text },
            Error::TwoSquares { line } => object! { cause: "two-squares", line: line },
            Error::TwoReadings { line } => object! { cause: "two-readings", line: line },
        };
        object! { code: code, message: message, details: details }
    }
}
