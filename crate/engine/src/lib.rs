//! Every rule of Gridyard's three puzzles, with no wasm, I/O or clock.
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

mod answer;
pub mod debug;
mod document;
mod edit;
mod elevator;
mod error;
mod geometry;
mod input;
mod limits;
pub mod link;
mod puzzle;
mod registry;
mod sand;
mod search;
mod simulation;
mod timeline;
mod warehouse;
mod words;

pub use answer::{Solution, Status, solve, solve_with};
pub use document::{Branch, Document};
pub use edit::edit;
pub use elevator::ElevatorScene;
pub use error::Error;
pub use geometry::{Point, Rect, Window};
pub use input::{Decoded, decode};
pub use limits::TEXT_BYTES as MAX_TEXT_BYTES;
pub use registry::{Kind, Scene};
pub use sand::SandScene;
pub use search::{Effort, Plan, Rescue};
pub use simulation::{Frame, Info, Simulation};
pub use warehouse::WarehouseScene;
