//! The guard's part in debugging a solver.

mod cases;
mod mistakes;

use crate::map::Map;
use gridyard_debug::Debuggable;
use gridyard_debug::check::Cases;
use gridyard_debug::mistakes::KnownMistake;

impl Debuggable for Map {
    const MISTAKES: &[KnownMistake<Self>] = mistakes::MISTAKES;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
}
