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

    /// The targets that are filled, up to the first group that has a bare one.
    pub(super) fn packed(&self, tiles: &[u8]) -> usize {
        let mut packed = 0;
        for group in &self.groups {
            let filled = group.iter().filter(|&&cell| tiles[cell] != FLOOR).count();
            packed += filled;
            if filled < group.len() {
                break;
            }
        }
        packed
    }
}
