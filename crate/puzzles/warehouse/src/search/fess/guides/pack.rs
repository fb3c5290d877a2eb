//! The guide that follows a packing order.
//!
//! Its features are the steps still to do, the areas, the blocked loops, the boxes out of plan and
//! the hotspots. In a tie, boxes are best kept far from the ends, where they are not in the way.
//! A *hasty* attempt does the opposite, and goes by score alone, whatever the advisers say.

use super::hotspots::Hotspots;
use super::plan::{Plan, Stage};
use super::{Guide, Style};
use crate::board::BOX;
use crate::search::fess::advisers::Adviser;
use crate::search::fess::child::{Child, NO_ERRAND};
use crate::search::fess::obstacles::Obstacles;
use crate::search::fess::score::{Score, WORST_TIE};
use crate::search::floor::{FAR, Side};
use crate::search::position::Position;

const STEPS_LEFT: usize = 0;
const AREAS: usize = 1;
const LOOPS: usize = 2;
const OUT_OF_PLAN: usize = 3;
const HOTSPOTS: usize = 4;
/// The errand of taking a box away from the next step's cell, when no haul does that step.
const CLEAR_THE_WAY: usize = 0;
/// The errand of taking a box further from the places that will be cut off.
const EVACUATE: usize = 1;

pub(in crate::search::fess) struct Pack {
    plan: Plan,
    stages: Vec<Stage>,
    hotspots: Hotspots,
    /// For each place, the slides to the nearest end.
    nearest: Vec<u16>,
    /// For each place, how many steps are done once the box in hand is there, if that is more.
    completes: Vec<u16>,
    pub(in crate::search::fess) is_hasty: bool,
    work: usize,
}

impl Pack {
    pub(in crate::search::fess) fn new(
        plan: Plan,
        hotspots: Hotspots,
        obstacles: &mut Obstacles,
        side: Side,
    ) -> Self {
        let floor = obstacles.floor;
        let nearest = |place| floor.distances(side, place).iter().copied().min().unwrap_or(0);
        Self {
            stages: plan.stages(obstacles, side),
            plan,
            hotspots,
            nearest: (0..floor.places.len()).map(nearest).collect(),
            completes: vec![0; floor.places.len()],
            is_hasty: false,
            work: 0,
        }
    }

    /// The progress that the other boxes make: the unordered ends that are filled, and once all are,
    /// the last step after which the plan has no box that they lack. Sets `completes`.
    fn progress(&mut self, rest: &Position) -> u16 {
        let is_bare = |cell: &u16| rest.tiles()[usize::from(*cell)] != BOX;
        let place = |cell: u16| rest.floor.place_of(cell);
        self.completes.fill(0);
        // The bare cells are known by their count and their exclusive or, which is enough for one.
        let bare = self.plan.unordered.iter().copied().filter(is_bare);
        let (mut count, mut lone) =
            bare.clone().fold((0, 0), |(count, all), it| (count + 1, all ^ it));
        let mut done = self.plan.unordered.len() as u16;
        let mut progress = done - count;
        bare.for_each(|cell| self.completes[place(cell)] = progress + 1);
        for step in &self.plan.steps {
            if let Some(from) = step.from.filter(is_bare) {
                (count, lone) = (count - 1, lone ^ from);
            }
            if is_bare(&step.to) {
                (count, lone) = (count + 1, lone ^ step.to);
            }
            done += 1;
            match count {
                0 => progress = done,
                1 => self.completes[place(lone)] = done,
                _ => {}
            }
        }
        progress
    }

    fn stage(&self, progress: u16) -> &Stage {
        &self.stages[usize::from(progress).saturating_sub(self.plan.unordered.len())]
    }
}

impl Guide for Pack {
    fn style(&self) -> Style {
        use Adviser::{Door, Errand, Feature};
        Style {
            cell_features: &[STEPS_LEFT, AREAS, OUT_OF_PLAN],
            advisers: &[
                Feature(STEPS_LEFT),
                Feature(AREAS),
                Feature(LOOPS),
                Feature(OUT_OF_PLAN),
                Feature(HOTSPOTS),
                Door,
                Errand(CLEAR_THE_WAY),
                Errand(EVACUATE),
            ],
            is_weighted: !self.is_hasty,
            starts_brief: false,
        }
    }

    fn rate(&mut self, rest: &Position, children: &mut [Child]) {
        let floor = rest.floor;
        let all = (self.plan.unordered.len() + self.plan.steps.len()) as u16;
        let without = self.progress(rest);
        self.hotspots.set_rest(rest);
        let out_at =
            |stage: &Stage| rest.loads().filter(|&it| stage.escape[it] == 0).count() as u16;
        let out_without = out_at(self.stage(without));
        let spread: u32 = rest.loads().map(|place| u32::from(self.nearest[place])).sum();
        let from = floor.place_of(children[0].haul.from);
        let (mut before, stage_before) = (None, self.stage(without.max(self.completes[from])));
        for child in children.iter_mut() {
            let to = floor.place_of(child.haul.to);
            let progress = without.max(self.completes[to]);
            let stage = self.stage(progress);
            let out = if progress == without { out_without } else { out_at(stage) };
            let features = [
                all - progress,
                child.clutter.areas,
                child.clutter.blocked_loops,
                out + u16::from(stage.escape[to] == 0),
                self.hotspots.with(rest, to),
            ];
            let far = spread + u32::from(self.nearest[to]);
            child.score = Score::new(
                features,
                if self.is_hasty { far } else { WORST_TIE.saturating_sub(far) },
            );
            let before = *before.get_or_insert(features);
            let is_no_worse = |last: usize| (0..=last).all(|at| features[at] <= before[at]);
            // The nearest box, and then the longest way.
            let rank = |steps: &[u16]| match (steps[from], steps[to]) {
                (near, far) if near < far && far != FAR => u32::from(near) << 16 | u32::from(!far),
                _ => NO_ERRAND,
            };
            if is_no_worse(LOOPS) {
                child.errands[CLEAR_THE_WAY] = rank(&stage_before.distance);
                if before[OUT_OF_PLAN] > 0 && child.is_reversible && is_no_worse(OUT_OF_PLAN) {
                    child.errands[EVACUATE] = rank(&stage_before.escape);
                }
            }
        }
        self.work += 8 * children.len() + 6 * usize::from(all);
    }

    fn narrow(&mut self, score: Score, children: &mut Vec<Child>) {
        if children.iter().any(|it| it.score.feature(STEPS_LEFT) < score.feature(STEPS_LEFT)) {
            children.iter_mut().for_each(|child| child.errands[CLEAR_THE_WAY] = NO_ERRAND);
        }
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }
}
