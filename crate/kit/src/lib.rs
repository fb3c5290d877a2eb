//! Makes a whole puzzle from a [`Day`]: its tiles, its plain rule, a generator and its mistakes.
//!
//! ```text
//! tiles or fields --> Map or List --> parser, recogniser, editor, shrinker
//! rule, as a Story --> answers, items, the Replay on the timeline, and what is compared with it
//! ```
//!
//! docs/adding-a-puzzle.md walks through it.

mod adaptor;
mod day;
mod facing;
mod list;
mod map;
mod replay;
mod story;
mod trying;

pub use day::{Day, Form, Kit, StateOf};
pub use facing::Facing;
pub use list::{Field, List, Listed, Record};
pub use map::{Map, OUTSIDE};
pub use replay::{Figure, Picture, Replay};
pub use story::Story;

pub use fastrand::Rng;
pub use gridyard_core::about::{About, AnswerKind, Nouns};
pub use gridyard_core::answer::{Answer, Status, Value};
pub use gridyard_core::editor::{Shape, Stroke, Tool};
pub use gridyard_core::error::{Error, ParseError};
pub use gridyard_core::example;
pub use gridyard_core::geometry::{Point, Rect};
pub use gridyard_core::input::Notes;
pub use gridyard_core::tiles::{Hue, Look, Role, Tile};
pub use gridyard_core::words::{counted, grouped};
pub use gridyard_debug::check::Shrinker;
pub use gridyard_debug::follow::Wording;
pub use gridyard_debug::mistakes::KnownMistake;
