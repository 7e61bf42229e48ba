//! The `#[wasm_bindgen]` exports, for `www/engine/` alone.
//!
//! No Rust object crosses the boundary, so JavaScript has nothing to free: `describe` hands out a
//! **recipe** of four numbers, and every other call brings it back. Nor does any view of wasm
//! memory cross, since growing the memory would empty it.

#[cfg(feature = "bindings-full")]
mod advice;
mod api;
#[cfg(feature = "bindings-full")]
mod checking;
#[cfg(feature = "bindings-full")]
mod comparing;
mod drawing;
#[cfg(feature = "bindings-full")]
mod given;
mod input;
mod lesson;
mod output;
mod overview;
#[cfg(feature = "bindings-full")]
mod solving;
mod typed;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
