//! Writes the JavaScript glue for a wasm file: `bindgen INPUT.wasm OUTPUT_FOLDER [--lean]`.
//!
//! This builds far faster than `wasm-bindgen-cli`, and `Cargo.lock` keeps it at the crate's version.

mod glue;
mod lean;

use std::{env, error::Error, fs, path::Path};

use walrus::{ModuleConfig, RawCustomSection};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [input, folder, flags @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen INPUT.wasm OUTPUT_FOLDER [--lean]".into());
    };
    let mut module = ModuleConfig::new().strict_validate(false).parse_file(input)?;
    // wasm-bindgen uses whatever this section lists. Rust's prebuilt `std` lists reference types,
    // which the engine is compiled without, so the list becomes one entry of ten letters.
    module.customs.remove_raw("target_features");
    module
        .customs
        .add(RawCustomSection { name: "target_features".into(), data: b"\x01+\x0amultivalue".into() });
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_module("engine", module)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    let glue = glue::shorten_loader(output.js())?;
    let glue = glue::shorten_imports(output.wasm_mut(), glue);
    if flags == ["--lean"] {
        lean::trap_on_panic(output.wasm_mut());
    }
    output.emit(folder)?;
    fs::write(Path::new(folder).join("engine.js"), glue)?;
    Ok(())
}
