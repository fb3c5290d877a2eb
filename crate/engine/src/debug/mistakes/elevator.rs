//! The elevator's mistakes, each a plain breadth-first search with one rule wrong.
//!
//! A search stops at the depth of the answer in question, and keeps only a fingerprint of each
//! state that it has seen.

use super::{Mistake, NO_ANSWER, Trial};
use crate::debug::scatter;
use crate::elevator::Building;
use crate::search::Effort;
use hashbrown::HashTable;

#[derive(Clone, Copy, PartialEq)]
enum Fault {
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
const THREE_PAIRS: &str = "\
    The first floor contains a gold generator and a gold-compatible microchip.\n\
    The second floor contains a tin generator.\n\
    The third floor contains a neon generator.\n\
    The fourth floor contains a tin-compatible microchip and a neon-compatible microchip.\n";

#[rustfmt::skip]
const MISTAKES: [(Fault, usize, Mistake); 4] = [
    (Fault::NoFrying, 1, Mistake {
        id: "frying-ignored",
        title: "Frying is ignored",
        detail: "A chip fries on a floor that has another generator and lacks its own. Test the \
            floor that the elevator leaves as well as the one that it reaches.",
        example: CHIPS_FIRST,
        part: 1,
    }),
    (Fault::RidesEmpty, 1, Mistake {
        id: "rides-empty",
        title: "The elevator rides empty",
        detail: "Every ride takes one or two items, so something must come back down.",
        example: CHIPS_FIRST,
        part: 1,
    }),
    (Fault::CountsOnly, 17, Mistake {
        id: "counts-only",
        title: "The state is only counts per floor",
        detail: "Buildings with the same counts can differ in which chip belongs to which generator. \
            Remember the sorted list of each pair's two floors.",
        example: THREE_PAIRS,
        part: 1,
    }),
    (Fault::TwoUpOneDown, 5, Mistake {
        id: "two-up-one-down",
        title: "Two items always go up, and one down",
        detail: "Counting 2n - 3 rides a floor, or searching only such rides, misses that safety can \
            force one item up or two down. Try every load both ways.",
        example: CHIPS_FIRST,
        part: 1,
    }),
];

/// The variant of `CountsOnly` that judges safety by counts too, and not only what it has seen.
const COUNTS_THROUGHOUT: usize = 16;
/// How many items one search may look at, over all the rides that it tries.
const PATIENCE: usize = 400_000_000;

pub(super) fn try_all(
    building: &Building,
    answer: u64,
    effort: &mut Effort,
) -> Vec<(Mistake, Trial)> {
    let trial = |&(fault, variants, mistake)| {
        let mut run = |variant: usize| match (fault, variant) {
            (Fault::TwoUpOneDown, 0) => Some(by_formula(building)),
            _ => Rules { fault, variant }.fewest_rides(building, answer, effort),
        };
        (mistake, Trial::of(variants, answer, &mut run))
    };
    MISTAKES.iter().map(trial).collect()
}

/// With two up and one down, `n` items take `2n - 3` rides to clear a floor.
fn by_formula(building: &Building) -> u64 {
    let beneath = |ceiling| building.items.iter().filter(|&&floor| floor < ceiling).count() as i64;
    let rides: i64 = (1..building.floors).map(|ceiling| 2 * beneath(ceiling) - 3).sum();
    u64::try_from(rides).unwrap_or(NO_ANSWER)
}

/// The floor of each item, and then of the car.
type State = [u8];

struct Rules {
    fault: Fault,
    variant: usize,
}

impl Rules {
    fn has(&self, bit: usize) -> bool {
        self.variant >> bit & 1 == 1
    }

    fn fewest_rides(&self, start: &Building, most: u64, effort: &mut Effort) -> Option<u64> {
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
                    return Some(rides);
                }
                options.clear();
                work += size * self.successors(state, top, &mut options);
                for option in options.chunks(size) {
                    if let Some(states) = is_new(self.key(option)) {
                        next.extend_from_slice(option);
                        effort.affords(states).then_some(())?;
                    }
                }
                (work < PATIENCE).then_some(())?;
            }
            if next.is_empty() {
                break;
            }
            layer = next;
        }
        Some(NO_ANSWER)
    }

    /// Appends the states one ride away, and returns how many rides were tried. Where the state
    /// is too coarse their order decides the answer, so the variants differ in it.
    fn successors(&self, state: &State, top: u8, out: &mut Vec<u8>) -> usize {
        let (car, is_coarse) = (state[state.len() - 1], self.fault == Fault::CountsOnly);
        let here: Vec<usize> = (0..state.len() - 1).filter(|&item| state[item] == car).collect();
        let mut floors = [car + 1, car.wrapping_sub(1)];
        if is_coarse && self.has(0) {
            floors.reverse();
        }
        for to in floors.into_iter().filter(|&to| to <= top) {
            let mut sizes = match self.fault {
                Fault::RidesEmpty => vec![0, 1, 2],
                _ => vec![1, 2],
            };
            if self.fault == Fault::TwoUpOneDown && to > car || is_coarse && self.has(1) {
                sizes.reverse();
            }
            let known = out.len();
            for size in sizes {
                self.loads(state, &here, size, to, out);
                // Some fall back on the other size when no load of the favoured one is legal.
                let falls_back = self.has(usize::from(to > car)) && out.len() == known;
                if self.fault == Fault::TwoUpOneDown && !falls_back {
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
        let is_backwards = self.fault == Fault::CountsOnly && self.has(2);
        let item = |index: usize| here[if is_backwards { here.len() - 1 - index } else { index }];
        for first in 0..here.len() {
            let seconds = if size == 1 { first..first + 1 } else { first + 1..here.len() };
            seconds.for_each(|second| carry([item(first), item(second)]));
        }
    }

    fn forbids(&self, state: &State) -> bool {
        match (self.fault, self.variant) {
            (Fault::NoFrying, _) => false,
            (Fault::CountsOnly, COUNTS_THROUGHOUT) => has_spare_chips(state),
            _ => fries(state),
        }
    }

    /// A sum, so that the order of the pairs does not matter.
    fn key(&self, state: &State) -> u64 {
        let (pairs, car) = state.as_chunks::<2>();
        let mark = |kind: u64, floor: u8| scatter(kind << 8 | u64::from(floor));
        let pair = |&[generator, chip]: &[u8; 2]| match self.fault {
            Fault::CountsOnly if self.has(3) || self.variant == COUNTS_THROUGHOUT => {
                mark(1, generator).wrapping_add(mark(2, chip))
            }
            Fault::CountsOnly | Fault::NoFrying => mark(1, generator).wrapping_add(mark(1, chip)),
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
