//! Lists of rides, one to a line: `up HG HM`, `Take the gold generator down`, `HM to floor 2`.

use super::journey::Journey;
use super::names::{element, split_label};
use crate::building::Building;
use crate::diagram::floor_label;
use gridyard_core::error::Error;
use gridyard_core::words::quoted;
use gridyard_debug::compare::step_labels::{is_among, numbers};
use gridyard_debug::compare::unclear;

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

struct Listed {
    line: usize,
    way: Destination,
    items: Vec<usize>,
    /// Whether this line or one above says more than was understood.
    is_doubtful: bool,
}

/// One journey for each part that the lines list.
pub(super) fn follow(
    lines: &[(usize, String)],
    typed: &Building,
    part: Option<u8>,
) -> Result<Vec<Journey>, Error> {
    let whole = typed.for_part(2);
    let (mut listed, mut is_doubtful) = (Vec::new(), false);
    for (number, line) in lines {
        if let Some(ride) = read(line, *number, typed, &whole, &mut is_doubtful)? {
            listed.push(ride);
        }
    }
    let is_legal = |journeys: &[Journey]| journeys.iter().all(|it| it.offence.is_none());
    let forwards = journeys(&listed, typed, part);
    if !forwards.as_deref().is_ok_and(is_legal) {
        // A search that walks back from the goal prints its plan backwards.
        listed.reverse();
        if let Ok(backwards) = journeys(&listed, typed, part)
            && backwards.iter().all(|it| it.building.is_finished() && it.rides > 0)
        {
            return Ok(backwards);
        }
    }
    forwards
}

fn journeys(listed: &[Listed], typed: &Building, part: Option<u8>) -> Result<Vec<Journey>, Error> {
    let is_extra = |ride: &Listed| ride.items.iter().any(|&item| item >= typed.items.len());
    // The first ride goes to the second floor, whatever the program calls that.
    let ground =
        usize::from(!matches!(listed.first(), Some(Listed { way: Destination::ToFloor(1), .. })));
    let mut journeys: Vec<Journey> = Vec::new();
    let mut rest = listed;
    while !rest.is_empty() {
        let take = |part| take(rest, Journey::new(typed, part), ground);
        let first = take(1)?;
        let taken = first.rides;
        let is_second = typed.for_part(2).items.len() == typed.items.len()
            || !first.building.is_finished() && (part == Some(2) || rest.iter().any(is_extra))
            || part == Some(2) && journeys.is_empty() && taken == rest.len();
        let journey = if is_second { take(2)? } else { first };
        let taken = journey.rides;
        if journey.offence.is_some() {
            let (ride, building) = (&rest[taken], &journey.building);
            // A plan that begins with an item from another floor has lost its top, or its order.
            let is_absent = |&item: &usize| building.items[item] != building.car;
            if ride.is_doubtful || taken == 0 && rest.len() > 1 && ride.items.iter().any(is_absent)
            {
                return Err(unclear("ride", ride.line, "is illegal, or the list is misread", FORM));
            }
        }
        let is_over = !journey.building.is_finished() || taken == 0 || journeys.len() == 1;
        journeys.push(journey);
        rest = if is_over { &[] } else { &rest[taken..] };
    }
    Ok(journeys)
}

/// Rides on until the goal, an illegal ride or an item of the other part.
fn take(listed: &[Listed], mut journey: Journey, ground: usize) -> Result<Journey, Error> {
    for Listed { line, way, items, .. } in listed {
        let building = &journey.building;
        if building.is_finished() || items.iter().any(|&item| item >= building.items.len()) {
            break;
        }
        let floor = usize::from(building.car) + ground;
        match *way {
            Destination::ToFloor(to) if to == floor => {
                return Err(unclear("ride", *line, "goes nowhere", FORM));
            }
            Destination::ToFloor(to) if to.abs_diff(floor) > 1 => {
                journey.offence = Some(("the elevator moves one floor at a time".into(), None));
            }
            Destination::ToFloor(to) => journey.ride(to > floor, items),
            way => journey.ride(matches!(way, Destination::Up), items),
        }
        if journey.offence.is_some() {
            break;
        }
    }
    Ok(journey)
}

fn read(
    line: &str,
    number: usize,
    typed: &Building,
    whole: &Building,
    is_doubtful: &mut bool,
) -> Result<Option<Listed>, Error> {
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
        Some(Destination::ToFloor(first.value.min(99) as usize))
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
    Ok(is_ride.then_some(Listed { line: number, way, items, is_doubtful: *is_doubtful }))
}
