//! The list of puzzles. Nothing else outside a puzzle's folder names one, `debug` apart.

use crate::input::Signs;
use crate::{elevator, sand, warehouse};
use serde::Serialize;

/// Which puzzle a text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    Warehouse,
    Sand,
    Elevator,
}

/// What a puzzle's view needs besides the cells. Its shape is the page's, and may grow.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "puzzle", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scene {
    Warehouse(warehouse::WarehouseScene),
    Sand(sand::SandScene),
    Elevator(elevator::ElevatorScene),
}

pub(crate) const ACCEPTED: &str = "a warehouse map (`#.O@`, then moves `<^>v`), \
    rock paths for sand (`498,4 -> 498,6`) or the elevator's floors (`The first floor contains…`)";

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Warehouse, Self::Sand, Self::Elevator];

    /// The name used in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Warehouse => "warehouse",
            Self::Sand => "sand",
            Self::Elevator => "elevator",
        }
    }

    pub(crate) fn signs(self) -> &'static Signs {
        match self {
            Self::Warehouse => &warehouse::SIGNS,
            Self::Sand => &sand::SIGNS,
            Self::Elevator => &elevator::SIGNS,
        }
    }
}

/// Evaluates `$body` with `$input` naming the input type of the puzzle `$kind`.
macro_rules! for_kind {
    ($kind:expr, $input:ident => $body:expr) => {
        match $kind {
            $crate::Kind::Warehouse => {
                type $input = $crate::warehouse::Warehouse;
                $body
            }
            $crate::Kind::Sand => {
                type $input = $crate::sand::Cave;
                $body
            }
            $crate::Kind::Elevator => {
                type $input = $crate::elevator::Building;
                $body
            }
        }
    };
}
pub(crate) use for_kind;
