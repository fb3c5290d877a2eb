//! A *haul* takes one box any distance while the others stand still. It is made of pushes on the
//! forward side of the search, and of pulls on the backward one.
//!
//! The hauls of a box are found breadth-first, over its cell and the sides of it that the robot can
//! walk to.

use super::obstacles::{Clutter, Obstacles, Sides, each_side};
use crate::board::{FLOOR, Move};
use crate::search::floor::{FAR, Floor, NO_PLACE, Side};
use crate::search::position::{Position, Shift};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Haul {
    pub(super) from: u16,
    pub(super) to: u16,
    /// Those of the box that the robot can walk to at the end.
    pub(super) sides: Sides,
    /// The box then leaves the board, as it may while a packing order is sought.
    pub(super) is_removal: bool,
}

/// A haul, and what it leaves of the floor.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub(super) haul: Haul,
    pub(super) clutter: Clutter,
    /// The arrival one step earlier, and the side on which the robot stood for that step.
    previous: u16,
    stand: u8,
}

/// Where a box goes in one step, with the robot on its side `stand` before and after.
#[inline(always)]
pub(super) fn step(obstacles: &Obstacles, side: Side, cell: usize, stand: usize) -> Option<usize> {
    let next = obstacles.beside(cell, if side == Side::Forward { stand ^ 2 } else { stand });
    let has_room = obstacles.is_free(next)
        && obstacles.floor.place_at[0][next] != NO_PLACE
        && (side == Side::Forward || obstacles.is_free(obstacles.beside(next, stand)));
    has_room.then_some(next)
}

/// A position, with all that it takes to list its hauls.
pub(super) struct Hauler<'a> {
    pub(super) position: Position<'a>,
    pub(super) obstacles: Obstacles<'a>,
    /// The robot's moves to each cell, or `FAR`.
    pub(super) walk: Vec<u16>,
    /// Of the box in hand. The first is the haul that goes nowhere.
    pub(super) arrivals: Vec<Arrival>,
    seen: Vec<Sides>,
}

impl<'a> Hauler<'a> {
    pub(super) fn new(floor: &'a Floor) -> Self {
        Self {
            position: Position::new(floor),
            obstacles: Obstacles::new(floor),
            walk: Vec::new(),
            arrivals: Vec::new(),
            seen: vec![0; floor.start.tiles.len()],
        }
    }

    pub(super) fn place_robot(&mut self, robot: u16) {
        self.position.walk(Some(robot), &mut self.walk);
        self.obstacles.work += self.walk.len() / 2;
    }

    #[inline(always)]
    pub(super) fn can_walk_to(&self, cell: usize) -> bool {
        self.walk[cell] != FAR
    }

    /// The single pushes or pulls that the robot can make, box by box.
    pub(super) fn list_first_steps(&self, side: Side, shifts: &mut Vec<Shift>) {
        let (floor, tiles) = (self.position.floor, self.position.tiles());
        self.position.list_shifts(side, &self.walk, shifts);
        let ahead = |it: &Shift| floor.beside(floor.beside(it.from, it.way) as u16, it.way);
        shifts.retain(|shift| side == Side::Backward || tiles[ahead(shift)] == FLOOR);
    }

    /// Makes a haul on the position, and returns a cell for the robot. Made again, it is undone.
    pub(super) fn make(&mut self, haul: Haul) -> u16 {
        self.position.toggle_box(haul.from.into());
        if !haul.is_removal {
            self.position.toggle_box(haul.to.into());
        }
        self.obstacles.beside(haul.to.into(), haul.sides.trailing_zeros() as usize) as u16
    }

    /// Takes a box off the position, and lists its arrivals. `live` has, for each place, the sides
    /// from which a box there can still get to an end. [`Self::put_back`] must follow.
    pub(super) fn take_in_hand(&mut self, side: Side, from: usize, live: &[Sides]) {
        self.position.toggle_box(from);
        self.obstacles.set_boxes(self.position.boxes());
        let Self { obstacles, walk, arrivals, seen, .. } = self;
        let is_at_hand = |&stand: &usize| walk[obstacles.beside(from, stand)] != FAR;
        let sides = (0..4).filter(is_at_hand).fold(0, |sides, stand| sides | 1 << stand);
        let haul = Haul { from: from as u16, to: from as u16, sides, is_removal: false };
        arrivals.drain(..).for_each(|it| seen[usize::from(it.haul.to)] = 0);
        let clutter = obstacles.around(from).clutter;
        arrivals.push(Arrival { haul, clutter, previous: 0, stand: 0 });
        seen[from] = sides;
        let mut done = 0;
        while let Some(&Arrival { haul, .. }) = arrivals.get(done) {
            for stand in each_side(haul.sides) {
                let Some(to) = step(obstacles, side, haul.to.into(), stand) else { continue };
                let place = usize::from(obstacles.floor.place_at[0][to]);
                if (live[place] & !seen[to]) >> stand & 1 == 1 {
                    let around = obstacles.around(to);
                    let haul = Haul { to: to as u16, sides: around.joined[stand], ..haul };
                    seen[to] |= haul.sides;
                    let (previous, stand) = (done as u16, stand as u8);
                    arrivals.push(Arrival { haul, clutter: around.clutter, previous, stand });
                }
            }
            done += 1;
        }
        obstacles.work += 16 * done;
    }

    pub(super) fn put_back(&mut self) {
        self.position.toggle_box(self.arrivals[0].haul.from.into());
    }

    /// The pushes that make a haul of the forward side, or undo one of the backward side, from the
    /// last step of the haul to its first. Each is the robot's cell and its move.
    pub(super) fn pushes(&mut self, side: Side, haul: Haul) -> Vec<(usize, Move)> {
        let floor = self.position.floor;
        self.take_in_hand(side, haul.from.into(), &vec![Sides::MAX; floor.places.len()]);
        self.put_back();
        let mut at = self.arrivals.iter().position(|it| it.haul == haul).expect("it was listed");
        let mut pushes = Vec::new();
        while at != 0 {
            let Arrival { haul, previous, stand, .. } = self.arrivals[at];
            at = previous.into();
            let pushed = if side == Side::Forward { self.arrivals[at].haul.to } else { haul.to };
            let way = [Move::RIGHT, Move::DOWN, Move::LEFT, Move::UP][usize::from(stand)];
            pushes.push((self.obstacles.beside(pushed.into(), stand.into()), way));
        }
        pushes
    }
}
