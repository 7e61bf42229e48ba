//! A cut for the embed's engine that stable Rust has no setting for.

use walrus::{FunctionBuilder, FunctionKind, Module};

/// Makes every panic a bare trap, so that wasm-opt can drop the code that words one.
pub fn trap_on_panic(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_part_of_a_panic) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_engines_own_functions_are_never_cut() {
        assert!(is_part_of_a_panic("core[c593]::panicking::panic_fmt"));
        assert!(is_part_of_a_panic("core::panicking::panic::h01"));
        assert!(!is_part_of_a_panic("magic_square_wasm::score::panicking::run"));
        assert!(!is_part_of_a_panic("core[c593]::fmt::write"));
    }
}
