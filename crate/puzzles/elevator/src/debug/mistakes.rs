//! The elevator's mistakes, each a plain breadth-first search with one rule wrong.
//!
//! A search stops at the depth of the answer in question, and keeps only a fingerprint of each
//! state that it has seen.

use crate::building::Building;
use gridyard_core::search::Effort;
use gridyard_debug::hash;
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss, Trial};
use hashbrown::HashTable;

#[derive(Clone, Copy, PartialEq)]
enum WrongRule {
    NoFrying,
    RidesEmpty,
    CountsOnly,
    TwoUpOneDown,
}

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
        run: |building, trial| search(building, trial, WrongRule::NoFrying),
    },
    KnownMistake {
        id: "rides-empty",
        title: "The elevator rides empty",
        detail: "Every ride takes one or two items, so something must come back down.",
        example: CHIPS_FIRST,
        part: 1,
        variants: 1,
        run: |building, trial| search(building, trial, WrongRule::RidesEmpty),
    },
    KnownMistake {
        id: "counts-only",
        title: "The state is only counts per floor",
        detail: "Buildings with the same counts can differ in which chip belongs to which generator. \
            Remember the sorted list of each pair's two floors.",
        example: THREE_PAIRS,
        part: 1,
        variants: COUNTS_THROUGHOUT + 1,
        run: |building, trial| search(building, trial, WrongRule::CountsOnly),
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
            _ => search(building, trial, WrongRule::TwoUpOneDown),
        },
    },
    KnownMistake::other_part(PAIRS_TOGETHER),
    KnownMistake::one_off(
        "Count the rides, not the states: the start takes none, and the last ride counts.",
        CHIPS_FIRST,
    ),
];

/// The variant of `CountsOnly` that judges safety by counts too, and not only what it has seen.
const COUNTS_THROUGHOUT: usize = 16;
/// How many items one search may look at, over all the rides that it tries.
const WORK_LIMIT: usize = 400_000_000;

fn search(building: &Building, trial: &mut Trial, wrong: WrongRule) -> FaultyAnswer {
    let rules = Rules { wrong, variant: trial.variant };
    rules.fewest_rides(&building.for_part(trial.part), trial.number()?, trial.effort)
}

/// With two up and one down, `n` items take `2n - 3` rides to clear a floor.
fn by_formula(building: &Building) -> FaultyAnswer {
    let beneath = |ceiling| building.items.iter().filter(|&&floor| floor < ceiling).count() as i64;
    let rides: i64 = (1..building.floors).map(|ceiling| 2 * beneath(ceiling) - 3).sum();
    Ok(u64::try_from(rides).or(Err(Miss::NoAnswer))?.into())
}

/// The floor of each item, and then of the car.
type State = [u8];

struct Rules {
    wrong: WrongRule,
    variant: usize,
}

impl Rules {
    fn has(&self, bit: usize) -> bool {
        self.variant >> bit & 1 == 1
    }

    fn fewest_rides(&self, start: &Building, most: u64, effort: &mut Effort) -> FaultyAnswer {
        let mut layer = [&start.items[..], &[start.car]].concat();
        let (size, top) = (layer.len(), start.floors - 1);
        let (mut seen, mut work) = (HashTable::new(), 0);
        let mut is_new = |key: u64| {
            let is_new = seen.find(key, |&known| known == key).is_none();
            if is_new {
                seen.insert_unique(key, key, |&known| known);
            }
            is_new.then_some(seen.len())
        };
        is_new(self.key(&layer));
        let mut options = Vec::new();
        for rides in 0..=most {
            let mut next = Vec::new();
            for state in layer.chunks(size) {
                if state[..size - 1].iter().all(|&floor| floor == top) {
                    return Ok(rides.into());
                }
                options.clear();
                work += size * self.successors(state, top, &mut options);
                for option in options.chunks(size) {
                    if let Some(states) = is_new(self.key(option)) {
                        next.extend_from_slice(option);
                        effort.affords(states).then_some(()).ok_or(Miss::TooSlow)?;
                    }
                }
                (work < WORK_LIMIT).then_some(()).ok_or(Miss::TooSlow)?;
            }
            if next.is_empty() {
                break;
            }
            layer = next;
        }
        Err(Miss::NoAnswer)
    }

    /// Appends the states one ride away, and returns how many rides were tried. Where the state
    /// is too coarse their order decides the answer, so the variants differ in it.
    fn successors(&self, state: &State, top: u8, out: &mut Vec<u8>) -> usize {
        let (car, is_coarse) = (state[state.len() - 1], self.wrong == WrongRule::CountsOnly);
        let here: Vec<usize> = (0..state.len() - 1).filter(|&item| state[item] == car).collect();
        let mut floors = [car + 1, car.wrapping_sub(1)];
        if is_coarse && self.has(0) {
            floors.reverse();
        }
        for to in floors.into_iter().filter(|&to| to <= top) {
            let mut sizes = match self.wrong {
                WrongRule::RidesEmpty => vec![0, 1, 2],
                _ => vec![1, 2],
            };
            if self.wrong == WrongRule::TwoUpOneDown && to > car || is_coarse && self.has(1) {
                sizes.reverse();
            }
            let known = out.len();
            for size in sizes {
                self.loads(state, &here, size, to, out);
                // Some fall back on the other size when no load of the favoured one is legal.
                let falls_back = self.has(usize::from(to > car)) && out.len() == known;
                if self.wrong == WrongRule::TwoUpOneDown && !falls_back {
                    break;
                }
            }
        }
        (here.len() + 1).pow(2)
    }

    fn loads(&self, state: &State, here: &[usize], size: usize, to: u8, out: &mut Vec<u8>) {
        let car = state.len() - 1;
        let mut carry = |load: [usize; 2]| {
            let start = out.len();
            out.extend_from_slice(state);
            [car, load[0], load[1]].into_iter().for_each(|item| out[start + item] = to);
            if self.forbids(&out[start..]) {
                out.truncate(start);
            }
        };
        if size == 0 {
            return carry([car; 2]);
        }
        let is_backwards = self.wrong == WrongRule::CountsOnly && self.has(2);
        let item = |index: usize| here[if is_backwards { here.len() - 1 - index } else { index }];
        for first in 0..here.len() {
            let seconds = if size == 1 { first..first + 1 } else { first + 1..here.len() };
            seconds.for_each(|second| carry([item(first), item(second)]));
        }
    }

    fn forbids(&self, state: &State) -> bool {
        match (self.wrong, self.variant) {
            (WrongRule::NoFrying, _) => false,
            (WrongRule::CountsOnly, COUNTS_THROUGHOUT) => has_spare_chips(state),
            _ => fries(state),
        }
    }

    /// A sum, so that the order of the pairs does not matter.
    fn key(&self, state: &State) -> u64 {
        let (pairs, car) = state.as_chunks::<2>();
        let mark = |kind: u64, floor: u8| hash(kind << 8 | u64::from(floor));
        let pair = |&[generator, chip]: &[u8; 2]| match self.wrong {
            WrongRule::CountsOnly if self.has(3) || self.variant == COUNTS_THROUGHOUT => {
                mark(1, generator).wrapping_add(mark(2, chip))
            }
            WrongRule::CountsOnly | WrongRule::NoFrying => {
                mark(1, generator).wrapping_add(mark(1, chip))
            }
            _ => mark(1, 8 * generator + chip),
        };
        pairs.iter().map(pair).fold(mark(0, car[0]), u64::wrapping_add)
    }
}

/// Whether a floor with generators has more chips than it has of them.
fn has_spare_chips(state: &State) -> bool {
    let (mut generators, mut chips) = ([0u8; 8], [0u8; 8]);
    for &[generator, chip] in state.as_chunks().0 {
        generators[usize::from(generator)] += 1;
        chips[usize::from(chip)] += 1;
    }
    generators.iter().zip(&chips).any(|(&generators, &chips)| generators > 0 && chips > generators)
}

fn fries(state: &State) -> bool {
    let (mut generators, mut lone_chips) = (0u8, 0u8);
    for &[generator, chip] in state.as_chunks().0 {
        generators |= 1 << generator;
        lone_chips |= u8::from(chip != generator) << chip;
    }
    generators & lone_chips != 0
}
