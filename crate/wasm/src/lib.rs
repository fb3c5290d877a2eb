//! Thin bindings: each export converts its arguments, calls the engine and converts the result.
//!
//! A feature only adds exports. The linker drops all of the engine that the exports do not reach.

// The helpers serve every build, and the smaller ones leave some unused.
#![cfg_attr(not(feature = "debug"), allow(dead_code))]

#[cfg(feature = "debug")]
pub mod checker;
mod convert;
#[cfg(feature = "debug")]
pub mod debug;
mod document;
#[cfg(feature = "inputs")]
pub mod editor;
#[cfg(feature = "inputs")]
pub mod inputs;
#[cfg(feature = "links")]
pub mod links;
mod numbers;
#[cfg(feature = "inputs")]
pub mod packs;
#[cfg(feature = "levels")]
pub mod reading;
#[cfg(feature = "levels")]
mod simulation;
#[cfg(feature = "inputs")]
mod simulation_of_inputs;
#[cfg(feature = "inputs")]
pub mod unstable;

use wasm_bindgen::prelude::*;

/// A level allocates little, and this allocator is a fraction of the size of the usual one.
#[cfg(all(target_arch = "wasm32", not(feature = "inputs")))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

/// A panic reaches JavaScript as the same error as any other trap, but says what and where.
#[wasm_bindgen(start, private)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let report = panic.to_string();
        web_sys::console::error_1(&report.as_str().into());
        wasm_bindgen::throw_val(js_sys::WebAssembly::RuntimeError::new(&report).into());
    }));
}
