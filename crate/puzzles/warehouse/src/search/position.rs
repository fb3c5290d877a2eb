//! One real board, on which a search shows the layout that it is looking at.
//!
//! Containers are pushed by the game's own code. To show another layout, only the loads in which
//! the two keys differ are moved.

use super::floor::{FAR, Floor, NO_PLACE, Place, Side};
use crate::board::{BOX, Board, FLOOR, LEFT_HALF, Move, Outcome, RIGHT_HALF, Rule, is_load};

/// A push, or a pull that undoes one.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// Where the robot stands first.
    pub(super) from: u16,
    /// The place in `Move::ALL` of the push.
    pub(super) way: u8,
    /// How many boxes a pull takes along. A push has 0, as the rule decides.
    pub(super) pulled: u8,
}

pub(super) struct Position<'a> {
    pub(super) floor: &'a Floor,
    board: Board,
    key: Vec<u64>,
    queue: Vec<u16>,
}

impl<'a> Position<'a> {
    /// Shows the start.
    pub(super) fn new(floor: &'a Floor) -> Self {
        let mut key = vec![0; floor.words()];
        for (place, &Place { cell, is_container }) in floor.places.iter().enumerate() {
            if floor.start.tiles[usize::from(cell)] == if is_container { LEFT_HALF } else { BOX } {
                toggle(&mut key, place as u16);
            }
        }
        Self { floor, board: floor.start.clone(), key, queue: vec![0; floor.cells.len() + 1] }
    }

    /// The one layout in which a side of an exact level ends.
    pub(super) fn key_of_ends(floor: &Floor, side: Side) -> Vec<u64> {
        let mut key = vec![0; floor.words()];
        floor.ends[side as usize].iter().for_each(|&it| floor.toggle_box(&mut key, it.into()));
        key
    }

    #[inline]
    pub(super) fn key(&self) -> &[u64] {
        &self.key
    }

    #[inline]
    pub(super) fn tiles(&self) -> &[u8] {
        &self.board.tiles
    }

    /// The place of each load.
    #[inline]
    pub(super) fn loads(&self) -> impl Iterator<Item = usize> {
        Bits { words: &self.key, at: 0, left: self.key[0] }
    }

    /// The cell of each load.
    #[inline]
    pub(super) fn boxes(&self) -> impl Iterator<Item = usize> {
        self.loads().map(|place| self.floor.places[place].cell.into())
    }

    /// Puts a box on a free cell that can hold one, or takes it off.
    #[inline]
    pub(super) fn toggle_box(&mut self, cell: usize) {
        self.board.tiles[cell] ^= BOX ^ FLOOR;
        self.floor.toggle_box(&mut self.key, cell);
    }

    pub(super) fn is_won(&self) -> bool {
        self.floor.ends[0].iter().all(|&target| is_load(self.board.tiles[usize::from(target)]))
    }

    pub(super) fn show(&mut self, key: &[u64]) {
        for is_adding in [false, true] {
            for (at, (&shown, &wanted)) in self.key.iter().zip(key).enumerate() {
                let mut changed = if is_adding { wanted & !shown } else { shown & !wanted };
                while changed != 0 {
                    let place = self.floor.places[64 * at + changed.trailing_zeros() as usize];
                    let (cell, tiles) = (usize::from(place.cell), &mut self.board.tiles);
                    match (place.is_container, is_adding) {
                        (false, _) => tiles[cell] = if is_adding { BOX } else { FLOOR },
                        (true, false) => (tiles[cell], tiles[cell + 1]) = (FLOOR, FLOOR),
                        (true, true) => (tiles[cell], tiles[cell + 1]) = (LEFT_HALF, RIGHT_HALF),
                    }
                    changed &= changed - 1;
                }
            }
        }
        self.key.iter_mut().zip(key).for_each(|(shown, wanted)| *shown = *wanted);
    }

    /// Sets the moves that the robot needs to get to each cell, or `FAR`. With no `robot`, it may
    /// start anywhere.
    pub(super) fn walk(&mut self, robot: Option<u16>, moves: &mut Vec<u16>) {
        const UNSEEN: u16 = FAR - 1;
        let free = if robot.is_some() { UNSEEN } else { 0 };
        moves.clear();
        moves.extend(self.board.tiles.iter().map(|&tile| if tile == FLOOR { free } else { FAR }));
        let Some(robot) = robot else { return };
        (self.queue[0], moves[usize::from(robot)]) = (robot, 0);
        let (mut done, mut queued) = (0, 1);
        while done < queued {
            let cell = usize::from(self.queue[done]);
            let further = moves[cell] + 1;
            // No branch here, as none could be predicted.
            for next in self.floor.deltas.map(|delta| cell.wrapping_add(delta)) {
                let is_new = moves[next] == UNSEEN;
                moves[next] = if is_new { further } else { moves[next] };
                self.queue[queued] = next as u16;
                queued += usize::from(is_new);
            }
            done += 1;
        }
        moves.iter_mut().for_each(|it| *it |= u16::from(*it == UNSEEN));
    }

    /// Lists what might be pushed or pulled from the cells that `walk` got to.
    pub(super) fn list_shifts(&self, side: Side, moves: &[u16], shifts: &mut Vec<Shift>) {
        let (floor, tiles) = (self.floor, self.tiles());
        shifts.clear();
        for Place { cell, is_container } in self.loads().map(|place| floor.places[place]) {
            for cell in usize::from(cell)..usize::from(cell) + 1 + usize::from(is_container) {
                for (way, delta) in floor.deltas.into_iter().enumerate() {
                    let from = cell.wrapping_sub(delta);
                    if moves[from] == FAR {
                        continue;
                    }
                    let shift = |pulled| Shift { from: from as u16, way: way as u8, pulled };
                    if side == Side::Forward {
                        if !floor.is_exact || floor.can_hold_box(cell.wrapping_add(delta)) {
                            shifts.push(shift(0));
                        }
                    } else if floor.can_hold_box(from) && tiles[from.wrapping_sub(delta)] == FLOOR {
                        // Any number of the boxes in line may have come with the first.
                        let most = if floor.start.rule == Rule::Classic { 1 } else { u8::MAX };
                        let nth = |nth: u8| from.wrapping_add(delta.wrapping_mul(nth.into()));
                        shifts
                            .extend((1..=most).take_while(|&it| tiles[nth(it)] == BOX).map(shift));
                    }
                }
            }
        }
    }

    /// Returns where the robot ends. If the shift is blocked or leaves a box where it can reach no
    /// target, nothing changes.
    #[inline]
    pub(super) fn apply(&mut self, Shift { from, way, pulled }: Shift) -> Option<u16> {
        let (from, delta) = (usize::from(from), self.floor.deltas[usize::from(way)]);
        if pulled > 0 {
            self.move_box(from.wrapping_add(delta.wrapping_mul(pulled.into())), from)?;
            return Some(from.wrapping_sub(delta) as u16);
        }
        let first = from.wrapping_add(delta);
        if self.floor.has_containers {
            self.push_by_the_game(from, way)?;
        } else {
            // A chain of boxes moves as if its first box leapt over the others.
            let mut end = first.wrapping_add(delta);
            while self.board.rule == Rule::Chains && self.board.tiles[end] == BOX {
                end = end.wrapping_add(delta);
            }
            self.move_box(first, end)?;
        }
        Some(first as u16)
    }

    #[inline]
    fn move_box(&mut self, from: usize, to: usize) -> Option<()> {
        let place = self.floor.place_at[0][to];
        (place != NO_PLACE && self.board.tiles[to] == FLOOR).then(|| {
            (self.board.tiles[from], self.board.tiles[to]) = (FLOOR, BOX);
            toggle(&mut self.key, self.floor.place_at[0][from]);
            toggle(&mut self.key, place);
        })
    }

    fn push_by_the_game(&mut self, from: usize, way: u8) -> Option<()> {
        self.board.robot = from;
        if self.board.step(Move::ALL[usize::from(way)]) != Outcome::Pushed {
            return None;
        }
        for old in self.board.involved() {
            let new = old.wrapping_add(self.floor.deltas[usize::from(way)]);
            let tile = self.board.tiles[new];
            if tile != RIGHT_HALF {
                let place_at = &self.floor.place_at[usize::from(tile != BOX)];
                [old, new].into_iter().for_each(|cell| toggle(&mut self.key, place_at[cell]));
            }
        }
        Some(())
    }
}

#[inline(always)]
fn toggle(key: &mut [u64], place: u16) {
    key[usize::from(place / 64)] ^= 1 << (place % 64);
}

/// The numbers of the set bits.
struct Bits<'a> {
    words: &'a [u64],
    at: usize,
    left: u64,
}

impl Iterator for Bits<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            self.at += 1;
            self.left = *self.words.get(self.at)?;
        }
        let bit = 64 * self.at + self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(bit)
    }
}
