//! Every puzzle of Gridyard behind one interface, with no wasm, I/O or clock.
//!
//! ```
//! use gridyard_engine::{Simulation, solve};
//!
//! let text = "#####\n#@O.#\n#####\n\n>>\n";
//! assert_eq!(solve(text)?.part1, Some(103));
//!
//! let mut simulation = Simulation::new(text, 1)?;
//! simulation.seek(1);
//! assert_eq!(simulation.to_text(), "#####\n#.@O#\n#####\n");
//! # Ok::<(), gridyard_engine::Error>(())
//! ```

mod catalog;
mod clean_levels;
pub mod debug;
mod document;
mod edit;
mod input;
pub mod link;
mod pack;
mod pasted_link;
mod registry;
mod simulation;
mod solution;

pub use document::Document;
pub use edit::edit;
pub use gridyard_core::about::AnswerKind;
pub use gridyard_core::answer::Status;
pub use gridyard_core::error::Error;
pub use gridyard_core::geometry::{Point, Rect, Window};
pub use gridyard_core::input::{Decoded, decode};
pub use gridyard_core::limits::TEXT_BYTES as MAX_TEXT_BYTES;
pub use gridyard_core::search::Effort;
pub use gridyard_core::timeline::Branch;
pub use registry::scenes::*;
pub use registry::{Kind, Scene};
pub use simulation::{Capabilities, Frame, Info, Plan, Rescue, Simulation};
pub use solution::{Solution, solve, solve_with};

/// What only Gridyard's own page and command line need. Any release may change it.
#[doc(hidden)]
pub mod unstable {
    pub use crate::catalog::{PuzzleDescription, puzzles};
    pub use crate::debug::checking::{Diagnosis, RightResult, checker_suite, diagnose};
    pub use crate::input::{
        Contents, Examined, FoundInput, Input, contents, examine, puzzle_of_version_1, recognise,
    };
    pub use crate::pasted_link::is_link;
    pub use gridyard_core::editor::{Shape, Unused};
    pub use gridyard_core::selection::{Rearranged, Selection};
    pub use gridyard_core::words::printable_text;
    pub use gridyard_debug::check;

    pub mod clean_levels {
        pub use crate::clean_levels::*;
    }

    pub mod pack {
        pub use crate::pack::*;
    }
}
