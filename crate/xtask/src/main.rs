//! `xtask MODULE FOLDER NAME` writes a module's JavaScript bindings. Linking wasm-bindgen as a
//! library keeps it at the version in Cargo.lock, with nothing to install.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        bail!("usage: xtask MODULE FOLDER NAME")
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        // Gives the page a fresh instance after a panic.
        .reset_state_function(true)
        .generate(folder)
}
