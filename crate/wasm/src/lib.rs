//! Thin bindings: each export converts its arguments, calls the engine and converts the result.
//!
//! The starter has fewer exports, and the linker drops all of the engine that those do not reach.

// The helpers serve every module, and the starter leaves some unused.
#![cfg_attr(starter, allow(dead_code))]

mod convert;
mod document;
mod numbers;
pub mod reading;
mod simulation;

#[cfg(any(not(starter), feature = "search"))]
mod searches;

#[cfg(not(starter))]
pub mod checker;
#[cfg(not(starter))]
pub mod debug;
#[cfg(not(starter))]
pub mod editor;
#[cfg(not(starter))]
pub mod inputs;
#[cfg(not(starter))]
pub mod packs;
#[cfg(not(starter))]
pub mod unstable;

use wasm_bindgen::prelude::*;

/// A level allocates little, and this allocator is a fraction of the size of the usual one.
#[cfg(all(starter, not(feature = "search")))]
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
