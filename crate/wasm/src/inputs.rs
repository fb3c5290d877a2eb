//! Solving, editing and sharing an input of any puzzle.

use crate::convert::{self, Thrown, record, thrown};
use crate::document::{read_document, read_puzzle};
use crate::numbers;
use crate::reading::Solved;
use gridyard_engine as engine;
use gridyard_engine::{Decoded, Document, Effort, Input};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Solves both parts. With no `puzzle`, the text decides. Bad input returns `{ error }`.
#[wasm_bindgen]
pub fn solve(
    text: &JsString,
    // Any value but a string names no puzzle, so that `texts.map(solve)` works.
    #[wasm_bindgen(unchecked_optional_param_type = "Kind | `${number}-${number}`")] puzzle: JsValue,
) -> Thrown<Ts<Solved>> {
    let puzzle = read_puzzle(puzzle.as_string())?;
    let solution = convert::with_text(text, |text| {
        let input = Input { text, puzzle };
        puzzle.map(|_| input.accept()).transpose()?;
        input.solve(&mut Effort::default())
    });
    Ok(record(&solution.into()))
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Thrown<Ts<Decoded>> {
    engine::decode(bytes).map(|decoded| record(&decoded)).map_err(thrown)
}

/// For Gridyard's own page: the limit on the size of a file that starts like this.
#[wasm_bindgen(js_name = __mostFileBytes)]
pub fn most_file_bytes(start: &[u8]) -> usize {
    engine::file::most_bytes(start)
}

/// For Gridyard's own page: what a parsed `.gridyard.json` holds.
#[wasm_bindgen(js_name = __readFile)]
pub fn read_file(
    #[wasm_bindgen(unchecked_param_type = "unknown")] json: JsValue,
) -> Thrown<Ts<engine::file::SavedFile>> {
    let saved = engine::file::read(|| serde_wasm_bindgen::Deserializer::from(json.clone()));
    saved.map(|saved| record(&saved)).map_err(thrown)
}

/// The most text that is read, in bytes.
#[wasm_bindgen(js_name = maxTextBytes)]
pub fn max_text_bytes() -> usize {
    engine::MAX_TEXT_BYTES
}

/// The URL fragment, with its `#`, that opens a document.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(document: Ts<Document>) -> Thrown<String> {
    Ok(engine::link::encode(&read_document(&document)?))
}

/// Applies one stroke of an editor tool, from one cell to another, and returns the new text.
#[wasm_bindgen]
pub fn edit(
    text: &str,
    tool: &str,
    x: f64,
    y: f64,
    to_x: f64,
    to_y: f64,
    #[wasm_bindgen(unchecked_optional_param_type = "Kind")] puzzle: Option<String>,
) -> Thrown<String> {
    let input = Input { text, puzzle: read_puzzle(puzzle)? };
    input.edit(tool, numbers::cell(x, y)?, numbers::cell(to_x, to_y)?).map_err(thrown)
}
