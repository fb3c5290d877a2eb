//! What only Gridyard's own page needs. Exports that start with `__` may change in any release.

use crate::convert::{self, Thrown, record, thrown};
use crate::document::read_puzzle;
use gridyard_engine::Kind;
use gridyard_engine::{self as engine, Contents, Examined, Input};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The puzzle of a text that has just arrived. Throws if the text is refused.
#[wasm_bindgen(js_name = __recognise)]
pub fn recognise(
    text: &JsString,
    #[wasm_bindgen(unchecked_optional_param_type = "Kind")] puzzle: Option<String>,
) -> Thrown<Ts<Kind>> {
    let input = Input { text: &convert::text(text), puzzle: read_puzzle(puzzle)? };
    input.accept().map(|kind| record(&kind)).map_err(thrown)
}

/// The puzzle that a text is taken for in a link, file or autosave of format version 1.
#[wasm_bindgen(js_name = __puzzleOfVersion1)]
pub fn puzzle_of_version_1(text: &JsString) -> Option<Ts<Kind>> {
    engine::puzzle_of_version_1(&convert::text(text)).as_ref().map(record)
}

/// What a text is, taken by itself.
#[wasm_bindgen(js_name = __examine)]
pub fn examine(text: &JsString) -> Ts<Examined> {
    record(&engine::examine(&convert::text(text)))
}

/// Moves with no map, in any notation, as lines of `<^>v`. `undefined` for any other text.
#[wasm_bindgen(js_name = __readBareMoves)]
pub fn read_bare_moves(text: &JsString) -> Option<String> {
    engine::pack::read_bare_moves(&convert::text(text))
}

/// What a refused text holds instead of one input.
#[wasm_bindgen(js_name = __contents)]
pub fn contents(text: &JsString) -> Ts<Contents> {
    record(&engine::contents(&convert::text(text)))
}

/// Whether a text is a link, sound or not, rather than an input.
#[wasm_bindgen(js_name = __isLink)]
pub fn is_link(text: &JsString) -> bool {
    engine::is_link(&convert::text(text))
}

/// The name in the `format` field of a Gridyard file, even one that is cut off.
#[wasm_bindgen(js_name = __fileFormat)]
pub fn file_format(text: &JsString) -> Option<String> {
    engine::file::format_of(&convert::text(text)).map(String::from)
}

/// A line that a program printed, without the codes that colour it or move the cursor.
#[wasm_bindgen(js_name = __withoutCodes)]
pub fn without_codes(line: &str) -> String {
    engine::without_codes(line).into()
}

/// Fails a bounds check, so that tests can see what a real panic does in the shipped module.
#[wasm_bindgen(js_name = __panic)]
pub fn panic() -> u8 {
    let nothing: &[u8] = std::hint::black_box(&[]);
    nothing[0]
}
