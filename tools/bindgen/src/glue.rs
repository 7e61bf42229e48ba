//! Cuts in the glue that wasm-bindgen has no setting for.

use std::mem;

use walrus::Module;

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
