//! The warehouse's part in debugging a solver.

mod cases;
mod mistakes;

use crate::warehouse::Warehouse;
use gridyard_debug::Debuggable;
use gridyard_debug::check::Cases;
use gridyard_debug::follow::{Following, Layer, Role};
use gridyard_debug::mistakes::KnownMistake;

impl Debuggable for Warehouse {
    const MISTAKES: &[KnownMistake<Self>] = mistakes::MISTAKES;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
    const FOLLOWING: &[Following] = &[
        Following {
            part: 1,
            setup: "the parsing",
            scoring: "the scoring",
            layers: &[WALLS, Layer::new(Role::Pieces, "O", "O"), ROBOT],
        },
        Following {
            part: 2,
            setup: "the parsing or the widening",
            scoring: "the scoring",
            layers: &[
                WALLS,
                Layer::new(Role::Pieces, "[", "[]"),
                Layer::new(Role::Pieces, "]", "]"),
                Layer::new(Role::Pieces, "[]", "[]"),
                ROBOT,
            ],
        },
    ];
}

const WALLS: Layer = Layer::new(Role::Scenery, "#", "#");
const ROBOT: Layer = Layer::new(Role::Mover, "@", "@");
