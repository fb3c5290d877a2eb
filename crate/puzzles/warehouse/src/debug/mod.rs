//! The warehouse's part in debugging a solver.

mod cases;
mod mistakes;

use crate::warehouse::Warehouse;
use gridyard_debug::Debuggable;
use gridyard_debug::check::Cases;
use gridyard_debug::follow::Wording;
use gridyard_debug::mistakes::KnownMistake;

impl Debuggable for Warehouse {
    const MISTAKES: &[KnownMistake<Self>] = mistakes::MISTAKES;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
    const WORDING: [Wording; 2] =
        [Wording::of_setup("the parsing"), Wording::of_setup("the parsing or the widening")];
}
