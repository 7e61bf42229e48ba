//! Results as plain JavaScript values.

use serde::Serialize;
use tsify::{Ts, Tsify};

/// A struct as a plain object. Its TypeScript type is generated from its definition.
pub fn typed<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let Ok(object) = value.into_js() else { unreachable!("every number in it is a safe integer") };
    Ts::new_unchecked(object.into())
}
