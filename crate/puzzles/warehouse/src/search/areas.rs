//! The areas into which the loads cut the floor.

use super::floor::Floor;
use super::position::{Position, Shift};
use crate::board::{FLOOR, Rule};

#[derive(Default)]
pub(super) struct Areas {
    is_unseen: Vec<bool>,
    queue: Vec<u16>,
}

impl Areas {
    pub(super) fn count(&mut self, position: &Position) -> u16 {
        let Self { is_unseen, queue } = self;
        is_unseen.clear();
        is_unseen.extend(position.tiles().iter().map(|&tile| tile == FLOOR));
        queue.resize(position.floor.cells.len() + 1, 0);
        let (is_unseen, queue, mut count) = (&mut is_unseen[..], &mut queue[..], 0);
        for &first in &position.floor.cells {
            if !std::mem::take(&mut is_unseen[usize::from(first)]) {
                continue;
            }
            (queue[0], count) = (first, count + 1);
            let (mut done, mut queued) = (0, 1);
            while done < queued {
                let cell = usize::from(queue[done]);
                for next in position.floor.deltas.map(|delta| cell.wrapping_add(delta)) {
                    queue[queued] = next as u16;
                    queued += usize::from(std::mem::take(&mut is_unseen[next]));
                }
                done += 1;
            }
        }
        count
    }
}

/// Whether the cells around show that `shift`, which left the robot at `robot`, neither cut an area
/// nor joined two.
pub(super) fn keeps_areas(position: &Position, shift: Shift, robot: u16) -> bool {
    let (floor, tiles) = (position.floor, position.tiles());
    let delta = floor.deltas[usize::from(shift.way)];
    let [old, new] = [shift.from, robot].map(|cell| usize::from(cell).wrapping_add(delta));
    floor.start.rule == Rule::Classic
        && !floor.has_containers
        && is_bypassed(floor, old, |cell| tiles[cell] == FLOOR || cell == new)
        && is_bypassed(floor, new, |cell| tiles[cell] == FLOOR)
}

/// Whether the free cells beside `cell` are one group, joined around it.
fn is_bypassed(floor: &Floor, cell: usize, is_free: impl Fn(usize) -> bool) -> bool {
    let [left, right, up, down] = floor.deltas;
    let (mut sides, mut joins) = (0, 0);
    for (one, next) in [(left, up), (up, right), (right, down), (down, left)] {
        if is_free(cell.wrapping_add(one)) {
            let beside = cell.wrapping_add(next);
            sides += 1;
            joins += i32::from(is_free(beside) && is_free(beside.wrapping_add(one)));
        }
    }
    sides - joins == 1 || joins == 4
}
