//! Boxes that can never move again, and what they leave for the others.
//!
//! Take off each box that the robot could move one step, and go on in the room that this makes.
//! Whichever of the rest moved first would have been taken off too, so none of them ever moves. Each
//! must be on an end, and with them as walls, each other box must have an end of its own to go to.

use crate::board::{BOX, FLOOR};
use crate::search::fess::hauls::Hauler;
use crate::search::fess::obstacles::Obstacles;
use crate::search::fess::routes::{Routes, Sources, can_match};
use crate::search::floor::{FAR, Floor, Side};
use crate::search::layouts::Layouts;

/// The routes are forgotten when they cover this many places in all.
const MOST_PLACES: usize = 1 << 20;
/// Floor that the robot can get to.
const OPEN: u8 = 0;

pub(super) struct FixedBoxes<'a> {
    side: Side,
    obstacles: Obstacles<'a>,
    /// The sets of fixed boxes that have been met, and the routes among each.
    sets: Layouts,
    routes: Vec<Routes>,
    current: usize,
    tiles: Vec<u8>,
    fixed: Vec<usize>,
    key: Vec<u64>,
    pending: Vec<usize>,
    choices: Vec<Sources>,
}

impl<'a> FixedBoxes<'a> {
    pub(super) fn new(floor: &'a Floor, side: Side) -> Self {
        Self {
            side,
            obstacles: Obstacles::new(floor),
            sets: Layouts::new(floor.words()),
            routes: Vec::new(),
            current: 0,
            tiles: Vec::new(),
            fixed: Vec::new(),
            key: vec![0; floor.words()],
            pending: Vec::new(),
            choices: Vec::new(),
        }
    }

    pub(super) fn routes(&self) -> &Routes {
        &self.routes[self.current]
    }

    pub(super) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.obstacles.work)
    }

    pub(super) fn is_lost(&mut self, hauler: &Hauler) -> bool {
        let floor = self.obstacles.floor;
        self.find_fixed(hauler);
        if !self.fixed.iter().all(|&cell| floor.is_end(self.side, cell)) {
            return true;
        }
        self.find_routes();
        let sources = &self.routes[self.current].sources;
        let is_loose = |&place: &usize| self.tiles[usize::from(floor.places[place].cell)] != BOX;
        self.choices.clear();
        self.choices.extend(hauler.position.loads().filter(is_loose).map(|place| sources[place]));
        self.choices.contains(&0) || floor.ends[0].len() <= 64 && !can_match(&self.choices)
    }

    fn find_fixed(&mut self, hauler: &Hauler) {
        let Self { side, tiles, fixed, pending, obstacles, .. } = self;
        let floor = obstacles.floor;
        tiles.clear();
        let walked = hauler.position.tiles().iter().zip(&hauler.walk);
        tiles.extend(walked.map(|(&tile, &moves)| if moves == FAR { tile } else { OPEN }));
        fixed.clear();
        fixed.extend(hauler.position.boxes());
        let mut before = usize::MAX;
        while fixed.len() < before {
            before = fixed.len();
            obstacles.work += 8 * before;
            fixed.retain(|&cell| {
                let is_clear = |cell: usize| tiles[cell] == OPEN || tiles[cell] == FLOOR;
                let can_move = floor.deltas.iter().any(|&delta| {
                    let (stand, ahead) = (cell.wrapping_add(delta), cell.wrapping_sub(delta));
                    tiles[stand] == OPEN
                        && match side {
                            Side::Forward => is_clear(ahead) && floor.can_hold_box(ahead),
                            Side::Backward => {
                                is_clear(stand.wrapping_add(delta)) && floor.can_hold_box(stand)
                            }
                        }
                });
                if can_move {
                    tiles[cell] = OPEN;
                    pending.push(cell);
                }
                while let Some(cell) = pending.pop() {
                    for delta in floor.deltas {
                        let next = cell.wrapping_add(delta);
                        if tiles[next] == FLOOR {
                            tiles[next] = OPEN;
                            pending.push(next);
                        }
                    }
                }
                !can_move
            });
        }
        obstacles.work += tiles.len() / 4;
    }

    fn find_routes(&mut self) {
        let floor = self.obstacles.floor;
        self.key.fill(0);
        self.fixed.iter().for_each(|&cell| floor.toggle_box(&mut self.key, cell));
        if self.routes.len() * (floor.places.len() + 16) > MOST_PLACES {
            (self.sets, self.routes) = (Layouts::new(floor.words()), Vec::new());
        }
        self.current = self.sets.find(&self.key).unwrap_or_else(|| {
            self.obstacles.set_boxes(self.fixed.iter().copied());
            self.routes.push(Routes::to_ends(&mut self.obstacles, self.side));
            self.sets.add(&self.key, 0)
        }) as usize;
    }
}
