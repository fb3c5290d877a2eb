//! An input that is one long run of signs, alone or below a map.

mod below_map;
mod form;

pub use below_map::{MapAndTape, Survey};
pub use form::{Tape, Taped};
