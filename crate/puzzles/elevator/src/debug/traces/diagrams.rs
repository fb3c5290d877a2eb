//! Lists of diagrams, `F4` to `F1`. The ride between two is whatever moved.

use super::journey::Journey;
use super::names::{element, likeness, split_label};
use crate::building::Building;
use crate::diagram::floor_label;
use crate::rides::Ride;
use gridyard_core::error::Error;
use gridyard_debug::compare::{step_labels, unclear};

const FORM: &str = "print the building after every ride of the plan, in rows such as `F1 E HG HM`";

#[derive(Default)]
pub(super) struct Diagram<'a> {
    line: usize,
    /// The number printed above it.
    step: Option<usize>,
    floors: Vec<usize>,
    car: Option<u8>,
    /// Each label's stem, whether it is a chip, and its floor.
    items: Vec<(&'a str, bool, u8)>,
}

/// The whole diagrams among the lines, in the order of play.
pub(super) fn find<'a>(lines: &'a [(usize, String)], typed: &Building) -> Vec<Diagram<'a>> {
    let (mut diagrams, mut open) = (Vec::new(), Diagram::default());
    for (number, line) in lines {
        let Some((floor, label)) = floor_label(line).filter(|(floor, _)| *floor <= 8) else {
            let step = step_labels::label(line.as_bytes()).filter(|label| label.is_named);
            open = Diagram { step: step.map(|it| it.step).or(open.step), ..Diagram::default() };
            continue;
        };
        if open.floors.contains(&floor) {
            open = Diagram::default();
        }
        open.floors.push(floor);
        for word in line[label..].split([' ', '\t', ',', '[', ']', '\'', '"', '{', '}', '|']) {
            match split_label(word) {
                Some((stem, is_chip)) => open.items.push((stem, is_chip, floor as u8)),
                None if word == "E" => open.car = Some(floor as u8),
                None => {}
            }
        }
        if open.floors.len() == usize::from(typed.floors) {
            let ground = u8::from(!open.floors.contains(&0));
            open.items.iter_mut().for_each(|(.., floor)| *floor -= ground);
            open.car = open.car.map(|floor| floor - ground);
            open.line = (number + 1).saturating_sub(open.floors.len());
            diagrams.push(std::mem::take(&mut open));
        }
    }
    // A search that walks back from the goal prints its plan backwards.
    let is_goal = |diagram: &Diagram| diagram.items.iter().all(|it| it.2 + 1 == typed.floors);
    if diagrams.first().is_some_and(is_goal) {
        diagrams.reverse();
    }
    diagrams
}

/// One journey for each part that the diagrams show.
pub(super) fn follow(diagrams: &[Diagram], typed: &Building) -> Result<Vec<Journey>, Error> {
    let mut journeys: Vec<Journey> = Vec::new();
    let (mut stems, mut step) = (Vec::new(), None);
    for diagram in diagrams {
        let unclear = |what| unclear("diagram", diagram.line, what, FORM);
        let part = 1 + u8::from(diagram.items.len() == typed.for_part(2).items.len());
        if journeys.last().is_none_or(|last| last.part != part) && journeys.len() < 2 {
            let journey = Journey::new(typed, part);
            stems = bind(diagram, &journey.building);
            journeys.push(journey);
            step = None;
        }
        let Some(journey) = journeys.last_mut() else { continue };
        if journey.offence.is_some() || journey.building.is_finished() {
            continue;
        }
        let shown = place(diagram, &stems, &journey.building)
            .ok_or_else(|| unclear("does not hold this building's items, once each"))?;
        let skips =
            step.zip(diagram.step).is_some_and(|(old, new): (usize, usize)| old.abs_diff(new) > 1);
        step = diagram.step;
        if skips || !advance(journey, shown) {
            return Err(unclear("is more than one ride from the last"));
        }
    }
    Ok(journeys)
}

/// The stem that the program uses for each element. In the starting diagram the floors help:
/// pairs on the same floors are interchangeable, so even nameless ones can be matched.
fn bind<'a>(first: &Diagram<'a>, building: &Building) -> Vec<&'a str> {
    let mut stems = vec![""; building.elements.len()];
    let is_start = first.car.is_none_or(|floor| floor == 0);
    for least in (0..=3).rev() {
        for &(stem, _, generator) in first.items.iter().filter(|(_, is_chip, _)| !is_chip) {
            let chip = first.items.iter().find(|it| it.1 && it.0.eq_ignore_ascii_case(stem));
            let suits = |&pair: &usize| {
                stems[pair].is_empty()
                    && likeness(stem, building, pair) >= least
                    && chip.is_some_and(|chip| building.pairs()[pair] == [generator, chip.2])
            };
            let placed = (0..stems.len()).find(suits).filter(|_| is_start);
            let named =
                || element(stem, building).filter(|&pair| least == 0 && stems[pair].is_empty());
            if let Some(pair) = placed.or_else(named).filter(|_| !stems.contains(&stem)) {
                stems[pair] = stem;
            }
        }
    }
    stems
}

fn place(diagram: &Diagram, stems: &[&str], now: &Building) -> Option<Building> {
    let mut shown = Building { items: vec![u8::MAX; now.items.len()], ..now.clone() };
    for &(stem, is_chip, floor) in &diagram.items {
        let pair = stems.iter().position(|known| known.eq_ignore_ascii_case(stem))?;
        shown.items[2 * pair + usize::from(is_chip)] = floor;
    }
    let carried = shown.items.iter().zip(&now.items).find(|(to, from)| to != from);
    shown.car = diagram.car.or(carried.map(|(to, _)| *to)).unwrap_or(now.car);
    let is_inside = shown.items.iter().chain([&shown.car]).all(|&floor| floor < now.floors);
    (is_inside && diagram.items.len() == now.items.len()).then_some(shown)
}

/// Takes the ride that leads to `shown`, legal or not. `false` if it looks like several rides.
fn advance(journey: &mut Journey, shown: Building) -> bool {
    let now = &journey.building;
    let moved: Vec<usize> =
        (0..now.items.len()).filter(|&it| now.items[it] != shown.items[it]).collect();
    let (is_up, floors) = (shown.car > now.car, shown.car.abs_diff(now.car));
    if floors == 0 && is_alike(now, &shown) {
        return true;
    }
    let in_car = |&item: &usize| now.items[item] == now.car && shown.items[item] == shown.car;
    let is_plain = moved.iter().all(in_car);
    if floors == 1 {
        let load = if is_plain { Some(moved.clone()) } else { renamed_load(now, &shown) };
        if let Some(load) = load {
            journey.ride(is_up, &load);
            return true;
        }
    }
    if moved.len() > 2 || journey.rides == 0 && !is_plain {
        return false;
    }
    let reason = match moved.iter().find(|item| !in_car(item)) {
        Some(&item) => format!("the {} moves without the elevator", now.name(item)),
        None => "the elevator moves one floor at a time".into(),
    };
    journey.offence = Some((reason, Some(shown)));
    true
}

/// Many searches sort their pairs, so that names change from one diagram to the next.
fn renamed_load(now: &Building, shown: &Building) -> Option<Vec<usize>> {
    let is_here = |item: usize| now.items[item] == now.car;
    for first in 0..now.items.len() {
        for second in (first..now.items.len()).filter(|&it| is_here(first) && is_here(it)) {
            let mut next = now.clone();
            next.ride(Ride::new(shown.car > now.car, first, Some(second)));
            if is_alike(&next, shown) {
                return Some([first, second][..1 + usize::from(first != second)].to_vec());
            }
        }
    }
    None
}

/// Whether the buildings differ only in the names of their pairs.
fn is_alike(first: &Building, second: &Building) -> bool {
    let sorted = |building: &Building| {
        let mut pairs = building.pairs().to_vec();
        pairs.sort_unstable();
        pairs
    };
    sorted(first) == sorted(second)
}
