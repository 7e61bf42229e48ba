//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_FOLDER`.
//!
//! This builds far faster than `wasm-bindgen-cli`, and `Cargo.lock` keeps it at the crate's version.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_FOLDER".into());
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(output)?;
    Ok(())
}
