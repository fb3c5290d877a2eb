//! The list of puzzles. Nothing else in Rust, outside a puzzle's own folder, names one.

use gridyard_core::about::About;
use gridyard_core::input::Recogniser;
use gridyard_core::puzzle::{Puzzle, State};
use serde::Serialize;

/// How many puzzles, from the top of the list, format version 1 knew.
pub(crate) const PUZZLES_OF_VERSION_1: usize = if cfg!(starter) { 1 } else { 3 };
/// How many the release that brought format version 2 knew.
pub(crate) const PUZZLES_OF_VERSION_2: usize = if cfg!(starter) { 1 } else { 4 };

/// Makes all that has an entry for each puzzle. `$d` is a `$`, for the macro within.
macro_rules! register {
    ($d:tt $($kind:ident => $input:ty, $scene:ty;)+) => {
        /// Which puzzle a text is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Kind {
            $($kind,)+
        }

        /// What a puzzle's view needs besides the cells. Its shape is the page's, and may grow.
        #[derive(Clone, Debug, Serialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[serde(tag = "puzzle", rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Scene {
            $($kind($scene),)+
        }

        $(impl Registered for $input {
            const SCENE: fn($scene) -> Scene = Scene::$kind;
        })+

        pub(crate) const KINDS: &[Kind] = &[$(Kind::$kind),+];
        const ABOUTS: &[About] = &[$(<$input>::ABOUT),+];
        pub(crate) const RECOGNISERS: &[&Recogniser] = &[$(&<$input>::RECOGNISER),+];

        /// Evaluates `$body` with `$P` naming the [`Puzzle`] type of `$which`.
        macro_rules! for_kind {
            ($d which:expr, $d P:ident => $d body:expr) => {
                match $d which {
                    $($crate::registry::Kind::$kind => {
                        type $d P = $input;
                        $d body
                    })+
                }
            };
        }
        pub(crate) use for_kind;
    };
}

// The page's first module must not grow with the list below.
#[cfg(starter)]
register! { $
    Warehouse => gridyard_warehouse::Warehouse, gridyard_warehouse::WarehouseScene;
}

// Oldest first: a new puzzle goes last, since format version 1 knew the first three.
#[cfg(not(starter))]
register! { $
    Warehouse => gridyard_warehouse::Warehouse, gridyard_warehouse::WarehouseScene;
    Sand => gridyard_sand::Cave, gridyard_sand::SandScene;
    Elevator => gridyard_elevator::Building, gridyard_elevator::ElevatorScene;
    Guard => gridyard_kit::Kit<gridyard_guard::Guard>, gridyard_guard::GuardScene;
    Rope => gridyard_kit::Kit<gridyard_rope::Rope>, gridyard_kit::Picture;
    Garden => gridyard_kit::Kit<gridyard_garden::Garden>, gridyard_kit::Picture;
    Burrow => gridyard_kit::Kit<gridyard_burrow::Burrow>, gridyard_burrow::BurrowScene;
    Maze => gridyard_kit::Kit<gridyard_maze::Maze>, gridyard_kit::Picture;
    Combat => gridyard_kit::Kit<gridyard_combat::Combat>, gridyard_kit::Picture;
    Carts => gridyard_kit::Kit<gridyard_carts::Carts>, gridyard_kit::Picture;
    Water => gridyard_kit::Kit<gridyard_water::Water>, gridyard_kit::Picture;
    Gears => gridyard_kit::Kit<gridyard_gears::Gears>, gridyard_kit::Picture;
    Pipes => gridyard_kit::Kit<gridyard_pipes::Pipes>, gridyard_kit::Picture;
    Crucible => gridyard_kit::Kit<gridyard_crucible::Crucible>, gridyard_kit::Picture;
    Rocks => gridyard_kit::Kit<gridyard_rocks::Rocks>, gridyard_kit::Picture;
    Cube => gridyard_kit::Kit<gridyard_cube::Cube>, gridyard_kit::Picture;
}

/// Only the warehouse has levels.
pub(crate) use gridyard_warehouse::pack as levels;
pub const PUZZLE_OF_PACKS: Kind = Kind::Warehouse;

pub(crate) trait Registered: Puzzle {
    /// Names the puzzle that a scene is of.
    const SCENE: fn(<Self::State as State>::Scene) -> Scene;
}

impl Kind {
    /// The name used in JSON, in links and on the command line.
    pub fn name(self) -> &'static str {
        self.about().id
    }

    /// The puzzle with this [name](Self::name), or of this day, such as `2024-15`.
    pub fn from_name(name: &str) -> Option<Self> {
        let date =
            name.split_once('-').and_then(|(year, day)| year.parse().ok().zip(day.parse().ok()));
        let is_named = |it: &About| it.id == name || date == Some((it.year, it.day));
        KINDS.iter().copied().find(|kind| is_named(kind.about()))
    }

    pub(crate) fn about(self) -> &'static About {
        &ABOUTS[self as usize]
    }
}
