//! Random rooms, and small changes to them. Neither looks at the targets.

use crate::cells::{Cells, Direction, Symmetry, flood, neighbours, pick, rectangle};
use crate::level::{Level, Loads};
use fastrand::Rng;

/// A rectangle with a few walls in it, and the symmetry that the walls keep.
pub(crate) fn random_room(boxes: u32, containers: u32, rng: &mut Rng) -> (Level, Symmetry) {
    loop {
        let least_width = if containers == 0 { 4 } else { 5 };
        let (width, height) = (rng.u32(least_width..=7), rng.u32(4..=7));
        let flips = [(true, false), (true, false), (true, true), (false, true), (false, false)];
        let (flips_columns, flips_rows) = flips[rng.usize(..flips.len())];
        let symmetry = Symmetry { width, height, flips_columns, flips_rows };
        let mut level = Level { floor: rectangle(width, height), ..Level::default() };
        let area = 14 + 2 * boxes + 4 * containers + rng.u32(..6);
        while level.floor.count_ones() > area {
            let edge = level.floor & !Direction::ALL[rng.usize(..4)].shift(level.floor);
            let wall = pick(if rng.u8(..5) == 0 { level.floor } else { edge }, rng);
            level.floor &= !(wall | symmetry.image(wall));
        }
        for number in 0..containers + boxes {
            add_load(&mut level, number < containers, Cells::MAX, rng);
        }
        level.bulldozer = pick(level.free_cells(), rng);
        if is_sound(&level, boxes + containers) {
            return (level, symmetry);
        }
    }
}

pub(crate) fn mutated(level: &Level, symmetry: Symmetry, rng: &mut Rng) -> Level {
    loop {
        let mut changed = *level;
        for _ in 0..rng.u8(1..=2) {
            change(&mut changed, symmetry, rng);
        }
        if changed != *level && is_sound(&changed, level.loads.count()) {
            return changed;
        }
    }
}

fn change(level: &mut Level, symmetry: Symmetry, rng: &mut Rng) {
    match rng.u8(..10) {
        0..4 => {
            let near = level.floor | neighbours(level.floor);
            let cell = pick(near & rectangle(symmetry.width, symmetry.height), rng);
            level.floor ^= cell | symmetry.image(cell);
        }
        4..8 => {
            let load = level.loads.on(pick(level.loads.anchors(), rng));
            level.loads = level.loads.without(load);
            let places = match rng.u8(..4) {
                0 => Cells::MAX,
                1 => symmetry.image(level.loads.cells()) | neighbours(level.loads.cells()),
                _ => neighbours(load.anchors()),
            };
            add_load(level, load.containers != 0, places, rng);
        }
        8 => level.bulldozer = pick(level.free_cells(), rng),
        _ => level.loads = shifted_whole(level.loads, Direction::ALL[rng.usize(..4)]),
    }
}

/// Stays put if a load would go over the edge.
fn shifted_whole(loads: Loads, direction: Direction) -> Loads {
    if direction.shift(loads.cells()).count_ones() == loads.cells().count_ones() {
        loads.shifted(direction)
    } else {
        loads
    }
}

fn add_load(level: &mut Level, is_container: bool, places: Cells, rng: &mut Rng) {
    let free = level.free_cells();
    if is_container {
        level.loads.containers |= pick(places & free & Direction::Left.shift(free), rng);
    } else {
        level.loads.boxes |= pick(places & free, rng);
    }
}

fn is_sound(level: &Level, loads: u32) -> bool {
    level.loads.count() == loads
        && level.bulldozer & level.floor & !level.loads.cells() != 0
        && level.loads.cells() & !level.floor == 0
        && flood(level.bulldozer, level.floor) == level.floor
}
