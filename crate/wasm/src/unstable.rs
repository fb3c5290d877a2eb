//! What only Gridyard's own page needs. Exports that start with `__` may change in any release.

use crate::convert::{self, record};
use gridyard_engine::Kind;
use gridyard_engine::unstable::{self, PuzzleDescription};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// What each puzzle says about itself, oldest first.
#[wasm_bindgen(js_name = __puzzles)]
pub fn puzzles() -> Vec<Ts<PuzzleDescription>> {
    unstable::puzzles().iter().map(record).collect()
}

/// The puzzle that a text is taken for, even if it has errors.
#[wasm_bindgen(js_name = __recognise)]
pub fn recognise(text: &JsString) -> Option<Ts<Kind>> {
    unstable::recognise(&convert::text(text)).as_ref().map(record)
}

/// The puzzle that a text is taken for in a link, file or autosave of format version 1.
#[wasm_bindgen(js_name = __puzzleOfVersion1)]
pub fn puzzle_of_version_1(text: &JsString) -> Option<Ts<Kind>> {
    unstable::puzzle_of_version_1(&convert::text(text)).as_ref().map(record)
}

/// Fails a bounds check, so that tests can see what a real panic does in the shipped module.
#[wasm_bindgen(js_name = __panic)]
pub fn panic() -> u8 {
    let nothing: &[u8] = std::hint::black_box(&[]);
    nothing[0]
}
