//! What the page's editor needs besides `edit`. These exports may change in any release.

use crate::convert::{Thrown, malformed, record, thrown};
use crate::document::read_puzzle;
use crate::numbers::cell;
use gridyard_engine::Rect;
use gridyard_engine::{Input, Rearranged, Selection, Shape, Unused};
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// The cells that a stroke would change, if its tool has this shape.
#[wasm_bindgen(js_name = __strokeArea)]
pub fn stroke_area(shape: Ts<Shape>, x: f64, y: f64, to_x: f64, to_y: f64) -> Thrown<Ts<Rect>> {
    Ok(record(&shape.to_rust().map_err(malformed)?.area(cell(x, y)?, cell(to_x, to_y)?)))
}

/// Moves and mirrors a part of an input.
#[wasm_bindgen(js_name = __rearrange)]
pub fn rearrange(
    text: &str,
    selection: Ts<Selection>,
    #[wasm_bindgen(unchecked_param_type = "Kind")] puzzle: String,
) -> Thrown<Ts<Rearranged>> {
    let input = Input { text, puzzle: read_puzzle(Some(puzzle))? };
    input.rearrange(selection.to_rust().map_err(malformed)?).map(|it| record(&it)).map_err(thrown)
}

/// What of a level these actions, which win it, do without.
#[wasm_bindgen(js_name = __unused)]
pub fn unused(
    text: &str,
    solution: &str,
    #[wasm_bindgen(unchecked_param_type = "Kind")] puzzle: String,
) -> Thrown<Ts<Unused>> {
    let input = Input { text, puzzle: read_puzzle(Some(puzzle))? };
    input.unused(solution).map(|it| record(&it)).map_err(thrown)
}
