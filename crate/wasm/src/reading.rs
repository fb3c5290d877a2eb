//! What every module makes of a text: its answers, its levels, or the document in a link.

use crate::convert::{self, Thrown, effort_reporting_to, record, thrown};
use crate::document::read_puzzle;
use gridyard_engine as engine;
use gridyard_engine::{Document, Error, Input, PuzzleDescription, Solution, pack};
use js_sys::{Function, JsString};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// Both answers, or why the text was refused.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
#[tsify(missing_as_null)]
pub enum Solved {
    Answers(Solution),
    Refused {
        #[tsify(type = "Problem")]
        error: Error,
    },
}

impl From<Result<Solution, Error>> for Solved {
    fn from(result: Result<Solution, Error>) -> Self {
        result.map_or_else(|error| Self::Refused { error }, Self::Answers)
    }
}

/// `solve`, telling `progress` how far a search has come. With no `puzzle`, the text decides.
#[wasm_bindgen(js_name = solveWithProgress)]
pub fn solve_with_progress(
    text: &JsString,
    #[wasm_bindgen(unchecked_param_type = "Progress")] progress: &Function,
    #[wasm_bindgen(unchecked_optional_param_type = "Kind")] puzzle: Option<String>,
) -> Thrown<Ts<Solved>> {
    let input = Input { text: &convert::text(text), puzzle: read_puzzle(puzzle)? };
    Ok(record(&effort_reporting_to(progress, |effort| input.solve(effort)).into()))
}

/// The document in a fragment, or in a whole URL.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(link: &str) -> Thrown<Ts<Document>> {
    engine::link::decode(link).map(|document| record(&document)).map_err(thrown)
}

/// For Gridyard's own page: the levels of a pack, or `null` if the text is no pack.
/// One that `is_saved` is let off the limit on size.
#[wasm_bindgen(js_name = __readPack, unchecked_return_type = "Pack | null")]
pub fn read_pack(text: &JsString, is_saved: Option<bool>) -> JsValue {
    let read = if is_saved == Some(true) { pack::read_saved_pack } else { pack::read_pack };
    read(&convert::text(text)).map_or(JsValue::NULL, |pack| record(&pack).js_value())
}

/// For Gridyard's own page: the header and identity of one level, or `null` if the text is no level.
#[wasm_bindgen(js_name = __levelHeader, unchecked_return_type = "PackLevel | null")]
pub fn level_header(text: &JsString) -> JsValue {
    let level = pack::read_level(&convert::text(text));
    level.map_or(JsValue::NULL, |level| record(&level).js_value())
}

/// For Gridyard's own page: what each puzzle says about itself, oldest first.
#[wasm_bindgen(js_name = __puzzles)]
pub fn puzzles() -> Vec<Ts<PuzzleDescription>> {
    engine::puzzles().iter().map(record).collect()
}
