//! Words for a sequence of steps.

use super::{capitalised, named, plural};
use crate::compare::finding::{Agreement, Extent, Finding, Mismatch};
use crate::compare::part::Part;
use crate::compare::read::{cell_in, index_in};
use crate::compare::steps::{Attempt, Form, Pace, Sequence, Slip};
use crate::matching::RightRun;
use gridyard_core::direction::Direction;
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;
use gridyard_core::words::grouped;
use std::cmp::Ordering;

/// What a wrong observation showed.
pub(crate) enum Shown {
    Board { signs: Vec<u8>, with_mover: bool },
    Mover(Point),
    Score(i64),
}

fn reading(run: &RightRun, pace: Pace, form: &str, last: usize) -> String {
    let step = run.nouns.step;
    let pace = match pace {
        Pace::Numbered { .. } => format!("for each numbered {step}"),
        Pace::Every { .. } => format!("for each {step}"),
        Pace::Changes { from: 0 } => "for each change".into(),
        Pace::Changes { from } => format!("for each change from {step} {} on", grouped(from)),
        Pace::Skipping => "here and there".into(),
    };
    format!(
        "Read one {form} {pace}, and compared up to {step} {} of {}.",
        grouped(last),
        grouped(run.length)
    )
}

pub(crate) fn right_steps(sequence: &Sequence, attempt: &Attempt, form: &str) -> Finding {
    let (Sequence { part, history, seen, .. }, line_up) = (*sequence, attempt.line_up);
    let (run, noun) = (&part.run, part.run.nouns.step);
    let is_skipping = attempt.pace == Pace::Skipping;
    let is_end = history.next_change(line_up.step).is_none()
        || is_skipping && history.states[line_up.step] == history.states[history.last()];
    let step = if is_end { run.length } else { line_up.step };
    let so_far = format!("{noun} {} of {}", grouped(step), grouped(run.length));
    let (extent, clause) = match part.tile(Role::Mover) {
        Some(mover) if sequence.form == Form::Position => (
            Extent::Partial,
            format!("the {} is right up to {so_far}, but nothing else is shown", mover.name),
        ),
        _ if is_end && is_skipping => (Extent::Complete, "the last board is right".into()),
        _ if is_end => (Extent::Complete, format!("every {form} is right, up to the last {noun}")),
        _ if line_up.changes == 0 && step < 2 => {
            (Extent::Start, "the start is right, and the rest are not shown".into())
        }
        _ if is_skipping => (
            Extent::Partial,
            format!("the last board is that of {so_far}, and the rest are not shown"),
        ),
        _ => (Extent::Partial, format!("it is right up to {so_far}, and the rest are not shown")),
    };
    let line = seen[line_up.agreed.max(1) - 1].line;
    Finding::agrees(
        run.part,
        reading(run, attempt.pace, form, step),
        Agreement { clause, extent, line },
    )
}

pub(crate) fn wrong_step(part: &Part, pace: Pace, form: &str, slip: Slip, shown: Shown) -> Finding {
    let (run, noun, area) = (&part.run, part.run.nouns.step, part.run.bounds);
    let with_mover = !matches!(shown, Shown::Board { with_mover: false, .. });
    let draw = |step| if with_mover { run.picture(step, area) } else { run.signs(step, area) };
    let board = |step| match &shown {
        Shown::Board { signs, .. } => {
            let is_hidden = |sign| !with_mover && run.role(sign) == Some(Role::Mover);
            Some(signs.iter().map(|&sign| if is_hidden(sign) { b'.' } else { sign }).collect())
        }
        Shown::Mover(cell) => {
            let mut signs = run.signs(step, area);
            signs[index_in(area, *cell)?] = run.mover(0)?.1;
            Some(signs)
        }
        Shown::Score(_) => None,
    };
    let Slip { mut last_agreed, mut step, .. } = slip;
    let before = part.is_drawable().then(|| draw(last_agreed));
    // Of the steps that change nothing and the one after them, it is the first that goes its way.
    if let Some((before, got)) = before.as_ref().zip(board(last_agreed))
        && slip.is_one_step
    {
        let way = way_between(run, before, &got);
        step = (last_agreed + 1..=step)
            .find(|&it| way.is_some() && direction(run, it) == way)
            .unwrap_or(step);
        last_agreed = if way.is_some() && direction(run, step) == way {
            step.max(1) - 1
        } else {
            last_agreed
        };
    }
    let is_exact = step == last_agreed + 1;
    let (expected, got) =
        (before.as_ref().map(|_| draw(step)), before.as_ref().and_then(|_| board(step)));
    let (mover, blocker) =
        (run.mover(step).map(|it| it.0), run.blocked_by(step).filter(|_| is_exact));
    let mover_name = part.tile(Role::Mover).map_or("mover", |tile| tile.name);
    let is_still = is_exact
        && run.lists_steps
        && match shown {
            Shown::Mover(cell) => run.mover(last_agreed).is_some_and(|it| it.0 == cell),
            _ => got.is_some() && got == before,
        };
    let harm = got.as_ref().zip(expected.as_ref()).filter(|_| matches!(shown, Shown::Board { .. }));
    let fault =
        harm.and_then(|(got, expected)| damage(run, expected, got)).unwrap_or_else(
            || match shown {
                Shown::Score(score) => {
                    format!("the score is {score} instead of {}", run.score(step))
                }
                _ if is_still => "nothing moved, although the way is clear".into(),
                _ if blocker.is_some() => "something moved".into(),
                Shown::Mover(cell) => format!(
                    "the {mover_name} is at {} instead of {}",
                    named(cell),
                    mover.map(named).unwrap_or_default()
                ),
                Shown::Board { .. } => harm
                    .and_then(|(got, expected)| displaced(run, expected, got))
                    .unwrap_or("the board differs".into()),
            },
        );

    let number = format!("{noun} {}", grouped(step));
    let label = || direction(run, step).map_or(run.label(step), |it| it.name().into());
    let range = format!("in {} {} to {}", plural(noun), grouped(last_agreed + 1), grouped(step));
    let message =
        match blocker.and_then(|cell| Some((cell, run.tile(run.signs(step, cell.into())[0])?))) {
            _ if step == 0 => format!("The starting board is wrong: {fault}."),
            Some((cell, tile)) => format!(
                "{} ({}) is blocked by the {} at {}, but {fault}.",
                capitalised(&number),
                label(),
                tile.name,
                named(cell)
            ),
            None if is_exact && !run.lists_steps && run.items.is_none() => {
                format!("After {number}, {fault}.")
            }
            None if is_exact => format!("After {number} ({}), {fault}.", label()),
            None => format!("Somewhere {range}, {fault}."),
        };
    let place = match () {
        _ if step == 0 => "in the starting board".into(),
        _ if slip.index == 0 => format!("at or before {number}"),
        _ if is_exact => format!("at {number}"),
        _ => range,
    };
    let mut mismatch = Mismatch {
        position: run.position_of(step),
        ..Mismatch::new(last_agreed, step, place, message)
    };
    let differing = expected
        .iter()
        .flatten()
        .zip(got.iter().flatten())
        .enumerate()
        .filter(|(_, it)| it.0 != it.1);
    let focus: Vec<Point> = differing
        .map(|it| cell_in(area, it.0))
        .chain(mover)
        .chain(blocker)
        .filter(|_| is_exact)
        .collect();
    if before.is_some() {
        mismatch = mismatch.drawn(area, [before.filter(|_| step > 0), expected, got], &focus);
    }
    Finding::differs(run.part, reading(run, pace, form, step), mismatch)
}

fn direction(run: &RightRun, step: usize) -> Option<Direction> {
    Direction::from_byte(*run.label(step).as_bytes().first()?)
}

/// The way that the pieces and the mover went, taken together.
fn way_between(run: &RightRun, before: &[u8], after: &[u8]) -> Option<Direction> {
    let mut sum = (0, 0);
    for (index, (&old, &new)) in before.iter().zip(after).enumerate().filter(|(_, it)| it.0 != it.1)
    {
        let weight = |sign| match run.role(sign) {
            Some(Role::Piece) => 1,
            Some(Role::Mover) => 2,
            _ => 0,
        };
        let (cell, change) = (cell_in(run.bounds, index), weight(new) - weight(old));
        sum = (sum.0 + change * cell.x as isize, sum.1 + change * cell.y as isize);
    }
    Direction::ALL.into_iter().find(|it| it.offset() == (sum.0.signum(), sum.1.signum()))
}

/// What no step can do: change the scenery, or how many there are of a thing.
fn damage(run: &RightRun, expected: &[u8], got: &[u8]) -> Option<String> {
    let scenery = |sign| run.tile(sign).filter(|tile| tile.role == Role::Scenery);
    let is_under_piece = |it: usize| {
        run.has_tracks()
            && [got[it], expected[it]].iter().any(|&sign| run.role(sign) == Some(Role::Piece))
    };
    if let Some(index) = (0..got.len()).find(|&it| {
        got[it] != expected[it]
            && !is_under_piece(it)
            && scenery(got[it]).or(scenery(expected[it])).is_some()
    }) {
        let event = if scenery(got[index]).is_some() { "appeared" } else { "was overwritten" };
        let tile = scenery(got[index]).or(scenery(expected[index]))?;
        return Some(format!("a {} {event} at {}", tile.name, named(cell_in(run.bounds, index))));
    }
    run.tiles.iter().filter(|tile| matches!(tile.role, Role::Piece | Role::Mover)).find_map(
        |tile| {
            let count = |signs: &[u8]| signs.iter().filter(|&&sign| tile.has(sign)).count();
            // Two signs that always stand side by side are the halves of one piece.
            let torn = |signs: &[u8]| {
                let &[left, right] = tile.signs.as_bytes() else { return None };
                signs
                    .windows(2)
                    .position(|two| (two[0] == left) != (two[1] == right))
                    .map(|at| at + usize::from(signs[at] != left))
            };
            let name = tile.name;
            if let (None, Some(index)) = (torn(expected), torn(got)) {
                return Some(format!("a {name} split at {}", named(cell_in(run.bounds, index))));
            }
            match (tile.role, count(got).cmp(&count(expected))) {
                (_, Ordering::Equal) => None,
                (Role::Mover, Ordering::Greater) => Some(format!("the {name} was duplicated")),
                (Role::Mover, _) => Some(format!("the {name} vanished")),
                (_, Ordering::Greater) => Some(format!("{} appeared", with_article(name))),
                _ => Some(format!("{} vanished", with_article(name))),
            }
        },
    )
}

fn with_article(name: &str) -> String {
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
}

/// The mover or else the first piece that is out of place.
fn displaced(run: &RightRun, expected: &[u8], got: &[u8]) -> Option<String> {
    [Role::Mover, Role::Piece].into_iter().find_map(|role| {
        let first = |one: &[u8], other: &[u8]| {
            (0..one.len()).find(|&it| one[it] != other[it] && run.role(one[it]) == Some(role))
        };
        let (theirs, ours) = (first(got, expected)?, first(expected, got)?);
        let [at, due] = [theirs, ours].map(|index| named(cell_in(run.bounds, index)));
        let name = run.tile(got[theirs])?.name;
        if at == due {
            return Some(format!(
                "the {name} at {at} is `{}` instead of `{}`",
                got[theirs] as char, expected[ours] as char
            ));
        }
        let name = if role == Role::Mover { format!("the {name}") } else { with_article(name) };
        Some(format!("{name} is at {at} instead of {due}"))
    })
}
