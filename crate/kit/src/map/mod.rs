//! An input that is rows of tiles.

mod board;
mod edit;
mod form;
mod parse;
mod recognise;
mod shrink;
mod signs;

pub use board::{Map, OUTSIDE};
pub(crate) use form::{edit_map, map_recogniser, map_toolbox, parse_map, place_flaw};
