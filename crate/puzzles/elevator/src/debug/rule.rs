//! The plain rule: a breadth-first search over every ride. It keeps only a fingerprint of each
//! state that it has seen, and gives no answer of ours, which `search` finds far sooner.

use crate::building::Building;
use crate::census::Census;
use gridyard_core::search::Effort;
use gridyard_debug::hash;
use gridyard_debug::mistakes::{FaultyAnswer, Miss};
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// How many items one search may look at, over all the rides that it tries.
const WORK_LIMIT: usize = 400_000_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Switch {
    NoFrying,
    RidesEmpty,
    /// A state is known by its counts per floor, so the order of the rides decides the answer. The
    /// flags: down first, two items first, the last item first, and chips counted apart.
    SeenByCounts([bool; 4]),
    /// Safety is judged by counts too.
    CountsThroughout,
    /// Down and up: whether the other size of load is tried when none of this one is legal.
    TwoUpOneDown([bool; 2]),
}

/// The floor of each item, and then of the car.
type State = [u8];

/// Looks no further than `most` rides.
pub(super) fn fewest_rides(
    start: &Building,
    switch: Option<Switch>,
    most: u64,
    effort: &mut Effort,
) -> FaultyAnswer {
    let mut layer = [&start.items[..], &[start.car]].concat();
    let (size, top) = (layer.len(), start.floors - 1);
    let mut seen = HashSet::<_, FxBuildHasher>::from_iter([key(&layer, switch)]);
    let (mut options, mut work) = (Vec::new(), 0);
    for rides in 0..=most {
        for state in std::mem::take(&mut layer).chunks(size) {
            if state[..size - 1].iter().all(|&floor| floor == top) {
                return Ok(rides.into());
            }
            options.clear();
            work += size * successors(state, top, switch, &mut options);
            for option in options.chunks(size) {
                if seen.insert(key(option, switch)) {
                    layer.extend_from_slice(option);
                    effort.affords(seen.len()).then_some(()).ok_or(Miss::TooSlow)?;
                }
            }
            (work < WORK_LIMIT).then_some(()).ok_or(Miss::TooSlow)?;
        }
        if layer.is_empty() {
            break;
        }
    }
    Err(Miss::NoAnswer)
}

/// Appends the states one ride away, and returns about how many rides were tried.
fn successors(state: &State, top: u8, switch: Option<Switch>, out: &mut Vec<u8>) -> usize {
    let (car, floor) = (state.len() - 1, state[state.len() - 1]);
    let [is_down_first, is_twos_first, is_backwards, _] =
        if let Some(Switch::SeenByCounts(flags)) = switch { flags } else { [false; 4] };
    let mut here: Vec<usize> = (0..car).filter(|&item| state[item] == floor).collect();
    if is_backwards {
        here.reverse();
    }
    let (up, down) = (floor + 1, floor.wrapping_sub(1));
    for to in if is_down_first { [down, up] } else { [up, down] } {
        let sizes: &[usize] = match switch {
            _ if to > top => &[],
            Some(Switch::RidesEmpty) => &[0, 1, 2],
            Some(Switch::TwoUpOneDown(_)) if to == up => &[2, 1],
            _ if is_twos_first => &[2, 1],
            _ => &[1, 2],
        };
        let known = out.len();
        for &size in sizes {
            let mut carry = |load: [usize; 2]| {
                let start = out.len();
                out.extend_from_slice(state);
                [car, load[0], load[1]].into_iter().for_each(|item| out[start + item] = to);
                out.truncate(if is_safe(&out[start..], switch) { out.len() } else { start });
            };
            match size {
                0 => carry([car; 2]),
                1 => here.iter().for_each(|&item| carry([item; 2])),
                _ => (0..here.len())
                    .for_each(|at| here[at + 1..].iter().for_each(|&it| carry([here[at], it]))),
            }
            if let Some(Switch::TwoUpOneDown(falls_back)) = switch
                && !(falls_back[usize::from(to == up)] && out.len() == known)
            {
                break;
            }
        }
    }
    (here.len() + 1).pow(2)
}

fn is_safe(state: &State, switch: Option<Switch>) -> bool {
    let pairs = state.as_chunks::<2>().0;
    let count = |kind: usize, floor: u8| pairs.iter().filter(|it| it[kind] == floor).count();
    match switch {
        Some(Switch::NoFrying) => true,
        Some(Switch::CountsThroughout) => {
            pairs.iter().all(|&[floor, _]| count(1, floor) <= count(0, floor))
        }
        _ => Census::of(pairs, 0).frying().is_none(),
    }
}

/// A sum, so that the order of the pairs does not matter.
fn key(state: &State, switch: Option<Switch>) -> u64 {
    let (pairs, car) = state.as_chunks::<2>();
    let mark = |kind: u64, floor: u8| hash(kind << 8 | u64::from(floor));
    let pair = |&[generator, chip]: &[u8; 2]| match switch {
        Some(Switch::SeenByCounts([.., true]) | Switch::CountsThroughout) => {
            mark(1, generator).wrapping_add(mark(2, chip))
        }
        Some(Switch::SeenByCounts(_) | Switch::NoFrying) => {
            mark(1, generator).wrapping_add(mark(1, chip))
        }
        _ => mark(1, 8 * generator + chip),
    };
    pairs.iter().map(pair).fold(mark(0, car[0]), u64::wrapping_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_switch_it_agrees_with_the_search() {
        for code in 0..4usize.pow(6) {
            let items = (0..6).map(|item| (code >> (2 * item) & 3) as u8).collect();
            let (start, effort) =
                (Building { items, ..Building::empty(4) }, &mut Effort::default());
            if start.census().frying().is_none() {
                let fast = crate::search::answer(&start, 1, effort).ok();
                assert_eq!(fewest_rides(&start, None, 99, effort).ok(), fast, "{:?}", start.items);
            }
        }
    }
}
