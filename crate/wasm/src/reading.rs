//! The exports that read a text that is to be played.
//!
//! Without the feature `inputs`, they read only the levels and packs that Gridyard itself
//! writes. They then refuse all else, and the page turns to a larger module.

use crate::convert::{self, record};
use gridyard_engine::PuzzleDescription;
use js_sys::JsString;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[cfg(feature = "inputs")]
pub(crate) mod reader {
    pub(crate) use gridyard_engine::pack::{read_level, read_pack, read_saved_pack};
    pub(crate) use gridyard_engine::puzzles;
    use gridyard_engine::{Document, Error, Simulation};

    pub(crate) fn open(document: &Document) -> Result<Simulation, Error> {
        Simulation::open(document)
    }
}

#[cfg(not(feature = "inputs"))]
pub(crate) mod reader {
    use gridyard_engine::clean_levels;
    pub(crate) use gridyard_engine::clean_levels::{
        puzzles, read_level, read_pack, read_pack as read_saved_pack,
    };
    use gridyard_engine::{Document, Error, Simulation};

    pub(crate) fn open(document: &Document) -> Result<Simulation, Error> {
        clean_levels::open(document)
            .unwrap_or_else(|| Err(Error::new("this module reads only clean levels")))
    }
}

/// For Gridyard's own page: the levels of a pack, or `null` if the text is no pack.
/// One that `is_saved` is let off the limit on size.
#[wasm_bindgen(js_name = __readPack, unchecked_return_type = "Pack | null")]
pub fn read_pack(text: &JsString, is_saved: Option<bool>) -> JsValue {
    let read = if is_saved == Some(true) { reader::read_saved_pack } else { reader::read_pack };
    read(&convert::text(text)).map_or(JsValue::NULL, |pack| record(&pack).js_value())
}

/// For Gridyard's own page: the header and identity of one level, or `null` if the text is no level.
#[wasm_bindgen(js_name = __levelHeader, unchecked_return_type = "PackLevel | null")]
pub fn level_header(text: &JsString) -> JsValue {
    let level = reader::read_level(&convert::text(text));
    level.map_or(JsValue::NULL, |level| record(&level).js_value())
}

/// For Gridyard's own page: what each puzzle says about itself, oldest first.
#[wasm_bindgen(js_name = __puzzles)]
pub fn puzzles() -> Vec<Ts<PuzzleDescription>> {
    reader::puzzles().iter().map(record).collect()
}
