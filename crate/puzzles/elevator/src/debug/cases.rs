//! Buildings of the official shape: four floors with nothing on the top one, in the puzzle's
//! own words, and solvable in both parts, since most programs solve both.

use crate::building::Building;
use crate::search::fewest_rides;
use crate::sentences;
use fastrand::Rng;
use gridyard_core::search::Effort;
use gridyard_debug::check::{Sample, Shrinker};

const FLOORS: u8 = 4;
const PAIRS: usize = 5;
/// Those with an initial of their own come first, for programs that keep only that.
const ELEMENTS: [&str; 8] = [
    "thulium",
    "plutonium",
    "strontium",
    "ruthenium",
    "cobalt",
    "promethium",
    "curium",
    "polonium",
];

#[derive(Clone)]
pub(super) struct ElevatorSample {
    /// The floors of each generator and its chip, from 0.
    pairs: Vec<[u8; 2]>,
    floors: u8,
}

impl Sample for ElevatorSample {
    type Puzzle = Building;

    const TRAPS: &[&str] = &[
        // Something must ride back down.
        "F4 .\nF3 .\nF2 . BG BM\nF1 E AG AM",
        // Chips apart from their generators.
        "F4 .\nF3 .\nF2 . AM BM\nF1 E AG BG",
        "F4 .\nF3 . BM\nF2 . BG\nF1 E AG AM",
        "F4 .\nF3 . BM CM\nF2 . BG CG\nF1 E AG AM",
        // Counts per floor mislead.
        "F4 .\nF3 .\nF2 . BG BM CG CM\nF1 E AG AM",
        "F4 .\nF3 . BG BM CG CM\nF2 .\nF1 E AG AM",
    ];

    fn of(building: Building) -> Self {
        Self { pairs: building.pairs().into(), floors: building.floors }
    }

    /// Searches grow so fast that a plain one would run out of time on anything in between.
    fn random(rng: &mut Rng, scale: usize) -> Self {
        let count = if scale == 100 { PAIRS } else { rng.usize(2..=3) };
        let pair = |_| {
            let generator = rng.u8(..FLOORS - 1);
            [generator, if rng.bool() { generator } else { rng.u8(..FLOORS - 1) }]
        };
        Self { pairs: (0..count).map(pair).collect(), floors: FLOORS }
    }

    fn write(&self, is_official_size: bool) -> Result<String, &'static str> {
        let mut pairs = self.pairs.clone();
        if is_official_size && pairs.len() < PAIRS {
            pairs.resize(PAIRS, [0, 0]);
        }
        if self.floors != FLOORS || pairs.as_flattened().contains(&(FLOORS - 1)) {
            return Err("it does not have four floors, with nothing on the fourth");
        } else if !(2..=ELEMENTS.len()).contains(&pairs.len()) {
            return Err("it does not have from 2 to 8 pairs");
        }
        let mut building = Building::empty(FLOORS);
        ELEMENTS.iter().zip(pairs).for_each(|(name, floors)| building.add_pair(name, floors));
        let is_solvable =
            |part| fewest_rides(&building.for_part(part), &mut Effort::default()).answer().is_ok();
        if !(is_solvable(1) && is_solvable(2)) {
            return Err("one of its parts has no answer");
        }
        Ok(sentences::write(&building))
    }

    async fn shrink(shrinker: &mut Shrinker<Self>, _: u8) {
        shrinker.remove_runs(1, |it| it.pairs.len(), |it, run| drop(it.pairs.drain(run))).await;
        for pair in 0..shrinker.best.pairs.len() {
            for lowered in [[1, 1], [1, 0], [0, 1]] {
                shrinker
                    .attempt(|sample| {
                        let floors = &mut sample.pairs[pair];
                        let lower = [0, 1].map(|item| floors[item].saturating_sub(lowered[item]));
                        std::mem::replace(floors, lower) != lower
                    })
                    .await;
            }
        }
    }
}
