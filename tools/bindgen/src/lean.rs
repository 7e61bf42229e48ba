//! Cuts for the embed's engine that stable Rust and wasm-bindgen have no setting for.

use std::mem;

use walrus::{ConstExpr, DataKind, FunctionBuilder, FunctionKind, Module, ir::Value, passes::gc};

/// Makes every panic a bare trap, so that wasm-opt can drop the code that words one.
pub fn trap_on_panic(module: &mut Module) {
    trap(module, is_part_of_a_panic);
    gc::run(module);
    // What panics had to format is still in the function table. It can go, unless other code has a
    // writer to format into.
    let formats = (module.funcs.iter())
        .filter_map(|function| function.name.as_deref())
        .any(|name| name.to_lowercase().contains("::fmt::write"));
    if !formats {
        trap(module, |name| name.contains("::fmt::Debug>") || name.contains("::fmt::Display>"));
    }
}

fn trap(module: &mut Module, is_cut: impl Fn(&str) -> bool) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(&is_cut) {
            let (params, results) = module.types.params_results(function.ty());
            let (params, results) = (params.to_vec(), results.to_vec());
            let mut builder = FunctionBuilder::new(&mut module.types, &params, &results);
            builder.func_body().unreachable();
            let arguments = params.iter().map(|&ty| module.locals.add(ty)).collect();
            function.kind = FunctionKind::Local(builder.local_func(arguments));
        }
    }
}

/// Names are like `core::panicking::panic`, and in some versions of Rust `core[hash]::panicking::panic`.
fn is_part_of_a_panic(name: &str) -> bool {
    let starts_one = name.starts_with("core") && name.contains("::panicking::");
    let words_one = name.contains("::panicking::") && name.contains("Payload");
    starts_one || words_one || name.contains("::alloc::handle_alloc_error")
}

/// Zeroes each `core::panic::Location` and its path, which only a panic's message would read.
pub fn blank_source_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(|data| data.id()).collect();
    for id in segments {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = data.kind {
            blank_locations(&mut data.value, base as usize);
        }
    }
}

/// A location is four words: the address and length of a path, a line and a column.
fn blank_locations(bytes: &mut [u8], base: usize) {
    let original = bytes.to_vec();
    for (at, record) in original.windows(16).enumerate().step_by(4) {
        let word = |i: usize| u32::from_le_bytes([0, 1, 2, 3].map(|k| record[4 * i + k])) as usize;
        let Some(start) = word(0).checked_sub(base) else {
            continue;
        };
        let path = start..start + word(1);
        let is_path = |text: &[u8]| text.ends_with(b".rs") && !text.contains(&0);
        if original.get(path.clone()).is_some_and(is_path) {
            bytes[path].fill(0);
            bytes[at..at + 16].fill(0);
        }
    }
}

/// Numbers the imports, whose names end in hashes that do not compress.
pub fn shorten_imports(module: &mut Module, mut glue: String) -> String {
    for (index, import) in module.imports.iter_mut().enumerate() {
        let name = mem::replace(&mut import.name, format!("_{index}"));
        glue = glue.replace(&format!("{name}:"), &format!("_{index}:"));
    }
    glue
}

/// Keeps one of the glue's many ways to load: from a compiled module.
pub fn shorten_loader(glue: &str) -> Result<String, &'static str> {
    let (kept, _) = glue
        .split_once("async function __wbg_load(")
        .ok_or("wasm-bindgen's loader has changed: update shorten_loader")?;
    Ok(format!(
        "{kept}export default async ({{ module_or_path: module }}) =>
    __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);\n"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_locations_and_their_paths_are_blanked() {
        let record = |start: u32, length| [start, length, 7, 9].map(u32::to_le_bytes).concat();
        let mut bytes = [b"a.rsword".to_vec(), record(100, 4), record(104, 4)].concat();
        blank_locations(&mut bytes, 100);
        let expected = [b"\0\0\0\0word".to_vec(), vec![0; 16], record(104, 4)].concat();
        assert_eq!(bytes, expected);
    }

    #[test]
    fn the_engines_own_functions_are_never_cut() {
        assert!(is_part_of_a_panic("core[c593]::panicking::panic_fmt"));
        assert!(is_part_of_a_panic("core::panicking::panic::h01"));
        assert!(!is_part_of_a_panic("magic_square_wasm::score::panicking::run"));
        assert!(!is_part_of_a_panic("core[c593]::fmt::write"));
    }
}
