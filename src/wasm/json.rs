//! How results cross in the embed's engine: as JSON text, which the browser parses.
//!
//! `serde-wasm-bindgen` and `serde_json` each bring `core::fmt` and a path for every field to fail by,
//! which the embed has no room for. This cannot fail, and knows only what those results are made of.

use std::{error, fmt};

use serde::{
    Serialize, Serializer,
    ser::{self, Impossible},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::text::whole_text;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(text: &str) -> JsValue;
}

/// A struct as a plain object. Its TypeScript type is generated from its definition.
pub fn plain<T: Serialize + Tsify>(value: &T) -> Ts<T> {
    let mut json = Json::default();
    json.item(value);
    Ts::new_unchecked(json.parsed())
}

#[derive(Default)]
pub struct Json(String);

impl Json {
    pub fn parsed(&self) -> JsValue {
        parse(&self.0)
    }

    #[inline(never)]
    pub fn raw(&mut self, text: &str) -> &mut Self {
        self.0.push_str(text);
        self
    }

    /// A field that is `None` is left out.
    #[inline(never)]
    pub fn field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> &mut Self {
        let start = self.key(key);
        self.item(value);
        self.forget_null(start)
    }

    fn item<T: Serialize + ?Sized>(&mut self, value: &T) {
        self.part();
        let Ok(_) = value.serialize(self);
    }

    /// Returns where the field starts.
    pub fn key(&mut self, key: &str) -> usize {
        let start = self.0.len();
        self.item(key);
        self.raw(":");
        start
    }

    fn forget_null(&mut self, start: usize) -> &mut Self {
        if self.0.ends_with("null") {
            self.0.truncate(start);
        }
        self
    }

    fn part(&mut self) {
        if !matches!(self.0.as_bytes().last(), None | Some(b'[' | b'{' | b':')) {
            self.raw(",");
        }
    }
}

#[derive(Debug)]
pub enum Never {}

impl fmt::Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!("derived code raises no error of its own")
    }
}

type Done = Result<(), Never>;

/// Methods that write one token: `name(arguments) => its text`.
macro_rules! tokens {
    ($($name:ident($($argument:tt: $kind:ty),*) => $text:expr;)*) => {$(
        fn $name(self, $($argument: $kind),*) -> Done {
            self.raw($text);
            Ok(())
        }
    )*};
}

/// Methods for what no result holds.
macro_rules! absent {
    ($($name:ident$(<$generic:ident>)?($($kind:ty),*) -> $output:ty;)*) => {$(
        fn $name$(<$generic: ?Sized>)?(self, $(_: $kind),*) -> Result<$output, Never> {
            unreachable!("no result holds this")
        }
    )*};
}

impl Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeStruct = Self;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeStructVariant = Impossible<(), Never>;
    type SerializeMap = Impossible<(), Never>;

    tokens! {
        serialize_bool(value: bool) => if value { "true" } else { "false" };
        serialize_i32(value: i32) => &whole_text(value.into());
        serialize_i64(value: i64) => &whole_text(value.into());
        serialize_u32(value: u32) => &whole_text(value.into());
        serialize_u64(value: u64) => &whole_text(value.into());
        serialize_none() => "null";
    }

    absent! {
        serialize_i8(i8) -> ();
        serialize_i16(i16) -> ();
        serialize_u8(u8) -> ();
        serialize_u16(u16) -> ();
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(&'static str) -> ();
        serialize_newtype_struct<T>(&'static str, &T) -> ();
        serialize_newtype_variant<T>(&'static str, u32, &'static str, &T) -> ();
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self::SerializeStructVariant;
        serialize_map(Option<usize>) -> Self::SerializeMap;
    }

    fn serialize_str(self, text: &str) -> Done {
        self.raw("\"");
        for character in text.chars() {
            if character < ' ' || character == '"' || character == '\\' {
                let digit = |value| char::from_digit(value, 16).unwrap_or('0');
                self.raw("\\u00").0.push(digit(character as u32 / 16));
                self.0.push(digit(character as u32 % 16));
            } else {
                self.0.push(character);
            }
        }
        self.raw("\"");
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, name: &'static str) -> Done {
        self.serialize_str(name)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        Ok(self.raw("["))
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        Ok(self.raw("["))
    }

    fn serialize_tuple_struct(self, _: &'static str, _: usize) -> Result<Self, Never> {
        Ok(self.raw("["))
    }

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self, Never> {
        Ok(self.raw("{"))
    }
}

macro_rules! lists {
    ($($kind:ident::$add:ident),*) => {$(
        impl ser::$kind for &mut Json {
            type Ok = ();
            type Error = Never;

            fn $add<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
                self.item(value);
                Ok(())
            }

            tokens! { end() => "]"; }
        }
    )*};
}
lists!(
    SerializeSeq::serialize_element,
    SerializeTuple::serialize_element,
    SerializeTupleStruct::serialize_field
);

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Done {
        self.field(key, value);
        Ok(())
    }

    tokens! { end() => "}"; }
}
