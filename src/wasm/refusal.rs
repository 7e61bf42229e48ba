//! An error as the `{ code, message, details }` that JavaScript is thrown.

use wasm_bindgen::JsValue;

use super::json::Json;
use crate::Error;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        #[cfg(feature = "bindings-full")]
        let message = error.to_string();
        #[cfg(not(feature = "bindings-full"))]
        let message = error.sentence();

        let mut json = Json::default();
        json.raw("{").field("code", error.code()).field("message", &message).key("details");
        let details = json.raw("{");
        match &error {
            Error::InvalidOrder { given } => details.field("given", given),
            Error::NoSuchSquare => details.field("order", &2_u32),
            Error::TooLarge { limit, .. } => details.field("limit", limit),
            Error::WrongMethod { method, order, methods } => {
                details.field("method", method).field("order", order).field("methods", methods)
            }
            Error::InvalidOption { name, choices, .. } if choices.is_empty() => details.field("name", name),
            Error::InvalidOption { name, choices, .. } => {
                details.field("name", name).field("choices", choices)
            }
            Error::OutOfRange { name, min, max } => {
                details.field("name", name).field("min", min).field("max", max)
            }
            #[cfg(feature = "bindings-full")]
            _ => reading_details(details, &error),
            #[cfg(not(feature = "bindings-full"))]
            _ => details,
        };
        json.raw("}}").parsed()
    }
}

#[cfg(feature = "bindings-full")]
fn reading_details<'a>(details: &'a mut Json, error: &Error) -> &'a mut Json {
    match error {
        Error::Binary => details.field("cause", "binary"),
        Error::NotSquare { line, cells, needed, rows } => {
            details.field("line", line).field("cells", cells).field("needed", needed).field("rows", rows)
        }
        Error::Unreadable { line, text, cause } => {
            details.field("cause", cause).field("line", line).field("text", text)
        }
        Error::TwoSquares { line } => details.field("cause", "two-squares").field("line", line),
        Error::TwoReadings { line, text } => {
            details.field("cause", "two-readings").field("line", line).field("text", text)
        }
        _ => details,
    }
}
