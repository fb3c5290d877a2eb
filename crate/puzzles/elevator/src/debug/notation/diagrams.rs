//! Lists of diagrams, `F4` to `F1`. The ride between two is whatever moved.

use super::names::{element, likeness, split_label};
use super::proposal::ride;
use crate::building::Building;
use crate::diagram::{self, floor_label};
use crate::rides::Ride;
use gridyard_debug::compare::{Line, Proposal, Step, label as step_label, unclear};

const FORM: &str = "print the building after every ride of the plan, in rows such as `F1 E HG HM`";

#[derive(Default)]
pub(super) struct Diagram<'a> {
    /// Of the row that was read last.
    line: usize,
    /// The number printed above it.
    step: Option<usize>,
    floors: Vec<usize>,
    car: Option<u8>,
    /// Each label's stem, whether it is a chip, and its floor.
    items: Vec<(&'a str, bool, u8)>,
}

/// The whole diagrams among the lines, in the order of play.
pub(super) fn find<'a>(lines: &'a [Line], typed: &Building) -> Vec<Diagram<'a>> {
    let (mut diagrams, mut open) = (Vec::new(), Diagram::default());
    for (number, line) in lines {
        let Some((floor, label)) = floor_label(line).filter(|(floor, _)| *floor <= 8) else {
            let step = step_label(line.as_bytes()).filter(|label| label.is_named);
            open = Diagram { step: step.map(|it| it.step).or(open.step), ..Diagram::default() };
            continue;
        };
        if open.floors.contains(&floor) {
            open = Diagram::default();
        }
        open.line = *number;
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

/// The rides between the diagrams of this part, up to the first that is none.
pub(super) fn propose(diagrams: &[Diagram], start: &Building) -> Vec<Proposal> {
    // Part 2 adds two pairs.
    let is_own = |diagram: &&Diagram| diagram.items.len().abs_diff(start.items.len()) != 4;
    let (mut building, mut proposals) = (start.clone(), Vec::new());
    let (mut stems, mut step) = (None, None);
    for diagram in diagrams.iter().filter(is_own) {
        let unclear = |what| {
            Proposal::new(diagram.line, Step::Unclear(unclear("diagram", diagram.line, what, FORM)))
        };
        let stems = stems.get_or_insert_with(|| bind(diagram, start));
        let skips =
            step.zip(diagram.step).is_some_and(|(old, new): (usize, usize)| old.abs_diff(new) > 1);
        step = diagram.step;
        let proposal = match place(diagram, stems, &building) {
            None => unclear("does not hold this building's items, once each"),
            Some(shown) if shown.car == building.car && is_alike(&building, &shown) => {
                Proposal::new(diagram.line, Step::Action(String::new()))
            }
            Some(shown) => {
                let is_first = building.items == start.items;
                let next = advance(&mut building, shown, diagram.line, is_first);
                next.filter(|_| !skips)
                    .unwrap_or_else(|| unclear("is more than one ride from the last"))
            }
        };
        let is_ride = matches!(proposal.step, Step::Action(_));
        proposals.push(proposal);
        if !is_ride {
            break;
        }
    }
    proposals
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

/// Takes the ride that leads to `shown`, legal or not. `None` if it looks like several rides.
fn advance(now: &mut Building, shown: Building, line: usize, is_first: bool) -> Option<Proposal> {
    let moved: Vec<usize> =
        (0..now.items.len()).filter(|&it| now.items[it] != shown.items[it]).collect();
    let in_car = |&item: &usize| now.items[item] == now.car && shown.items[item] == shown.car;
    let is_plain = moved.iter().all(in_car);
    if shown.car.abs_diff(now.car) == 1
        && let Some(load) = if is_plain { Some(moved.clone()) } else { renamed_load(now, &shown) }
    {
        return Some(ride(now, line, shown.car > now.car, &load));
    }
    let reason = match moved.iter().find(|item| !in_car(item)) {
        Some(&item) => format!("the {} moves without the elevator", now.name(item)),
        None => "the elevator moves one floor at a time".into(),
    };
    let illegal = Proposal {
        result: Some(diagram::write(&shown)),
        ..Proposal::new(line, Step::Illegal(reason))
    };
    (moved.len() <= 2 && (is_plain || !is_first)).then_some(illegal)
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
