//! The sand's part in debugging a solver.

mod cases;
mod mistakes;

use crate::cave::Cave;
use gridyard_debug::Debuggable;
use gridyard_debug::check::Cases;
use gridyard_debug::follow::{Following, Layer, Role};
use gridyard_debug::mistakes::KnownMistake;

impl Debuggable for Cave {
    const MISTAKES: &[KnownMistake<Self>] = mistakes::MISTAKES;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
    const FOLLOWING: &[Following] = &[Following { part: 1, ..POUR }, Following { part: 2, ..POUR }];
}

const POUR: Following = Following {
    part: 1,
    setup: "the parsing or the drawing of the rock",
    scoring: "the counting",
    layers: &[
        Layer::new(Role::Scenery, "#", "#"),
        Layer::new(Role::Pieces, "o", "o"),
        // One set of all that blocks a grain.
        Layer::new(Role::Pieces, "o#", "o"),
    ],
};
