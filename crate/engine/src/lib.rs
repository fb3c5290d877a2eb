//! Every puzzle of Gridyard behind one interface, with no wasm, I/O or clock.
//!
//! ```
//! use gridyard_engine::{Effort, Input, Simulation};
//!
//! let text = "#####\n#@O.#\n#####\n\n>>\n";
//! let solution = Input::from(text).solve(&mut Effort::default())?;
//! assert_eq!(solution.part1, Some(103.into()));
//!
//! let mut simulation = Simulation::new(text, 1)?;
//! simulation.seek(1);
//! assert_eq!(simulation.to_text(), "#####\n#.@O#\n#####\n");
//! # Ok::<(), gridyard_engine::Error>(())
//! ```

mod catalog;
#[cfg(not(starter))]
pub mod debug;
mod document;
mod edit;
pub mod file;
mod input;
pub mod link;
pub mod pack;
mod parsers;
mod pasted_link;
mod readers;
mod registry;
mod simulation;
mod solution;

pub use catalog::{PuzzleDescription, puzzles};
pub use document::Document;
pub use file::decode;
pub use gridyard_core::about::AnswerKind;
pub use gridyard_core::answer::{Status, Value};
pub use gridyard_core::editor::{Shape, Unused};
pub use gridyard_core::encoding::Decoded;
pub use gridyard_core::error::Error;
pub use gridyard_core::geometry::{Point, Rect, Window};
pub use gridyard_core::limits::TEXT_BYTES as MAX_TEXT_BYTES;
pub use gridyard_core::search::Effort;
pub use gridyard_core::selection::{Rearranged, Selection};
pub use gridyard_core::terminal::without_codes;
pub use gridyard_core::timeline::Branch;
pub use gridyard_core::words::printable_text;
pub use input::{
    Contents, Examined, FoundInput, Input, contents, examine, puzzle_of_version_1, recognise,
};
pub use pasted_link::is_link;
pub use registry::{Kind, Scene};
pub use simulation::{Capabilities, Frame, Info, Plan, Playable, Rescue, Simulation};
pub use solution::Solution;
