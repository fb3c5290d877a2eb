//! Writing packs, and Sokoban's formats, for Gridyard's own page.

use crate::convert::{self, Thrown, record, thrown};
use gridyard_engine::Error;
use gridyard_engine::pack::{self, PackDraft, Replay, Rule};
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The text of a pack. Throws if one of its texts is not a level.
#[wasm_bindgen(js_name = __writePack)]
pub fn write_pack(draft: Ts<PackDraft>) -> Thrown<String> {
    let draft = draft.to_rust().map_err(|_| thrown(Error::new("this is not a pack's record")))?;
    pack::write_pack(&draft).map_err(thrown)
}

/// A classic level as XSB. Throws for a level that Sokoban could not play.
#[wasm_bindgen(js_name = __writeXsb)]
pub fn write_xsb(level: &str) -> Thrown<String> {
    pack::write_xsb(level).map_err(thrown)
}

/// Plays a LURD solution from the start of a level. `undefined` if the text is not LURD.
#[wasm_bindgen(js_name = __readSolution)]
pub fn read_solution(level: &str, solution: &JsString) -> Thrown<Option<Ts<Replay>>> {
    let replay = pack::read_solution(level, &convert::text(solution)).transpose();
    Ok(replay.map_err(thrown)?.as_ref().map(record))
}

/// Moves from the start of a level, as LURD.
#[wasm_bindgen(js_name = __writeSolution)]
pub fn write_solution(level: &str, moves: &str) -> Thrown<String> {
    pack::write_solution(level, moves).map_err(thrown)
}

/// The text of a level, under this rule.
#[wasm_bindgen(js_name = __withRule)]
pub fn with_rule(
    level: &str,
    #[wasm_bindgen(unchecked_param_type = "Rule")] rule: &str,
) -> Thrown<String> {
    let rule = if rule == "classic" { Rule::Classic } else { Rule::Chains };
    pack::with_rule(level, rule).map_err(thrown)
}
