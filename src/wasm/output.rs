//! The full engine's results as plain JavaScript values.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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

pub fn value(value: Option<i64>) -> JsValue {
    value.map_or(JsValue::NULL, |value| (value as f64).into())
}
