//! Reading a link.

use crate::convert::{Thrown, record, thrown};
use gridyard_engine::Document;
#[cfg(feature = "inputs")]
use gridyard_engine::link::decode;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// Refuses a link that only the input layer could settle. The page then turns to a larger module.
#[cfg(not(feature = "inputs"))]
fn decode(link: &str) -> Result<Document, gridyard_engine::Error> {
    gridyard_engine::clean_levels::decode_link(link)
        .ok_or_else(|| gridyard_engine::Error::new("this module reads only clean links"))
}

/// The document in a fragment, or in a whole URL.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(link: &str) -> Thrown<Ts<Document>> {
    decode(link).map(|document| record(&document)).map_err(thrown)
}
