//! An order in which the targets can be filled, so that the first boxes do not shut out the last.
//!
//! It is found backwards. With every target filled, the boxes that could be pulled away to where a
//! box starts are the last to arrive. They are taken off, and so on. This only guides a search.

use super::floor::{FAR, Floor, Side, spread};
use crate::board::{FLOOR, WALL};

pub(super) struct PackingOrder {
    /// The targets, in groups from the first to be filled to the last.
    groups: Vec<Vec<usize>>,
}

impl PackingOrder {
    pub(super) fn new(floor: &Floor, side: Side) -> Self {
        let cells = |side: usize| floor.ends[side].iter().map(|&cell| usize::from(cell));
        let mut left: Vec<usize> = cells(side as usize).collect();
        let mut groups = Vec::new();
        while side == Side::Forward && floor.is_sokoban() {
            let mut is_open: Vec<bool> = floor.start.tiles.iter().map(|&it| it != WALL).collect();
            left.iter().for_each(|&cell| is_open[cell] = false);
            let sources: Vec<usize> = cells(1).filter(|&cell| !floor.is_target[cell]).collect();
            let can_slide = |cell: usize, delta| {
                is_open[cell.wrapping_add(delta)] && is_open[cell.wrapping_sub(delta)]
            };
            let slid = spread(&floor.start, &sources, floor.deltas, can_slide);
            let is_last = |&target: &usize| {
                floor.deltas.into_iter().any(|delta| {
                    let before = target.wrapping_sub(delta);
                    slid[before] != FAR && is_open[before.wrapping_sub(delta)]
                })
            };
            let (last, earlier): (Vec<usize>, Vec<usize>) = left.iter().partition(|it| is_last(it));
            if last.is_empty() {
                break;
            }
            groups.push(last);
            left = earlier;
        }
        groups.push(left);
        groups.reverse();
        Self { groups }
    }

    /// How many targets are not yet filled in their order, and how many are filled before their
    /// turn. The load that has just `moved` may only be passing.
    pub(super) fn judge(&self, tiles: &[u8], moved: usize) -> (u16, u16) {
        let (mut unpacked, mut early) = (0, 0);
        for group in &self.groups {
            let filled = group.iter().filter(|&&cell| tiles[cell] != FLOOR);
            if unpacked == 0 {
                unpacked = group.len() - filled.count();
            } else {
                unpacked += group.len();
                early += filled.filter(|&&cell| cell != moved).count();
            }
        }
        (unpacked as u16, early as u16)
    }
}
