//! An input that is lines of one pattern, such as `R 4`.

mod form;
mod pattern;

pub use form::{List, Listed};
pub use pattern::{Field, Record};
