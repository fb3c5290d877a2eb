//! Lists of rides, one to a line: `up HG HM`, `Take the gold generator down`, `HM to floor 2`.

use super::journey::Journey;
use super::names::{element, split_label};
use crate::debug::compare::cannot_line_up;
use crate::debug::compare::chatter::is_among;
use crate::elevator::Building;
use crate::error::Error;
use crate::words::{grouped, quoted};

const FORM: &str = "write a ride as `up gold generator, gold microchip`, with names in full";
/// A line with a direction, no item and no other words but these is an empty ride.
const FILLER: &str = "up down ride step move go goes elevator the with take nothing none empty \
    alone to from floor f";

#[derive(Clone, Copy)]
enum Way {
    Up,
    Down,
    ToFloor(usize),
}

struct Listed {
    line: usize,
    way: Way,
    items: Vec<usize>,
}

/// One journey for each part that the lines list.
pub(super) fn follow(
    lines: &[(usize, String)],
    typed: &Building,
    part: Option<u8>,
) -> Result<Vec<Journey>, Error> {
    let whole = typed.for_part(2);
    let mut listed = Vec::new();
    for (number, line) in lines {
        listed.extend(read(line, *number, typed, &whole)?);
    }
    let is_extra = |ride: &Listed| ride.items.iter().any(|&item| item >= typed.items.len());
    // The first ride goes to the second floor, whatever the program calls that.
    let ground = usize::from(!matches!(listed.first(), Some(Listed { way: Way::ToFloor(1), .. })));
    let mut journeys: Vec<Journey> = Vec::new();
    let mut rest = &listed[..];
    while !rest.is_empty() {
        let take = |part| take(rest, Journey::new(typed, part), ground);
        let (first, taken) = take(1)?;
        let is_second = whole.items.len() == typed.items.len()
            || !first.building.is_finished() && (part == Some(2) || rest.iter().any(is_extra))
            || part == Some(2) && journeys.is_empty() && taken == rest.len();
        let (journey, taken) = if is_second { take(2)? } else { (first, taken) };
        let is_over = !journey.building.is_finished() || taken == 0 || journeys.len() == 1;
        journeys.push(journey);
        rest = if is_over { &[] } else { &rest[taken..] };
    }
    Ok(journeys)
}

/// Rides on until the goal, an illegal ride or an item of the other part.
fn take(listed: &[Listed], mut journey: Journey, ground: usize) -> Result<(Journey, usize), Error> {
    for Listed { line, way, items } in listed {
        let building = &journey.building;
        if building.is_finished() || items.iter().any(|&item| item >= building.items.len()) {
            break;
        }
        let floor = usize::from(building.car) + ground;
        match *way {
            Way::ToFloor(to) if to == floor => {
                let reason = format!("the ride at line {} goes nowhere", grouped(*line));
                return Err(cannot_line_up(&reason, FORM));
            }
            Way::ToFloor(to) if to.abs_diff(floor) > 1 => {
                journey.offence = Some(("the elevator moves one floor at a time".into(), None));
            }
            Way::ToFloor(to) => journey.ride(to > floor, items),
            way => journey.ride(matches!(way, Way::Up), items),
        }
        if journey.offence.is_some() {
            break;
        }
    }
    let taken = journey.rides;
    Ok((journey, taken))
}

fn read(
    line: &str,
    number: usize,
    typed: &Building,
    whole: &Building,
) -> Result<Option<Listed>, Error> {
    let is_break =
        |sign: char| sign.is_ascii() && !sign.is_ascii_alphanumeric() || "↑↓→".contains(sign);
    let is = |word: &str, list| is_among(word.as_bytes(), list);
    let words: Vec<&str> =
        line.split(is_break).filter(|word| !word.is_empty() && !is(word, "compatible")).collect();
    let has = |list| words.iter().any(|word| is(word, list));
    let floor = || {
        let after = line.rfind("->").or(line.find('→')).or(line.rfind(" to "))?;
        let first = crate::debug::compare::chatter::numbers(&line.as_bytes()[after..]).next()?;
        Some(Way::ToFloor(first.value.min(99) as usize))
    };
    let way = match (has("up") || line.contains('↑'), has("down") || line.contains('↓')) {
        (true, false) => Some(Way::Up),
        (false, true) => Some(Way::Down),
        _ => floor(),
    };
    let Some(way) = way else { return Ok(None) };

    let mut items = Vec::new();
    for (index, word) in words.iter().enumerate() {
        const KINDS: &str = "generator rtg microchip chip G M";
        let (stem, is_chip) = match split_label(word) {
            _ if is(word, KINDS) && index > 0 => (words[index - 1], is(word, "microchip chip M")),
            _ if words.get(index + 1).is_some_and(|next| is(next, KINDS)) => continue,
            Some(label) if word.ends_with(['G', 'M']) && !is(word, "from debug") => label,
            _ => continue,
        };
        let found = whole.element(stem).or(element(stem, whole)).or(element(stem, typed));
        let Some(pair) = found else {
            let reason =
                format!("{} at line {} names no one element", quoted(stem), grouped(number));
            return Err(cannot_line_up(&reason, FORM));
        };
        let item = 2 * pair + usize::from(is_chip);
        if !items.contains(&item) {
            items.push(item);
        }
    }
    let is_filler = |word: &&str| is(word, FILLER) || word.bytes().all(|it| it.is_ascii_digit());
    let is_empty_ride = words.iter().all(is_filler) && !matches!(way, Way::ToFloor(_));
    Ok((!items.is_empty() || is_empty_ride).then_some(Listed { line: number, way, items }))
}
