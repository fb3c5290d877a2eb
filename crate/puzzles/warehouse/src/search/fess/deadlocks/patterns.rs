//! Sets of boxes that have been proved to lose, wherever the other boxes are.

use crate::search::fess::hauls::Hauler;
use crate::search::floor::Floor;
use crate::search::position::Position;

/// Nothing more is learnt beyond this.
const MOST_BYTES: usize = 8 << 20;

struct Conditions {
    /// A bit for each cell on which the robot may stand.
    robot: Vec<u64>,
    /// An end that must have no box.
    bare_end: Option<u16>,
}

/// The patterns whose first box is on one place.
#[derive(Default)]
struct Shelf {
    keys: Vec<u64>,
    conditions: Vec<Conditions>,
}

pub(super) struct Patterns {
    shelves: Vec<Shelf>,
    bytes: usize,
    pub(super) work: usize,
}

impl Patterns {
    pub(super) fn new(floor: &Floor) -> Self {
        Self { shelves: floor.places.iter().map(|_| Shelf::default()).collect(), bytes: 0, work: 0 }
    }

    /// Keeps the hauler's boxes, with the robot anywhere that it can walk to.
    pub(super) fn learn(&mut self, hauler: &Hauler, bare_end: Option<u16>) {
        let first = hauler.position.loads().next().filter(|_| self.bytes < MOST_BYTES);
        let Some(shelf) = first.map(|place| &mut self.shelves[place]) else { return };
        let mut robot = vec![0; hauler.walk.len().div_ceil(64)];
        for cell in 0..hauler.walk.len() {
            robot[cell / 64] |= u64::from(hauler.can_walk_to(cell)) << (cell % 64);
        }
        self.bytes += 8 * (robot.len() + hauler.position.key().len()) + size_of::<Conditions>();
        shelf.keys.extend_from_slice(hauler.position.key());
        shelf.conditions.push(Conditions { robot, bare_end });
    }

    /// `is_bare` says whether an end is known to have no box.
    pub(super) fn has_match(
        &mut self,
        position: &Position,
        robot: u16,
        is_bare: impl Fn(u16) -> bool,
    ) -> bool {
        let (key, robot) = (position.key(), usize::from(robot));
        for place in position.loads() {
            let Shelf { keys, conditions } = &self.shelves[place];
            self.work += 1 + keys.len() / 4;
            let mut start = 0;
            for conditions in conditions {
                let mut missing = 0;
                for (at, word) in key.iter().enumerate() {
                    missing |= keys[start + at] & !word;
                }
                start += key.len();
                if missing == 0
                    && conditions.robot[robot / 64] >> (robot % 64) & 1 == 1
                    && conditions.bare_end.is_none_or(&is_bare)
                {
                    return true;
                }
            }
        }
        false
    }
}
