//! `cargo xtask MODULE FOLDER [--trim]` writes a module's JavaScript bindings. Linking
//! wasm-bindgen as a library keeps it at the version in Cargo.lock, with nothing to install.

use anyhow::{Result, bail};
use walrus::{FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

/// The functions that word a failed index or slice check. Their callers' arguments, and the
/// formatting behind them, are 4 kB of the download.
const INDEX_PANICS: [&str; 6] = [
    "panic_bounds_check",
    "slice_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
    "panic_const_div_by_zero",
    "panic_const_rem_by_zero",
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, flags @ ..] = arguments.as_slice() else {
        bail!("usage: cargo xtask MODULE FOLDER [--trim]")
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("gridyard")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        // Gives the page a fresh instance after a panic.
        .reset_state_function(true)
        .generate_output()?;
    if flags == ["--trim"] {
        trap_without_words(output.wasm_mut());
    }
    output.emit(folder)
}

/// Every check stays, and still stops the module. Only its message goes.
fn trap_without_words(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let is_index_panic =
            name.starts_with("core") && INDEX_PANICS.iter().any(|it| name.contains(it));
        if let (true, FunctionKind::Local(local)) = (is_index_panic, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
