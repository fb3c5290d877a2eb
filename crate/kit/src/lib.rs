//! Makes a whole puzzle from a [`Day`]: its tiles, its plain rule, a generator and its mistakes.
//!
//! ```text
//! tiles or fields --> a Form of input --> parser, recogniser, editor, shrinker
//! rule, as a Story --> answers, items, the Replay on the timeline, and what is compared with it
//! ```
//!
//! docs/adding-a-puzzle.md walks through it.

mod adaptor;
mod cell_history;
mod day;
mod facing;
mod facing_places;
mod film;
mod list;
mod map;
mod replay;
mod route;
mod sign_set;
mod story;
mod tape;
mod trying;

pub use day::{Day, Flaw, Form, Kit, StateOf, Wanted, count_of, note_unusual_count};
pub use facing::Facing;
pub use facing_places::FacingPlaces;
pub use list::{Field, List, Listed, Record};
pub use map::{Map, OUTSIDE};
pub use replay::{Picture, Replay};
pub use route::{Flood, Frontier, Leg};
pub use sign_set::SignSet;
pub use story::Story;
pub use tape::{MapAndTape, Survey, Tape, Taped};

pub use gridyard_core::about::{About, AnswerKind, Nouns};
pub use gridyard_core::answer::{Answer, Status, Value};
pub use gridyard_core::editor::{Editor, Shape, Stroke, Tool, Toolbox};
pub use gridyard_core::error::{Error, ParseError};
pub use gridyard_core::example;
pub use gridyard_core::geometry::{Point, Rect};
pub use gridyard_core::input::{Notes, filled_lines, head};
pub use gridyard_core::random::Rng;
pub use gridyard_core::tiles::{Hue, Look, Role, Tile};
pub use gridyard_core::words::{counted, grouped, listed};
pub use gridyard_debug::check::Shrinker;
pub use gridyard_debug::compare::{Line, Notation, Proposal, Step, unclear};
pub use gridyard_debug::follow::{Move, PieceRules, Pieces, Refusal, RulesOfPart, Wording};
pub use gridyard_debug::mistakes::KnownMistake;
