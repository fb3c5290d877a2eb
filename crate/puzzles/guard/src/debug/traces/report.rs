//! A finding in words and pictures.

use super::expected::{Expected, Overlap};
use super::findings::{Correctness, Finding};
use crate::map::Map;
use gridyard_core::geometry::Point;
use gridyard_core::timeline::Branch;
use gridyard_core::words::{counted, grouped};
use gridyard_debug::compare::{Agreement, Mismatch, spanning};

const MOST_NAMED: usize = 10;

pub(super) fn reading(
    Finding { correctness, overlap, source }: &Finding,
    expected: &Expected,
) -> String {
    let mut reading = match (correctness, overlap.part) {
        (Correctness::Partial, 1) => {
            let step = expected.visits[overlap.reach()].step as usize;
            format!(
                "Read {source}, and compared only up to step {}, where the trace ends.",
                grouped(step)
            )
        }
        (Correctness::Partial, _) => format!(
            "Read {source}. Each makes a loop, but there are many more: the trace may be cut off."
        ),
        (_, 1) => format!("Read {source}, and compared the whole route."),
        _ => format!("Read {source}, and compared them with all that make a loop."),
    };
    if overlap.part == 2 && overlap.repeats > 0 {
        reading +=
            &format!(" The list has {}: count each cell once.", counted(overlap.repeats, "repeat"));
    }
    if overlap.part == 1 && *correctness == Correctness::Right {
        for (place, name) in [(0, "start"), (overlap.has.len() - 1, "last cell")] {
            if !overlap.has[place] {
                let Point { x, y } = expected.cells(1)[place];
                reading += &format!(
                    " The {name}, {x},{y}, is not among them: make sure that it is counted."
                );
            }
        }
    }
    reading
}

pub(super) fn agreement(Finding { correctness, overlap, .. }: &Finding) -> Agreement {
    let (part, is_complete) = (overlap.part, *correctness == Correctness::Right);
    let noun = if part == 1 { "visited cell" } else { "obstacle" };
    let clause = match is_complete {
        true => format!("the {noun}s are the right ones"),
        false => format!(
            "the trace is right as far as it goes, but shows only {} of {}",
            grouped(overlap.hits),
            counted(overlap.has.len(), noun)
        ),
    };
    Agreement { part, clause, is_complete, overlong_plan: None }
}

pub(super) fn mismatch(overlap: &Overlap, expected: &Expected) -> Mismatch {
    let (map, right) = (&expected.map, expected.cells(overlap.part));
    let first_missing = overlap.missing().next();
    // The two ends may be left out of a right trail, but a wrong one is described in full.
    let is_missing = |&place: &usize| !overlap.has[place] && (overlap.part == 2 || place > 0);
    let missing: Vec<Point> =
        (0..right.len()).filter(is_missing).map(|place| right[place]).collect();
    let extra = &overlap.extra;
    let mut cells = [&missing[..], extra].concat();
    cells.retain(|&cell| map.tiles.bounds().contains(cell));

    let sign = if overlap.part == 1 { b'X' } else { b'O' };
    let kept = right.iter().zip(&overlap.has).filter(|(_, has)| **has).map(|(cell, _)| cell);
    let agreed = if overlap.part == 1 { first_missing.unwrap_or(right.len()) } else { 0 };
    let (step, position, branch) = match (overlap.part, first_missing) {
        (1, place) => {
            let step =
                place.map_or(expected.route.steps, |place| expected.visits[place].step as usize);
            (step, step, None)
        }
        (_, Some(place)) => (place + 1, place + 1, None),
        // Tries the extra obstacle, so that the board shows the guard's way out.
        (_, None) => match extra.iter().find(|&&cell| map.is_floor(cell) && cell != map.start) {
            Some(Point { x, y }) => (1, 1, Some(Branch { from: 0, actions: format!("{x},{y} ") })),
            None => (1, 0, None),
        },
    };
    Mismatch {
        step,
        last_agreed: step - 1,
        place: format!("in the {}", if overlap.part == 1 { "visited cells" } else { "obstacles" }),
        message: message(overlap.part, &missing, extra, map),
        before: (overlap.part == 1).then(|| picture(map, &right[..agreed], sign)),
        expected: Some(picture(map, right, sign)),
        got: Some(picture(map, kept.chain(extra), sign)),
        focus: spanning([cells.first().copied().unwrap_or(map.start)]),
        origin: Point { x: 0, y: 0 },
        cells,
        position,
        branch,
    }
}

fn message(part: u8, missing: &[Point], extra: &[Point], map: &Map) -> String {
    let (lacking, surplus) = match part {
        1 => ("which the guard visits", "which the guard never visits"),
        _ => ("where an obstacle makes a loop", "where an obstacle makes no loop"),
    };
    let mut sentences = Vec::new();
    let mut name = |heading: &str, why: &str, cells: Vec<&Point>| {
        let mut names: Vec<String> =
            cells.iter().take(MOST_NAMED).map(|Point { x, y }| format!("{x},{y}")).collect();
        names.extend(
            (cells.len() > MOST_NAMED)
                .then(|| format!("and {} more", grouped(cells.len() - MOST_NAMED))),
        );
        sentences.extend(
            (!cells.is_empty()).then(|| format!("{heading}, {why}: {}.", names.join("; "))),
        );
    };
    name("Missing", lacking, missing.iter().collect());
    let extras =
        |is_kind: &dyn Fn(Point) -> bool| extra.iter().filter(|&&cell| is_kind(cell)).collect();
    let is_inside = |cell| map.tiles.bounds().contains(cell);
    name("Extra", surplus, extras(&|cell| map.is_floor(cell) && cell != map.start));
    name("Extra", "where the guard starts", extras(&|cell| cell == map.start));
    name(
        "Extra",
        "where there is already an obstacle",
        extras(&|cell| is_inside(cell) && !map.is_floor(cell)),
    );
    name("Extra", "outside the map", extras(&|cell| !is_inside(cell)));
    sentences.join(" ") + " Cells are x,y from 0."
}

/// The guard is drawn at the start, unless that is marked as an obstacle.
fn picture<'a>(map: &Map, marked: impl IntoIterator<Item = &'a Point>, sign: u8) -> String {
    let mut tiles = map.tiles.clone();
    for index in marked.into_iter().filter_map(|&cell| map.tiles.index(cell)) {
        tiles[index] = sign;
    }
    let is_covered = tiles.tile(map.start) == Some(b'O');
    tiles.to_text_with(map.start, if is_covered { sign } else { map.facing.direction().byte() })
}
