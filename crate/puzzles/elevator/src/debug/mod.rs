//! The elevator's part in debugging a solver.

mod cases;
mod mistakes;
mod traces;

use crate::building::Building;
use gridyard_debug::Debuggable;
use gridyard_debug::check::Cases;
use gridyard_debug::compare::Traces;
use gridyard_debug::mistakes::KnownMistake;

impl Debuggable for Building {
    const TRACES: Option<Traces<Self>> = Some(traces::TRACES);
    const MISTAKES: &[KnownMistake<Self>] = mistakes::MISTAKES;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
}
