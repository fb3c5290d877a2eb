//! A *fence* is the boxes that touch an area from which the robot is shut out. Each new one is put
//! on trial. One that loses is cut down to the boxes that matter, and kept as a pattern.

use super::patterns::Patterns;
use super::trial::{Fence, Trial, Verdict};
use crate::board::{BOX, FLOOR};
use crate::search::fess::hauls::Hauler;
use crate::search::floor::{Floor, Side};
use crate::search::layouts::hash;

/// The states of a fence's first trial.
const FIRST_TRIAL: usize = 20;
/// A fence with no verdict is tried again when it has been met this often, for as many states.
const RETRIALS: [usize; 4] = [64, 256, 1_024, 4_096];
const MEMORIES_PER_PLACE: usize = 512;
const MOST_MEMORIES: usize = 1 << 17;

/// A fence that was not proved lost. To mistake another for it only misses a proof.
#[derive(Clone, Copy, Default)]
struct Memory {
    hash: u32,
    /// How often it has been met with no verdict, or 0 if it opens.
    meetings: u32,
}

pub(super) struct Fences<'a> {
    side: Side,
    trial: Trial<'a>,
    memories: Vec<Memory>,
    fence: Fence,
    is_seen: Vec<bool>,
    cells: Vec<usize>,
}

impl<'a> Fences<'a> {
    pub(super) fn new(floor: &'a Floor, side: Side) -> Self {
        let memories = (MEMORIES_PER_PLACE * floor.places.len()).clamp(1, MOST_MEMORIES);
        Self {
            side,
            trial: Trial::new(floor, side),
            memories: vec![Memory::default(); memories],
            fence: Fence { key: vec![0; floor.words()], robot: 0, bare_end: None },
            is_seen: Vec::new(),
            cells: Vec::new(),
        }
    }

    pub(super) fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.trial.hauler.obstacles.work)
    }

    pub(super) fn is_lost(&mut self, whole: &Hauler, robot: u16, patterns: &mut Patterns) -> bool {
        let (floor, tiles) = (whole.position.floor, whole.position.tiles());
        self.is_seen.clear();
        self.is_seen.resize(tiles.len(), false);
        self.fence.robot = robot;
        self.trial.hauler.obstacles.work += floor.cells.len() / 2;
        for first in floor.cells.iter().map(|&cell| usize::from(cell)) {
            if tiles[first] == FLOOR && !whole.can_walk_to(first) && !self.is_seen[first] {
                self.gather(whole, first);
                if self.is_fence_lost(first, patterns) {
                    return true;
                }
            }
        }
        false
    }

    /// Sets the fence to that of the area of `first`.
    fn gather(&mut self, whole: &Hauler, first: usize) {
        let (floor, tiles) = (whole.position.floor, whole.position.tiles());
        let (mut done, mut bare_end, mut is_on_ends) = (0, None, true);
        self.fence.key.fill(0);
        self.cells.clear();
        self.cells.push(first);
        self.is_seen[first] = true;
        while let Some(&cell) = self.cells.get(done) {
            done += 1;
            let is_end = floor.is_end(self.side, cell);
            if tiles[cell] == BOX {
                floor.toggle_box(&mut self.fence.key, cell);
                is_on_ends &= is_end;
                continue;
            }
            if is_end {
                bare_end = Some(cell as u16);
            }
            for (at, &delta) in whole.obstacles.ring.iter().enumerate() {
                let (next, is_side) = (cell.wrapping_add(delta), at % 2 == 0);
                if (tiles[next] == BOX || is_side && tiles[next] == FLOOR) && !self.is_seen[next] {
                    self.is_seen[next] = true;
                    self.cells.push(next);
                }
            }
        }
        // A box may be in the fence of the next area too.
        self.cells.iter().for_each(|&cell| self.is_seen[cell] = tiles[cell] == FLOOR);
        self.fence.bare_end = bare_end.filter(|_| is_on_ends);
        self.trial.hauler.obstacles.work += 6 * done;
    }

    fn is_fence_lost(&mut self, first: usize, patterns: &mut Patterns) -> bool {
        let hash = hash(&[hash(&self.fence.key), first as u64]);
        let slot = (hash >> 32) as usize % self.memories.len();
        let memory = &mut self.memories[slot];
        let most_states = if memory.hash != hash as u32 {
            *memory = Memory { hash: hash as u32, meetings: 1 };
            FIRST_TRIAL
        } else {
            memory.meetings += u32::from(memory.meetings > 0);
            let Some(&due) = RETRIALS.iter().find(|&&it| it == memory.meetings as usize) else {
                return false;
            };
            due
        };
        match self.trial.run(&self.fence, most_states, patterns) {
            Verdict::Unknown => false,
            Verdict::Opens => {
                memory.meetings = 0;
                false
            }
            Verdict::Lost => {
                *memory = Memory::default();
                self.learn(2 * most_states, patterns);
                true
            }
        }
    }

    /// Leaves out each box without which the fence is still lost.
    fn learn(&mut self, most_states: usize, patterns: &mut Patterns) {
        let Self { trial, fence, .. } = self;
        let floor = trial.hauler.position.floor;
        trial.hauler.position.show(&fence.key);
        for cell in Vec::from_iter(trial.hauler.position.boxes()) {
            floor.toggle_box(&mut fence.key, cell);
            if trial.run(fence, most_states, patterns) != Verdict::Lost {
                floor.toggle_box(&mut fence.key, cell);
            }
        }
        trial.hauler.position.show(&fence.key);
        trial.hauler.place_robot(fence.robot);
        patterns.learn(&trial.hauler, fence.bare_end);
    }
}
