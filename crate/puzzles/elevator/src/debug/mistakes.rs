//! The elevator's mistakes.

use super::rule::{Switch, Switch::*, fewest_rides};
use crate::building::Building;
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss, Trial};

const CHIPS_FIRST: &str = "\
    The first floor contains a gold-compatible microchip and a tin-compatible microchip.\n\
    The second floor contains a gold generator.\n\
    The third floor contains a tin generator.\n\
    The fourth floor contains nothing relevant.\n";
const PAIRS_TOGETHER: &str = "\
    The first floor contains a gold generator and a gold-compatible microchip.\n\
    The second floor contains a tin generator and a tin-compatible microchip.\n\
    The third floor contains nothing relevant.\n\
    The fourth floor contains nothing relevant.\n";
const THREE_PAIRS: &str = "\
    The first floor contains a gold generator and a gold-compatible microchip.\n\
    The second floor contains a tin generator.\n\
    The third floor contains a neon generator.\n\
    The fourth floor contains a tin-compatible microchip and a neon-compatible microchip.\n";

pub(super) const MISTAKES: &[KnownMistake<Building>] = &[
    KnownMistake {
        id: "frying-ignored",
        title: "Frying is ignored",
        detail: "A chip fries on a floor that has another generator and lacks its own. Test the \
            floor that the elevator leaves as well as the one that it reaches.",
        example: CHIPS_FIRST,
        part: 1,
        variants: 1,
        run: |building, trial| search(building, trial, NoFrying),
    },
    KnownMistake {
        id: "rides-empty",
        title: "The elevator rides empty",
        detail: "Every ride takes one or two items, so something must come back down.",
        example: CHIPS_FIRST,
        part: 1,
        variants: 1,
        run: |building, trial| search(building, trial, RidesEmpty),
    },
    KnownMistake {
        id: "counts-only",
        title: "The state is only counts per floor",
        detail: "Buildings with the same counts can differ in which chip belongs to which generator. \
            Remember the sorted list of each pair's two floors.",
        example: THREE_PAIRS,
        part: 1,
        variants: 17,
        run: |building, trial| match trial.variant {
            16 => search(building, trial, CountsThroughout),
            bits => search(building, trial, SeenByCounts([1, 2, 4, 8].map(|it| bits & it > 0))),
        },
    },
    KnownMistake {
        id: "two-up-one-down",
        title: "Two items always go up, and one down",
        detail: "Counting 2n - 3 rides a floor, or searching only such rides, misses that safety can \
            force one item up or two down. Try every load both ways.",
        example: CHIPS_FIRST,
        part: 1,
        variants: 5,
        run: |building, trial| match trial.variant {
            0 => by_formula(&building.for_part(trial.part)),
            bits => search(building, trial, TwoUpOneDown([1, 2].map(|it| bits & it > 0))),
        },
    },
    KnownMistake::other_part(PAIRS_TOGETHER),
    KnownMistake::one_off(
        "Count the rides, not the states: the start takes none, and the last ride counts.",
        CHIPS_FIRST,
    ),
];

fn search(building: &Building, trial: &mut Trial, switch: Switch) -> FaultyAnswer {
    fewest_rides(&building.for_part(trial.part), Some(switch), trial.number()?, trial.effort)
}

/// With two up and one down, `n` items take `2n - 3` rides to clear a floor.
fn by_formula(building: &Building) -> FaultyAnswer {
    let beneath = |ceiling| building.items.iter().filter(|&&floor| floor < ceiling).count() as i64;
    let rides: i64 = (1..building.floors).map(|ceiling| 2 * beneath(ceiling) - 3).sum();
    Ok(u64::try_from(rides).or(Err(Miss::NoAnswer))?.into())
}
