//! The elevator's part in debugging a solver.

mod cases;
mod mistakes;
mod notation;
mod rule;

use crate::building::Building;
use gridyard_debug::Debuggable;
use gridyard_debug::check::Cases;
use gridyard_debug::compare::Notation;
use gridyard_debug::mistakes::KnownMistake;

impl Debuggable for Building {
    const NOTATION: Option<Notation<Self::State>> = Some(notation::NOTATION);
    const MISTAKES: &[KnownMistake<Self>] = mistakes::MISTAKES;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
}
