//! Lists of rides, one to a line: `up HG HM`, `Take the gold generator down`, `HM to floor 2`.

use super::names::{element, split_label};
use super::proposal::ride;
use crate::building::Building;
use crate::diagram::floor_label;
use gridyard_core::error::Error;
use gridyard_core::words::quoted;
use gridyard_debug::compare::{Line, Proposal, Step, is_among, numbers, unclear};

const FORM: &str =
    "write a ride as `up gold generator, gold microchip`, in order and with nothing else";
/// Any other word may change what a line means. With these alone, a direction is an empty ride.
const FILLER: &str = "up down ride step move go goes elevator the with take nothing none empty \
    alone to from floor f a and pick moves moving takes taking carry carrying bring";

#[derive(Clone, Copy)]
enum Destination {
    Up,
    Down,
    ToFloor(usize),
}

pub(super) fn propose(lines: &[Line], start: &Building) -> Vec<Proposal> {
    let (whole, mut building) = (start.for_part(2), start.clone());
    let (mut proposals, mut is_doubtful, mut ground) = (Vec::new(), false, None);
    for (line, text) in lines {
        let (destination, items) = match read(text, *line, start, &whole, &mut is_doubtful) {
            Ok(Some(listed)) => listed,
            Ok(None) => continue,
            Err(error) => {
                proposals.push(Proposal::new(*line, Step::Unclear(error)));
                continue;
            }
        };
        // The first ride goes to the second floor, whatever the program calls that.
        let ground =
            *ground.get_or_insert(usize::from(!matches!(destination, Destination::ToFloor(1))));
        let (floor, other) =
            (usize::from(building.car) + ground, |step| Proposal::new(*line, step));
        // A plan that begins with an item from another floor has lost its top, or its order.
        let is_absent = |&item: &usize| building.items.get(item) != Some(&building.car);
        let is_cut = proposals.is_empty() && lines.len() > 1 && items.iter().any(is_absent);
        let proposal = match destination {
            _ if items.iter().any(|&item| item >= building.items.len()) => other(Step::OfOtherPart),
            Destination::ToFloor(to) if to == floor => {
                other(Step::Unclear(unclear("ride", *line, "goes nowhere", FORM)))
            }
            Destination::ToFloor(to) if to.abs_diff(floor) > 1 => {
                other(Step::Illegal("the elevator moves one floor at a time".into()))
            }
            Destination::ToFloor(to) => ride(&mut building, *line, to > floor, &items),
            way => ride(&mut building, *line, matches!(way, Destination::Up), &items),
        };
        proposals.push(Proposal { is_doubtful: is_doubtful || is_cut, ..proposal });
    }
    proposals
}

/// Where a ride goes, and its items.
fn read(
    line: &str,
    number: usize,
    typed: &Building,
    whole: &Building,
    is_doubtful: &mut bool,
) -> Result<Option<(Destination, Vec<usize>)>, Error> {
    const KINDS: &str = "generator rtg microchip chip G M";
    let is_break =
        |sign: char| sign.is_ascii() && !sign.is_ascii_alphanumeric() || "↑↓→".contains(sign);
    let is = |word: &str, list| is_among(word.as_bytes(), list);
    let words: Vec<&str> =
        line.split(is_break).filter(|word| !word.is_empty() && !is(word, "compatible")).collect();
    let (mut is_up, mut is_down) = (line.contains('↑'), line.contains('↓'));
    let (mut items, mut unknown, mut is_plain) = (Vec::new(), None, true);
    let mut first_item = None;
    for (index, &word) in words.iter().enumerate() {
        let before = if index > 0 { words[index - 1] } else { "" };
        if !is(before, "pick picks picked picking put set") {
            is_up |= is(word, "up");
            is_down |= is(word, "down");
        }
        let (stem, is_chip) = match split_label(word) {
            _ if is(word, KINDS) && index > 0 => (before, is(word, "microchip chip M")),
            _ if words.get(index + 1).is_some_and(|next| is(next, KINDS)) => continue,
            Some(label) if word.ends_with(['G', 'M']) && !is(word, "from debug") => label,
            _ => {
                is_plain &= is(word, FILLER) || word.bytes().all(|it| it.is_ascii_digit());
                continue;
            }
        };
        let Some(pair) = whole.element(stem).or(element(stem, whole)).or(element(stem, typed))
        else {
            unknown = unknown.or(Some(stem));
            continue;
        };
        // Items in a second group may be those left behind.
        let offset = word.as_ptr().addr() - line.as_ptr().addr();
        let between = &line.as_bytes()[*first_item.get_or_insert(offset)..offset];
        is_plain &= !between.iter().any(|sign| b"|;:=>/[({".contains(sign));
        let item = 2 * pair + usize::from(is_chip);
        if !items.contains(&item) {
            items.push(item);
        }
    }
    let floor = || {
        let (bytes, arrows) = (line.as_bytes(), ["->", "→", " to "]);
        let last =
            |arrow: &&str| (0..bytes.len()).rfind(|&at| bytes[at..].starts_with(arrow.as_bytes()));
        let first = numbers(&bytes[arrows.iter().find_map(last)?..]).next()?;
        Some(Destination::ToFloor(first.value.clamp(0, 99) as usize))
    };
    let way = match (is_up, is_down) {
        (true, false) => Some(Destination::Up),
        (false, true) => Some(Destination::Down),
        _ => floor(),
    };
    let Some(way) = way else {
        // Unless it describes a floor, a line with items may be a ride, or the load of the next.
        *is_doubtful |= !items.is_empty()
            && floor_label(line).is_none()
            && !words.iter().any(|word| is(word, "contains"));
        return Ok(None);
    };
    if let Some(stem) = unknown {
        return Err(unclear(
            &format!("name {}", quoted(stem)),
            number,
            "fits no one element",
            FORM,
        ));
    }
    let is_ride = !items.is_empty() || is_plain && !matches!(way, Destination::ToFloor(_));
    *is_doubtful |= is_ride && !is_plain;
    Ok(is_ride.then_some((way, items)))
}
