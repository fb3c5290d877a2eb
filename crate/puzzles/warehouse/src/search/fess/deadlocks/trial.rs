//! A small search that tries to open one fence.
//!
//! The fence is played alone, and a box that gets clear of it is taken off. Both only make things
//! easier. So if its boxes cannot be brought onto ends, no position that has them can be won.
//!
//! A fence that is all on ends may still guard a bare one. That is lost if none of its own boxes can
//! fill that end and the robot can never walk there, as it could just before another box came.

use super::patterns::Patterns;
use crate::board::BOX;
use crate::search::fess::hauls::{Haul, Hauler};
use crate::search::fess::obstacles::Sides;
use crate::search::fess::routes::Routes;
use crate::search::floor::{Floor, Side};
use crate::search::frozen::FrozenBoxes;
use crate::search::layouts::Layouts;
use crate::search::position::Shift;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A trial has no verdict once this many hauls wait.
const MOST_WAITING: usize = 1 << 18;

pub(super) struct Fence {
    pub(super) key: Vec<u64>,
    pub(super) robot: u16,
    /// One that it guards, if it is all on ends.
    pub(super) bare_end: Option<u16>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Lost,
    /// No proof that the level can be won, but a sign that a longer trial would be wasted.
    Opens,
    Unknown,
}

/// What the hauls of one state lead to.
enum Finding {
    OneArea,
    /// A box got clear, and has been taken off. No other haul can do better.
    BoxIsClear,
    Hauls,
}

pub(super) struct Trial<'a> {
    side: Side,
    pub(super) hauler: Hauler<'a>,
    frozen: FrozenBoxes,
    live: Vec<Sides>,
    /// The cells on which a box is not yet clear of the fence.
    is_near: Vec<bool>,
    shifts: Vec<Shift>,
    /// Of one state, each with the areas that it leaves.
    hauls: Vec<(u16, Haul)>,
}

impl<'a> Trial<'a> {
    pub(super) fn new(floor: &'a Floor, side: Side) -> Self {
        let mut hauler = Hauler::new(floor);
        let live = Routes::to_ends(&mut hauler.obstacles, side).sides;
        let frozen = FrozenBoxes::new(floor);
        Self {
            side,
            hauler,
            frozen,
            live,
            is_near: Vec::new(),
            shifts: Vec::new(),
            hauls: Vec::new(),
        }
    }

    /// Best-first, by the fewest areas and then the fewest boxes.
    pub(super) fn run(
        &mut self,
        fence: &Fence,
        most_states: usize,
        patterns: &mut Patterns,
    ) -> Verdict {
        let (floor, words) = (self.hauler.position.floor, fence.key.len());
        // A state's key is that of its boxes, and then the first cell that the robot can walk to.
        let (mut states, mut key) = (Layouts::new(words + 1), Vec::new());
        let (mut queue, mut next) = (BinaryHeap::new(), Some(fence.robot));
        self.hauler.position.show(&fence.key);
        loop {
            let hauler = &mut self.hauler;
            let robot = next.take().or_else(|| {
                let (_, state, haul) = queue.pop()?;
                hauler.position.show(&states.key(state)[..words]);
                Some(hauler.make(haul))
            });
            let Some(robot) = robot else { return Verdict::Lost };
            // Any end may have one of the boxes that are left out.
            if patterns.has_match(&hauler.position, robot, |_| false) {
                continue;
            }
            hauler.place_robot(robot);
            let corner = floor.cells.iter().find(|&&cell| hauler.can_walk_to(cell.into()));
            key.clear();
            key.extend_from_slice(hauler.position.key());
            key.push(corner.map_or(0, |&cell| cell.into()));
            if states.find(&key).is_some() {
                continue;
            }
            if self.is_done(fence) {
                return Verdict::Opens;
            }
            if states.count() >= most_states || queue.len() > MOST_WAITING {
                return Verdict::Unknown;
            }
            if states.count() == 0 {
                self.mark_near();
            }
            let (state, boxes) = (states.add(&key, 0), self.hauler.position.loads().count() as u16);
            match self.list_hauls() {
                Finding::OneArea => return Verdict::Opens,
                Finding::BoxIsClear => next = Some(robot),
                Finding::Hauls => {
                    for &(areas, haul) in &self.hauls {
                        queue.push((Reverse((areas, boxes)), state, haul));
                    }
                }
            }
        }
    }

    fn is_done(&self, fence: &Fence) -> bool {
        let position = &self.hauler.position;
        let is_on_ends = position.boxes().all(|cell| position.floor.is_end(self.side, cell));
        fence.bare_end.map(usize::from).map_or(is_on_ends, |end| {
            self.hauler.can_walk_to(end) || is_on_ends && position.tiles()[end] == BOX
        })
    }

    fn mark_near(&mut self) {
        let Self { hauler, is_near, .. } = self;
        is_near.clear();
        is_near.extend((0..hauler.walk.len()).map(|cell| !hauler.can_walk_to(cell)));
        for cell in hauler.position.boxes() {
            hauler.obstacles.ring.iter().for_each(|&it| is_near[cell.wrapping_add(it)] = true);
        }
    }

    fn list_hauls(&mut self) -> Finding {
        let Self { side, hauler, frozen, live, is_near, shifts, hauls } = self;
        let floor = hauler.position.floor;
        hauls.clear();
        hauler.list_first_steps(*side, shifts);
        shifts.dedup_by_key(|it| floor.beside(it.from, it.way));
        for shift in shifts {
            hauler.take_in_hand(*side, floor.beside(shift.from, shift.way), live);
            for arrival in &hauler.arrivals[1..] {
                let (to, areas) = (usize::from(arrival.haul.to), arrival.clutter.areas);
                if *side == Side::Forward && frozen.would_freeze_astray(&mut hauler.position, to) {
                    continue;
                }
                if areas == 1 {
                    return Finding::OneArea;
                }
                if !is_near[to] && areas <= hauler.obstacles.clutter.areas {
                    return Finding::BoxIsClear;
                }
                hauls.push((areas, arrival.haul));
            }
            hauler.put_back();
        }
        Finding::Hauls
    }
}
