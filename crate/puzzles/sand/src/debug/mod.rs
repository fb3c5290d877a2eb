//! The sand's part in debugging a solver.

mod cases;
mod mistakes;

use crate::cave::Cave;
use gridyard_debug::Debuggable;
use gridyard_debug::check::Cases;
use gridyard_debug::follow::Wording;
use gridyard_debug::mistakes::KnownMistake;

impl Debuggable for Cave {
    const MISTAKES: &[KnownMistake<Self>] = mistakes::MISTAKES;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
    const WORDING: [Wording; 2] = [Wording::of_setup("the parsing or the drawing of the rock"); 2];
}
