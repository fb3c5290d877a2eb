//! A packing order: the cells to bring boxes to, one after another. Some are only for parking.

use crate::board::WALL;
use crate::search::fess::obstacles::Obstacles;
use crate::search::fess::routes::Routes;
use crate::search::fess::tree::Tree;
use crate::search::floor::{FAR, Floor, Side, spread};

/// A longer plan is mostly aimless, so only its order of the ends is kept.
const MOST_STEPS_PER_BOX: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// Where an earlier step parked the box, if one did.
    pub(super) from: Option<u16>,
    pub(super) to: u16,
}

pub(in crate::search::fess) struct Plan {
    /// The ends that the order says nothing of. They are filled before its first step.
    pub(super) unordered: Vec<u16>,
    pub(super) steps: Vec<Step>,
}

/// What holds while one step of a plan is the next. Each list goes by place.
pub(super) struct Stage {
    /// The slides from the places that the plan will soon cut off. A box there is *out of plan*.
    pub(super) escape: Vec<u16>,
    /// The moves from the cell of this step.
    pub(super) distance: Vec<u16>,
}

impl Plan {
    /// Reads a line of an unpacking backwards.
    pub(in crate::search::fess) fn new(floor: &Floor, tree: &Tree, last: u32) -> Self {
        let mut steps: Vec<Step> = Vec::new();
        let mut filled: Vec<u16> = Vec::new();
        for haul in tree.line(last).map(|node| node.haul).filter(|it| it.from != it.to) {
            let parked = filled.iter().position(|&it| it == haul.to && !haul.is_removal);
            steps.push(Step { from: parked.map(|at| filled.swap_remove(at)), to: haul.from });
            filled.push(haul.from);
        }
        let ends = &floor.ends[tree.side.opposite() as usize];
        let unordered = ends.iter().copied().filter(|end| !filled.contains(end)).collect();
        let mut plan = Self { unordered, steps };
        if plan.steps.len() > MOST_STEPS_PER_BOX * ends.len() {
            let last_steps = (0..plan.steps.len()).filter(|&at| plan.is_final(at));
            plan.steps = last_steps.map(|at| Step { from: None, ..plan.steps[at] }).collect();
        }
        plan
    }

    /// Whether the box of a step stays.
    fn is_final(&self, at: usize) -> bool {
        self.steps[at + 1..].iter().all(|later| later.from != Some(self.steps[at].to))
    }

    /// After each step, the cells from which a box is of no use to the later ones.
    fn cut_off(&self, obstacles: &mut Obstacles, side: Side) -> Vec<Vec<usize>> {
        let floor = obstacles.floor;
        obstacles.set_boxes(self.unordered.iter().map(|&cell| usize::from(cell)));
        let mut cut_off = Vec::new();
        for (at, step) in self.steps.iter().enumerate() {
            if self.is_final(at) {
                obstacles.put(step.to.into());
            }
            let mut later = Vec::from_iter(self.steps[at + 1..].iter().map(|step| step.to));
            later.sort_unstable();
            later.dedup();
            let routes = Routes::new(obstacles, side.opposite(), &later);
            let is_cut_off = |&(cell, sources): &(usize, u64)| {
                sources == 0 && obstacles.is_free(cell) && !later.is_empty()
            };
            let cells = floor.places.iter().map(|place| usize::from(place.cell));
            cut_off.push(cells.zip(routes.sources).filter(is_cut_off).map(|it| it.0).collect());
        }
        cut_off
    }

    /// One for each step, and one for after the last.
    pub(super) fn stages(&self, obstacles: &mut Obstacles, side: Side) -> Vec<Stage> {
        let floor = obstacles.floor;
        let cut_off = self.cut_off(obstacles, side);
        let mut is_open = Vec::from_iter(floor.start.tiles.iter().map(|&tile| tile != WALL));
        self.unordered.iter().for_each(|&cell| is_open[usize::from(cell)] = false);
        let by_place =
            |steps: Vec<u16>| floor.places.iter().map(|it| steps[usize::from(it.cell)]).collect();
        let mut stages = Vec::new();
        for (at, step) in self.steps.iter().enumerate() {
            // Boxes should leave as soon as may be, so this looks ahead to the next change.
            let next = cut_off[at..].iter().find(|it| **it != cut_off[at] && !it.is_empty());
            let soon = next.unwrap_or(&cut_off[at]);
            let escape = spread(&floor.start, soon, floor.deltas, |cell, delta| {
                is_open[cell.wrapping_add(delta)] && is_open[side.robot_room(cell, delta)]
            });
            let is_floor = |cell: usize, delta| floor.start.tiles[cell.wrapping_add(delta)] != WALL;
            let distance = spread(&floor.start, &[step.to.into()], floor.deltas, is_floor);
            stages.push(Stage { escape: by_place(escape), distance: by_place(distance) });
            step.from.iter().for_each(|&cell| is_open[usize::from(cell)] = true);
            is_open[usize::from(step.to)] = false;
            obstacles.work += 8 * floor.cells.len();
        }
        stages.push(Stage {
            escape: vec![FAR; floor.places.len()],
            distance: vec![0; floor.places.len()],
        });
        stages
    }
}
