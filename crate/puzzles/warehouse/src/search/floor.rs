//! What never changes in a level: where loads can stand, and how far each place is from the ends.
//!
//! A *place* is a cell and a shape of load, and has a bit in a layout's key. Distances are in
//! slides, which `reach` defines: no move takes a load further than one slide.

use super::reach::slides;
use crate::board::{BOX, Board, LEFT_HALF, Move, Rule, WALL, is_load};
use gridyard_core::geometry::Point;

const MOST_FLOOR: usize = 4_096;
const MOST_LOADS: usize = 512;
pub(super) const FAR: u16 = u16::MAX;
pub(super) const NO_PLACE: u16 = u16::MAX;

/// The way that a search goes: by pushes from the start, or by pulls from the win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Forward,
    Backward,
}

impl Side {
    pub(super) fn opposite(self) -> Self {
        if self == Self::Forward { Self::Backward } else { Self::Forward }
    }

    /// The cell that the robot needs, besides the box's two, to move a box from `cell` by `delta`.
    pub(super) fn robot_room(self, cell: usize, delta: usize) -> usize {
        let pulling = cell.wrapping_add(delta.wrapping_mul(2));
        if self == Self::Forward { cell.wrapping_sub(delta) } else { pulling }
    }
}

pub(super) enum Unfit {
    TooLarge,
    Lost,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The left one, for a container.
    pub(super) cell: u16,
    pub(super) is_container: bool,
}

pub(super) struct Floor {
    /// With all that the robot can never get to turned into wall.
    pub(super) start: Board,
    pub(super) deltas: [usize; 4],
    pub(super) cells: Vec<u16>,
    pub(super) is_target: Vec<bool>,
    pub(super) places: Vec<Place>,
    /// For a box in each cell, then for a container with its left half there.
    pub(super) place_at: [Vec<u16>; 2],
    /// The cells that each side must cover: the targets, and the boxes of the start.
    pub(super) ends: [Vec<u16>; 2],
    /// For each side and place, the slides to each end.
    pub(super) distances: [Vec<u16>; 2],
    pub(super) has_containers: bool,
    /// There are boxes alone, and one for each target. So a win has just one layout.
    pub(super) is_exact: bool,
}

impl Floor {
    pub(super) fn new(board: &Board, targets: &[Point]) -> Result<Self, Unfit> {
        if board.tiles.len() > usize::from(u16::MAX) {
            return Err(Unfit::TooLarge);
        }
        let deltas = Move::ALL.map(|step| board.tiles.delta(step));
        let is_open = |cell: usize, delta| board.tiles[cell.wrapping_add(delta)] != WALL;
        let inside = spread(board, &[board.robot], deltas, is_open);
        let mut start = board.clone();
        start.tiles.iter_mut().zip(&inside).filter(|it| *it.1 == FAR).for_each(|it| *it.0 = WALL);
        let cells: Vec<u16> =
            (0..inside.len() as u16).filter(|&it| inside[it as usize] != FAR).collect();
        let with_tile = |tile| -> Vec<usize> { memchr::memchr_iter(tile, &start.tiles).collect() };
        let loads = [with_tile(BOX), with_tile(LEFT_HALF)];
        let (targets, outside): (Vec<usize>, Vec<usize>) = targets
            .iter()
            .filter_map(|&it| board.tiles.index(it))
            .partition(|&it| inside[it] != FAR);
        if !outside.iter().all(|&cell| is_load(board.tiles[cell])) {
            return Err(Unfit::Lost);
        }
        if cells.len() > MOST_FLOOR
            || targets.len().max(loads[0].len() + loads[1].len()) > MOST_LOADS
        {
            return Err(Unfit::TooLarge);
        }
        let has_containers = !loads[1].is_empty();
        let is_exact = !has_containers && loads[0].len() == targets.len();

        let tiles: &[u8] = &start.tiles;
        let onward = |from: &[usize], extra| {
            spread(board, from, deltas, |cell, delta| slides(tiles, cell, extra, delta))
        };
        let (mut places, mut distances) = (Vec::new(), [Vec::new(), Vec::new()]);
        let mut place_at = [(); 2].map(|()| vec![NO_PLACE; tiles.len()]);
        for extra in 0..=usize::from(has_containers) {
            let reached = onward(&loads[extra], extra);
            let back_from = |&target: &usize| {
                let covering =
                    Vec::from_iter((target - extra..=target).filter(|&it| reached[it] != FAR));
                spread(board, &covering, deltas, |cell, delta| {
                    let before = cell.wrapping_add(delta);
                    reached[before] != FAR && slides(tiles, before, extra, delta.wrapping_neg())
                })
            };
            let to_targets: Vec<Vec<u16>> = targets.iter().map(back_from).collect();
            let starts = loads[0].iter().filter(|_| is_exact);
            let from_starts: Vec<Vec<u16>> = starts.map(|&cell| onward(&[cell], 0)).collect();
            for cell in cells.iter().map(|&cell| usize::from(cell)).filter(|&it| reached[it] != FAR)
            {
                // With no box to spare, none may stand where it can reach no target.
                if !is_exact || to_targets.iter().any(|slides| slides[cell] != FAR) {
                    place_at[extra][cell] = places.len() as u16;
                    places.push(Place { cell: cell as u16, is_container: extra == 1 });
                    distances[0].extend(to_targets.iter().map(|slides| slides[cell]));
                    distances[1].extend(from_starts.iter().map(|slides| slides[cell]));
                }
            }
        }
        let is_placed = |cells: &[usize]| cells.iter().all(|&cell| place_at[0][cell] != NO_PLACE);
        if is_exact && !(is_placed(&loads[0]) && is_placed(&targets)) {
            return Err(Unfit::Lost);
        }
        let mut is_target = vec![false; tiles.len()];
        targets.iter().for_each(|&cell| is_target[cell] = true);
        let ends = [&targets, &loads[0]].map(|it| it.iter().map(|&cell| cell as u16).collect());
        Ok(Self {
            start,
            deltas,
            cells,
            is_target,
            places,
            place_at,
            ends,
            distances,
            has_containers,
            is_exact,
        })
    }

    /// Sokoban's own tests for a deadlock hold.
    pub(super) fn is_sokoban(&self) -> bool {
        self.is_exact && self.start.rule == Rule::Classic
    }

    /// The length of a key.
    pub(super) fn words(&self) -> usize {
        self.places.len().div_ceil(64).max(1)
    }

    /// The next cell in the way that has this place in `Move::ALL`.
    #[inline]
    pub(super) fn beside(&self, cell: u16, way: u8) -> usize {
        usize::from(cell).wrapping_add(self.deltas[usize::from(way)])
    }

    #[inline]
    pub(super) fn can_hold_box(&self, cell: usize) -> bool {
        self.place_at[0][cell] != NO_PLACE
    }

    /// Whether `side` must get a box to this cell.
    #[inline]
    pub(super) fn is_end(&self, side: Side, cell: usize) -> bool {
        if side == Side::Forward { self.is_target[cell] } else { self.start.tiles[cell] == BOX }
    }

    /// The place of a box on a cell that can hold one.
    #[inline(always)]
    pub(super) fn place_of(&self, cell: u16) -> usize {
        self.place_at[0][usize::from(cell)].into()
    }

    /// Adds a box to a key, or takes it away.
    #[inline(always)]
    pub(super) fn toggle_box(&self, key: &mut [u64], cell: usize) {
        let place = self.place_of(cell as u16);
        key[place / 64] ^= 1 << (place % 64);
    }

    /// The slides between a place and each of the ends of a side.
    #[inline]
    pub(super) fn distances(&self, side: Side, place: usize) -> &[u16] {
        let count = self.ends[side as usize].len();
        &self.distances[side as usize][place * count..][..count]
    }
}

/// How many steps each cell is from the nearest of `sources`, by breadth-first search.
pub(super) fn spread(
    board: &Board,
    sources: &[usize],
    deltas: [usize; 4],
    can_step: impl Fn(usize, usize) -> bool,
) -> Vec<u16> {
    let mut steps = vec![FAR; board.tiles.len()];
    sources.iter().for_each(|&cell| steps[cell] = 0);
    let (mut queue, mut done) = (sources.to_vec(), 0);
    while let Some(&cell) = queue.get(done) {
        for delta in deltas {
            let next = cell.wrapping_add(delta);
            if steps[next] == FAR && can_step(cell, delta) {
                steps[next] = steps[cell] + 1;
                queue.push(next);
            }
        }
        done += 1;
    }
    steps
}
