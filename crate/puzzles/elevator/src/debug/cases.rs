//! Buildings of the official shape: four floors with nothing on the top one, in the puzzle's
//! own words, and solvable in both parts, since most programs solve both.
//!
//! The four real inputs that were found have five pairs, of eight elements. Three have two elements
//! with one initial, and none has two with the same first two letters. Each has a pair on the first
//! floor, and every chip on its generator's floor or the next one up.

use crate::building::{Building, Element};
use crate::search::fewest_rides;
use crate::sentences;
use gridyard_core::random::Rng;
use gridyard_core::search::Effort;
use gridyard_debug::check::{Generator, Shrinker};

const FLOORS: u8 = 4;
const PAIRS: usize = 5;
/// Five initials come first, so that a trap for another mistake shows that one alone.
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
struct Pair {
    /// `None` takes the first element that is free.
    element: Option<&'static str>,
    /// Of the generator and its chip, from 0.
    floors: [u8; 2],
}

#[derive(Clone)]
pub struct ElevatorSample {
    pairs: Vec<Pair>,
    floors: u8,
}

impl Generator for Building {
    type Sample = ElevatorSample;

    const IS_SLOW_AT_ANY_SIZE: bool = true;

    const OFFICIAL_SHAPE: &str = "Four floors with an empty fourth, in the puzzle's sentences and element names, \
        and solvable in both parts.";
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
        // Two elements have one initial. Taken for one pair they can still ride, so no search hangs.
        "The first floor contains a cobalt generator, a cobalt-compatible microchip, \
a curium generator, and a curium-compatible microchip.
The second floor contains nothing relevant.
The third floor contains nothing relevant.
The fourth floor contains nothing relevant.",
    ];

    fn sample_of(building: Building) -> ElevatorSample {
        let pair = |(element, &floors): (&Element, _)| Pair {
            element: ELEMENTS.into_iter().find(|&name| name == element.name),
            floors,
        };
        let pairs = building.elements.iter().zip(building.pairs()).map(pair).collect();
        ElevatorSample { pairs, floors: building.floors }
    }

    /// Searches grow so fast that a plain one would run out of time on anything in between.
    fn random(rng: &mut Rng, scale: usize) -> ElevatorSample {
        let (is_official, mut names) = (scale == 100, ELEMENTS);
        let count = if is_official { PAIRS } else { rng.usize(2..=3) };
        rng.shuffle(&mut names);
        while is_official && !has_shared_initial(&names[..count]) {
            rng.shuffle(&mut names);
        }
        let pair = |index: usize| {
            let generator = rng.u8(..FLOORS - 1);
            let floors = match (is_official, rng.bool()) {
                (true, _) if index == 0 => [0, 0],
                (_, true) => [generator, generator],
                (true, false) => [generator, (generator + 1).min(FLOORS - 2)],
                (false, false) => [generator, rng.u8(..FLOORS - 1)],
            };
            Pair { element: Some(names[index]), floors }
        };
        ElevatorSample { pairs: (0..count).map(pair).collect(), floors: FLOORS }
    }

    /// Pairs are added where the highest one is. On the first floor they would ferry everything
    /// past what makes the building hard, so they go there only if it has no answer otherwise.
    fn write(sample: &ElevatorSample, is_official_size: bool) -> Result<String, &'static str> {
        let missing = if is_official_size { PAIRS.saturating_sub(sample.pairs.len()) } else { 0 };
        let with_more = |floors| {
            let added = std::iter::repeat_n(Pair { element: None, floors }, missing);
            written(&sample.pairs.iter().cloned().chain(added).collect::<Vec<_>>(), sample.floors)
        };
        let highest = sample.pairs.iter().map(|it| it.floors).max().filter(|_| missing > 0);
        highest.and_then(|it| with_more(it).ok()).map_or_else(|| with_more([0, 0]), Ok)
    }

    async fn shrink(shrinker: &mut Shrinker<ElevatorSample>, _: u8) {
        shrinker.remove_runs(1, |it| it.pairs.len(), |it, run| drop(it.pairs.drain(run))).await;
        for pair in 0..shrinker.best.pairs.len() {
            for lowered in [[1, 1], [1, 0], [0, 1]] {
                shrinker
                    .attempt(|sample| {
                        let floors = &mut sample.pairs[pair].floors;
                        let lower = [0, 1].map(|item| floors[item].saturating_sub(lowered[item]));
                        std::mem::replace(floors, lower) != lower
                    })
                    .await;
            }
        }
    }
}

fn written(pairs: &[Pair], floors: u8) -> Result<String, &'static str> {
    if floors != FLOORS || pairs.iter().any(|it| it.floors.contains(&(FLOORS - 1))) {
        return Err("it does not have four floors, with nothing on the fourth");
    } else if !(2..=ELEMENTS.len()).contains(&pairs.len()) {
        return Err("it does not have from 2 to 8 pairs");
    }
    let mut building = Building::empty(FLOORS);
    let is_free = |&name: &&str| pairs.iter().all(|it| it.element != Some(name));
    let mut free = ELEMENTS.into_iter().filter(is_free);
    for pair in pairs {
        let name = pair.element.or_else(|| free.next()).expect("there are enough elements");
        building.add_pair(name, pair.floors);
    }
    let is_solvable =
        |part| fewest_rides(&building.for_part(part), &mut Effort::default()).answer().is_ok();
    if !(is_solvable(1) && is_solvable(2)) {
        return Err("one of its parts has no answer");
    }
    Ok(sentences::write(&building))
}

fn has_shared_initial(names: &[&str]) -> bool {
    (1..names.len()).any(|index| names[..index].iter().any(|it| it[..1] == names[index][..1]))
}
