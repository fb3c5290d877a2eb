//! Faulty pushes on a grid of characters, where a wrong write destroys what was there.
//!
//! Only the ring around the map cannot be overwritten, which keeps every index in bounds.

use crate::board::Board;
use crate::board::Move;
use crate::board::{BOX, FLOOR, LEFT_HALF, RIGHT_HALF, WALL, is_load};
use gridyard_debug::mistakes::Miss;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Push {
    Correct,
    /// A container listed twice is copied forward twice, the second time as floor.
    TwiceErases,
    /// Each branch moves as soon as it is found free.
    AsItGoes {
        first: Half,
        checks_walls_first: bool,
    },
    /// Both boxes ahead are pushed, whatever comes of either, and then the load moves if it can.
    Eager(Half),
    /// Walls are looked for only when no box is ahead.
    BoxHidesWall,
    /// Only the touched half moves.
    OneColumn,
    /// Both halves move, but only one looks ahead.
    LooksFrom(Half),
    OneBox,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Half {
    Left,
    Right,
    Touched,
    Untouched,
}

/// A whole load, or a stray half of one: its first and last cell.
type Span = [usize; 2];

struct FaultyRun {
    board: Board,
    push: Push,
    delta: usize,
    /// The loads of this push, and whether each was reached more than once.
    queue: Vec<(Span, bool)>,
    /// For each cell that starts a load in `queue`, its index there plus one.
    listed: Vec<u32>,
    work: usize,
    most_work: usize,
}

/// How many loads a faulty run may look at before it is abandoned.
pub(super) fn work_limit(moves: usize) -> usize {
    10_000_000 + 8 * moves
}

/// The last board, unless that takes too long.
pub(super) fn play(board: &Board, moves: &[Move], push: Push) -> Result<Board, Miss> {
    let listed = vec![0; board.tiles.len()];
    let (queue, most_work) = (Vec::new(), work_limit(moves.len()));
    let mut run =
        FaultyRun { board: board.clone(), push, delta: 0, queue, listed, work: 0, most_work };
    for &step in moves {
        run.delta = board.tiles.delta(step);
        let ahead = run.ahead(run.board.robot);
        let goes = match (run.board.tiles[ahead], push) {
            (WALL, _) => false,
            (FLOOR, _) => true,
            (_, Push::AsItGoes { .. }) if step.offset().0 == 0 => run.push_as_it_goes(ahead),
            (_, Push::Eager(first)) if step.offset().0 == 0 => run.push_eagerly(ahead, first),
            _ => run.push_breadth_first(ahead, step.offset().0 == 0),
        };
        if goes {
            run.board.tiles[ahead] = FLOOR;
            run.board.robot = ahead;
        }
        if run.work > most_work {
            return Err(Miss::TooSlow);
        }
    }
    Ok(run.board)
}

impl FaultyRun {
    fn ahead(&self, cell: usize) -> usize {
        cell.wrapping_add(self.delta)
    }

    fn tile_ahead(&self, cell: usize) -> u8 {
        self.board.tiles[self.ahead(cell)]
    }

    fn span(&self, cell: usize) -> Span {
        let tiles = &self.board.tiles;
        match tiles[cell] {
            LEFT_HALF if tiles[cell + 1] == RIGHT_HALF => [cell, cell + 1],
            RIGHT_HALF if tiles[cell - 1] == LEFT_HALF => [cell - 1, cell],
            _ => [cell; 2],
        }
    }

    fn shift(&mut self, [left, right]: Span, is_erased: bool) {
        let tiles = [left, right].map(|cell| self.board.tiles[cell]);
        [left, right].into_iter().for_each(|cell| self.board.tiles[cell] = FLOOR);
        for (cell, tile) in [self.ahead(left), self.ahead(right)].into_iter().zip(tiles) {
            if !is_erased && self.board.tiles.index(self.board.tiles.point(cell)).is_some() {
                self.board.tiles[cell] = tile;
            }
        }
    }

    /// Recurses once a row, so no deeper than the map is high.
    fn push_as_it_goes(&mut self, cell: usize) -> bool {
        let (tile, span) = (self.board.tiles[cell], self.span(cell));
        let (Push::AsItGoes { first, checks_walls_first }, true) = (self.push, is_load(tile))
        else {
            return tile != WALL;
        };
        self.work += 1;
        let is_clear = !(checks_walls_first && span.iter().any(|&it| self.tile_ahead(it) == WALL))
            && ordered(span, cell, first).iter().all(|&it| self.push_as_it_goes(self.ahead(it)));
        if is_clear {
            self.shift(span, false);
        }
        is_clear
    }

    /// Recurses once a row. A blocked load is tried again by each path to it, so work is capped.
    fn push_eagerly(&mut self, cell: usize, first: Half) -> bool {
        self.work += 1;
        let span = self.span(cell);
        let [one, other] = ordered(span, cell, first).map(|half| self.ahead(half));
        let is_one_load = self.span(one).contains(&other);
        for &ahead in &[one, other][..2 - usize::from(is_one_load)] {
            if is_load(self.board.tiles[ahead]) && self.work <= self.most_work {
                self.push_eagerly(ahead, first);
            }
        }
        let is_clear = span.iter().all(|&half| self.tile_ahead(half) == FLOOR);
        if is_clear {
            self.shift(span, false);
        }
        is_clear
    }

    fn push_breadth_first(&mut self, first: usize, is_vertical: bool) -> bool {
        let push = if is_vertical || self.push == Push::OneBox { self.push } else { Push::Correct };
        let mut touched = vec![first];
        self.enqueue(first, push, false);
        let (mut next, mut is_blocked) = (0, false);
        while let Some(&(span, is_doubled)) = self.queue.get(next).filter(|_| !is_blocked) {
            let fronts = match push {
                Push::LooksFrom(half) => [ordered(span, touched[next], half)[0]; 2],
                _ if !is_vertical => [span[usize::from(self.delta == 1)]; 2],
                _ => span,
            };
            let meets_load = fronts.iter().any(|&cell| is_load(self.tile_ahead(cell)));
            let meets_wall = fronts.iter().any(|&cell| self.tile_ahead(cell) == WALL);
            is_blocked = match push {
                Push::BoxHidesWall => meets_wall && !meets_load,
                Push::OneBox => meets_wall || meets_load,
                _ => meets_wall,
            };
            let [left, right] = fronts.map(|cell| self.ahead(cell));
            let is_one = left == right || self.board.tiles[left] == LEFT_HALF;
            for &cell in &[left, right][..2 - usize::from(is_one && push != Push::OneColumn)] {
                if is_load(self.board.tiles[cell]) && self.enqueue(cell, push, is_doubled) {
                    touched.push(cell);
                }
            }
            next += 1;
        }
        self.work += self.queue.len();
        while let Some((span, is_doubled)) = self.queue.pop() {
            self.listed[span[0]] = 0;
            if !is_blocked {
                self.shift(span, is_doubled && push == Push::TwiceErases);
            }
        }
        !is_blocked
    }

    /// Whether the load at `cell` is new to the queue.
    fn enqueue(&mut self, cell: usize, push: Push, is_doubled: bool) -> bool {
        let is_single = push == Push::OneColumn || self.board.tiles[cell] == BOX;
        let span = if is_single { [cell; 2] } else { self.span(cell) };
        if let Some(known) = self.listed[span[0]].checked_sub(1) {
            self.queue[known as usize].1 = true;
            return false;
        }
        self.queue.push((span, is_doubled));
        self.listed[span[0]] = self.queue.len() as u32;
        true
    }
}

/// The cells of a load, with the given half first.
fn ordered([left, right]: Span, touched: usize, first: Half) -> Span {
    let is_left_first = match first {
        Half::Left => true,
        Half::Right => false,
        Half::Touched => touched == left,
        Half::Untouched => touched != left,
    };
    if is_left_first { [left, right] } else { [right, left] }
}
