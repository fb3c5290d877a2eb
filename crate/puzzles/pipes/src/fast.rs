//! Two walkers leave S at once, so that each fills the other's waits. Their steps add up to the
//! loop's area, and Pick's theorem turns that into the count of enclosed tiles.

use crate::rule::{SHAPES, other_end};
use gridyard_kit::{Facing, Map, Point};

/// A step out of a tile.
#[derive(Clone, Copy, Default)]
struct Step {
    /// What it adds to an index, wrapping. It is 0 where the pipe does not join.
    delta: usize,
    way: u8,
    x: i8,
    y: i8,
}

struct Walker {
    tile: usize,
    step: Step,
    y: i32,
    /// The area between its way and the start's row.
    area: i32,
}

/// `None` unless just two pipes join S, and they meet.
pub(crate) fn answers(map: &Map) -> Option<[u64; 2]> {
    let step_of = |way: Facing| {
        let Point { x, y } = way.advance(Point { x: 0, y: 0 }, 1);
        let delta = map.tiles.delta(way.direction());
        Step { delta, way: way.quarters() as u8, x: x as i8, y: y as i8 }
    };
    // For each sign, and each way of entering it.
    let mut exits = [[Step::default(); 4]; 128];
    for (pipe, _) in SHAPES {
        let exit = |way: Facing| other_end(pipe, way.reversed()).map_or(Step::default(), step_of);
        exits[usize::from(pipe)] = Facing::ALL.map(exit);
    }
    let (tiles, start) = (&map.tiles[..], map.index_of(b'S'));
    let after = |tile: usize, step: Step| {
        let next = tile.wrapping_add(step.delta);
        (next, exits[usize::from(tiles[next] % 128)][usize::from(step.way % 4)])
    };
    let joins = Facing::ALL.map(step_of).into_iter().filter(|&it| after(start, it).1.delta != 0);
    let firsts: [Step; 2] = joins.collect::<Vec<_>>().try_into().ok()?;
    let mut walkers = firsts.map(|step| Walker { tile: start, step, y: 0, area: 0 });
    for half in 1.. {
        for walker in &mut walkers {
            walker.y += i32::from(walker.step.y);
            walker.area = walker.area.wrapping_add(walker.y * i32::from(walker.step.x));
            (walker.tile, walker.step) = after(walker.tile, walker.step);
            (walker.step.delta != 0).then_some(())?;
        }
        if walkers[0].tile == walkers[1].tile {
            let area = walkers[0].area.wrapping_sub(walkers[1].area).unsigned_abs();
            return Some([half, area + 1 - half].map(u64::from));
        }
    }
    None
}
