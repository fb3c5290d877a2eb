//! Dijkstra's search, in which one move is a whole straight run and the turn after it. So a state is
//! only a block, and whether it was entered upright or sideways.

use gridyard_kit::{
    Answer, Facing, Flood, Frontier, Leg, Map, OUTSIDE, Point, Status, Story, counted, grouped,
};

const START: Point = Point { x: 0, y: 0 };

pub struct Crucible;

#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    /// These are added to the least and the most blocks of every run, or of the first alone.
    Runs([i32; 2]),
    FirstRun([i32; 2]),
    /// The last run may be as short as it likes.
    StopsShort,
    StartsOnly(Facing),
    StartCounted,
    Reverses,
    /// A block is done with once it is taken from the queue.
    BlockTakenOnce,
    /// A search that goes a block at a time forgets the run: it keeps the heading, or not even that.
    NoRunLength {
        has_heading: bool,
    },
}

/// The least and the most blocks of a run.
pub(crate) fn limits_of(part: u8) -> [i32; 2] {
    if part == 1 { [1, 3] } else { [4, 10] }
}

pub(crate) fn run(map: &Map, part: u8, switch: Option<Switch>, story: &mut Story) -> Answer {
    let limits = limits_of(part);
    if let Some(Switch::NoRunLength { has_heading }) = switch {
        return forgetful_search(map, limits, has_heading)
            .map(|it| u64::from(it).into())
            .ok_or_else(no_way);
    }
    // Only a crucible that may reverse needs to know which way it came.
    let headings = if switch == Some(Switch::Reverses) { 4 } else { 2 };
    let (tiles, end) = (&map.tiles, end_of(map));
    let state_of = |index: usize, way: Facing| index * headings + way.quarters() % headings;
    let (mut frontier, start) =
        (Frontier::new(tiles.len() * headings), tiles.index(START).unwrap_or(0));
    let first_loss =
        if switch == Some(Switch::StartCounted) { u32::from(tiles[start] - b'0') } else { 0 };
    for way in [Facing::RIGHT, Facing::DOWN]
        .into_iter()
        .filter(|&it| switch != Some(Switch::StartsOnly(it)))
    {
        frontier.offer(state_of(start, way), first_loss, state_of(start, way));
    }
    story.figure(START, b'>');
    story.end_frame(b' ', move || {
        format!("Each run is {} to {} blocks long, and then it must turn.", limits[0], limits[1])
    });

    let (mut flood, mut is_reached) = (Flood::new("block", "heat loss"), vec![false; tiles.len()]);
    while let Some((state, loss)) = frontier.take() {
        let (index, cell) = (state / headings, tiles.point(state / headings));
        if !std::mem::replace(&mut is_reached[index], true) {
            flood.reach(story, cell, loss);
            story.enter(cell, loss);
        } else if switch == Some(Switch::BlockTakenOnce) && index != start {
            continue;
        }
        if cell == end {
            flood.pause(story);
            let legs = frontier.legs_to(state, |it| tiles.point(it / headings));
            legs.iter().for_each(|leg| leg.cross(story, |it| u32::from(map.at(it) - b'0')));
            tell_route(legs, limits, story);
            return Ok(u64::from(loss).into());
        }
        let [least, most] = match switch {
            Some(Switch::Runs(change)) => [0, 1].map(|it| limits[it] + change[it]),
            Some(Switch::FirstRun(change)) if index == start => {
                [0, 1].map(|it| limits[it] + change[it])
            }
            _ => limits,
        };
        for way in Facing::ALL.into_iter().filter(|&way| state_of(index, way) != state) {
            let (delta, mut next, mut loss) = (tiles.delta(way.direction()), index, loss);
            for length in 1..=most {
                next = next.wrapping_add(delta);
                if tiles[next] == OUTSIDE {
                    break;
                }
                loss += u32::from(tiles[next] - b'0');
                story.enter(way.advance(cell, length), loss);
                if length >= least
                    || switch == Some(Switch::StopsShort) && way.advance(cell, length) == end
                {
                    frontier.offer(state_of(next, way), loss, state);
                }
            }
        }
    }
    flood.pause(story);
    Err(no_way())
}

fn end_of(map: &Map) -> Point {
    Point { x: map.width() - 1, y: map.height() - 1 }
}

fn no_way() -> (Status, String) {
    (Status::Impossible, "no runs of the allowed lengths end in the bottom right corner.".into())
}

fn tell_route(legs: Vec<Leg>, [least, most]: [i32; 2], story: &mut Story) {
    let mut before = 0;
    for leg in legs {
        let Leg { from: Point { x, y }, facing, length, cost } = leg;
        let loss = cost - std::mem::replace(&mut before, cost);
        let limit = match length {
            _ if length == most => ", the most allowed,",
            _ if length == least && least > 1 => ", the least allowed,",
            _ => "",
        };
        leg.tell(story, facing.arrow(), move || {
            let (blocks, way, cost) =
                (counted(length as usize, "block"), facing.name(), grouped(cost));
            format!("From {x},{y} it goes {blocks} {way}{limit} and loses {loss}: {cost} so far.")
        });
    }
}

/// The mistake that a search by whole runs cannot make.
fn forgetful_search(map: &Map, [least, most]: [i32; 2], has_heading: bool) -> Option<u32> {
    let (tiles, runs) = (&map.tiles, most as usize + 1);
    let state_of =
        |index: usize, way: Facing, run: i32| (index * 4 + way.quarters()) * runs + run as usize;
    // That many states would take too much memory.
    let size = Some(tiles.len()).filter(|&size| size < 300_000)?;
    let (mut frontier, mut seen) = (Frontier::new(size * 4 * runs), vec![0u8; size]);
    for state in
        [Facing::RIGHT, Facing::DOWN].map(|way| tiles.index(START).map(|it| state_of(it, way, 0)))
    {
        frontier.offer(state?, 0, state?);
    }
    loop {
        let (state, loss) = frontier.take()?;
        let (index, facing, run) =
            (state / runs / 4, Facing::ALL[state / runs % 4], (state % runs) as i32);
        let key = if has_heading || run == 0 { 1 << facing.quarters() } else { 15 };
        if tiles.point(index) == end_of(map) && run >= least {
            return Some(loss);
        } else if seen[index] & key != 0 {
            continue;
        }
        seen[index] |= key;
        for way in [facing, facing.turned_left(), facing.turned_right()] {
            let next = index.wrapping_add(tiles.delta(way.direction()));
            if tiles[next] != OUTSIDE && if way == facing { run < most } else { run >= least } {
                let run = if way == facing { run + 1 } else { 1 };
                frontier.offer(
                    state_of(next, way, run),
                    loss + u32::from(tiles[next] - b'0'),
                    state,
                );
            }
        }
    }
}
