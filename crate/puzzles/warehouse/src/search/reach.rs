//! Where each load could ever go, judged by the walls alone. This holds under either rule.
//!
//! ```text
//! #####     Nothing can get behind the box, so it stays by its wall for ever.
//! ..O..     One half of the container has room behind it, and that is enough.
//! ..#..
//! ..[].
//! ```
//!
//! **A slide** takes a load one cell onward, if no cell that it enters is a wall and at least one
//! cell that it is pushed from is not. Every real move of a load is a slide: no push enters a
//! wall, and a load joins a push only when the robot or another load is right behind it. So
//! whatever else moves, a load only ever stands where slides can take it.
//!
//! In a win each target has a load on it. A box covers one target, and a container two at most.
//! So a position is lost if
//!
//! - no load can slide to some target, or
//! - the targets outnumber the loads that can slide to any, with a container counted twice if it
//!   can slide onto two at once.
//!
//! Loads never count as obstacles here. Sokoban calls two boxes side by side on a wall frozen, but here
//! one pushes the other. Nor is a load in a corner a loss, while the rest are enough.

use crate::board::{BOX, Board, LEFT_HALF, Move, RIGHT_HALF, WALL, is_load};
use gridyard_core::geometry::Point;

/// Targets take turns at this many marks. Sharing one can hide a loss, but cannot invent one.
const GROUPS: usize = 5;
const ANY_GROUP: u8 = (1 << GROUPS) - 1;
/// From here a container can slide onto two targets.
const PAIR: u8 = 1 << GROUPS;
/// Some load can slide here from the start.
const REACHED: u8 = PAIR << 1;
const TARGET: u8 = REACHED << 1;

pub(super) const NO_WAY: &str = "no sequence of moves covers every target.";

pub(super) enum Outlook {
    Won,
    Open,
    Lost,
}

pub(super) struct Reach {
    /// For a box in each cell, then for a container with its left half there.
    marks: [Vec<u8>; 2],
    targets: usize,
}

impl Reach {
    /// Fails with the reason, if there is a target that nothing can reach.
    pub(super) fn new(board: &Board, targets: &[Point]) -> Result<Self, String> {
        let cells = || targets.iter().filter_map(|&target| board.tiles.index(target));
        let mut marks = [(); 2].map(|()| vec![0; board.tiles.len()]);
        cells().for_each(|cell| marks.iter_mut().for_each(|marks| marks[cell] = TARGET));
        for (extra, tile) in [BOX, LEFT_HALF].into_iter().enumerate() {
            let mut flood = Flood { board, extra, marks: &mut marks[extra], stack: Vec::new() };
            memchr::memchr_iter(tile, &board.tiles).for_each(|cell| flood.spread(cell, REACHED));
            for (number, cell) in cells().enumerate() {
                (cell - extra..=cell).for_each(|left| flood.spread(left, 1 << (number % GROUPS)));
                if extra == 1 && flood.marks[cell + 1] & TARGET != 0 {
                    flood.spread(cell, PAIR);
                }
            }
        }
        let [boxes, lefts] = &marks;
        match cells().find(|&cell| (boxes[cell] | lefts[cell] | lefts[cell - 1]) & REACHED == 0) {
            Some(cell) => {
                let Point { x, y } = board.tiles.point(cell);
                Err(format!("nothing can be pushed onto the target at {x},{y}."))
            }
            None => Ok(Self { marks, targets: cells().count() }),
        }
    }

    /// `loads` has the cell and tile of each box and container half.
    pub(super) fn outlook(&self, loads: impl Iterator<Item = (usize, u8)>) -> Outlook {
        let (mut covered, mut supply, mut groups) = (0, 0, 0);
        loads.for_each(|(cell, tile)| {
            let marks = self.marks[usize::from(tile != BOX)][cell];
            covered += usize::from(marks & TARGET != 0);
            if tile != RIGHT_HALF {
                supply += most_covered(marks);
                groups |= marks & ANY_GROUP;
            }
        });
        if covered == self.targets {
            Outlook::Won
        } else if supply < self.targets || (groups.count_ones() as usize) < self.targets.min(GROUPS)
        {
            Outlook::Lost
        } else {
            Outlook::Open
        }
    }

    /// Whether the loads could cover more targets than there are.
    pub(super) fn has_spare(&self, loads: impl Iterator<Item = (usize, u8)>) -> bool {
        let supply = loads
            .filter(|&(_, tile)| tile != RIGHT_HALF)
            .map(|(cell, tile)| most_covered(self.marks[usize::from(tile != BOX)][cell]));
        supply.sum::<usize>() > self.targets
    }

    pub(super) fn leads_to_a_target(&self, left: usize, is_container: bool) -> bool {
        self.marks[usize::from(is_container)][left] & ANY_GROUP != 0
    }
}

/// How many targets a load could cover, from a place with these marks.
fn most_covered(marks: u8) -> usize {
    usize::from(marks & ANY_GROUP != 0) + usize::from(marks & PAIR != 0)
}

/// The cell and tile of each box and container half.
pub(super) fn loads_of(board: &Board) -> impl Iterator<Item = (usize, u8)> {
    board.tiles.iter().copied().enumerate().filter(|&(_, tile)| is_load(tile))
}

/// Spreads marks along the slides of one shape of load.
struct Flood<'a> {
    board: &'a Board,
    /// The shape's width beyond one cell.
    extra: usize,
    marks: &'a mut [u8],
    stack: Vec<u32>,
}

impl Flood<'_> {
    /// `REACHED` goes the way that loads slide. The other marks go back from the targets, and
    /// only through places that were reached, as no load will stand anywhere else.
    fn spread(&mut self, first: usize, mark: u8) {
        let is_onward = mark == REACHED;
        let needed = if is_onward { 0 } else { REACHED };
        if self.marks[first] & (mark | needed) != needed {
            return;
        }
        self.marks[first] |= mark;
        self.stack.push(first as u32);
        let deltas = Move::ALL.map(|step| self.board.tiles.delta(step));
        while let Some(cell) = self.stack.pop().map(|cell| cell as usize) {
            for delta in deltas {
                let next = cell.wrapping_add(delta);
                let (from, way) =
                    if is_onward { (cell, delta) } else { (next, delta.wrapping_neg()) };
                if self.marks[next] & (mark | needed) == needed
                    && slides(&self.board.tiles, from, self.extra, way)
                {
                    self.marks[next] |= mark;
                    self.stack.push(next as u32);
                }
            }
        }
    }
}

/// Whether a load with its left end at `left`, and `extra` more cells, can slide by `delta`.
pub(super) fn slides(tiles: &[u8], left: usize, extra: usize, delta: usize) -> bool {
    let halves = [left, left + extra];
    let is_open = |cell: usize| tiles[cell] != WALL;
    let has_room = |cell: usize| !halves.contains(&cell) && is_open(cell);
    halves.iter().all(|half| is_open(half.wrapping_add(delta)))
        && halves.iter().any(|half| has_room(half.wrapping_sub(delta)))
}
