//! Simulated annealing over rooms. Each room is given the targets that suit it best.

use crate::brief::Brief;
use crate::cells::{Cells, Symmetry, pick};
use crate::level::Level;
use crate::mutate::mutated;
use crate::score::{merit, promise};
use crate::space::Space;
use fastrand::Rng;

/// What a level loses for each idea that it can do without, which leaves a slope to climb.
const FAULT_COST: f32 = 7.0;
const FIRST_TEMPERATURE: f32 = 1.5;
const LAYOUTS_RANKED: usize = 400;
const LAYOUTS_SCORED: usize = 10;

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) level: Level,
    pub(crate) score: f32,
    meets_brief: bool,
}

pub(crate) struct Annealer<'a> {
    brief: &'a Brief,
    symmetry: Symmetry,
    pub(crate) rng: Rng,
    space: Space,
}

impl<'a> Annealer<'a> {
    pub(crate) fn new(brief: &'a Brief, seed: u64) -> Self {
        let (symmetry, space) = Default::default();
        Self { brief, symmetry, rng: Rng::with_seed(seed), space }
    }

    /// `None` if the room is over budget, or has no targets that need all its loads.
    pub(crate) fn start(&mut self, room: Level, symmetry: Symmetry) -> Option<Candidate> {
        self.symmetry = symmetry;
        self.judge(room, f32::MIN)
    }

    /// The best level that met the brief on the way.
    pub(crate) fn run(&mut self, mut current: Candidate) -> Option<Candidate> {
        let mut best = current.meets_brief.then_some(current);
        for step in 0..self.brief.steps {
            let temperature = FIRST_TEMPERATURE * (1.0 - step as f32 / self.brief.steps as f32);
            let bar = current.score + temperature * self.rng.f32().ln();
            let room = mutated(&current.level, self.symmetry, &mut self.rng);
            current = self.judge(room, bar).unwrap_or(current);
            if current.meets_brief && best.is_none_or(|best| current.score > best.score) {
                best = Some(current);
            }
        }
        best
    }

    /// The room with its best targets, if that scores over `bar`.
    fn judge(&mut self, room: Level, bar: f32) -> Option<Candidate> {
        let Brief { budget, ref ideas, .. } = *self.brief;
        let too_easy = self.covers_with_a_load_less(&room)?;
        if !self.space.explore(&room, budget, |_| true) {
            return None;
        }
        let choices = self.target_choices(&room, &too_easy);
        let scored =
            choices.into_iter().filter_map(|targets| self.scored(Level { targets, ..room }));
        let mut candidate = scored.max_by(|a, b| a.score.total_cmp(&b.score))?;
        // Each of these is another search, so they stop once the level is under the bar.
        for idea in ideas {
            if candidate.score < bar {
                return None;
            }
            if !idea.is_needed_by(&candidate.level, &mut self.space, budget) {
                candidate.score -= FAULT_COST;
                candidate.meets_brief = false;
            }
        }
        (candidate.score >= bar).then_some(candidate)
    }

    fn scored(&self, level: Level) -> Option<Candidate> {
        let win = self.space.first_win(&level).filter(|win| win.moves > 0)?;
        let score = promise(&level, win.moves, self.symmetry, self.brief)
            + merit(&level, &self.space.pushes_to(win), self.symmetry, self.brief);
        Some(Candidate { level, score, meets_brief: true })
    }

    /// What the loads can cover when any one of them is taken away. Without a spare load, that is
    /// too little to matter.
    fn covers_with_a_load_less(&mut self, room: &Level) -> Option<Vec<Cells>> {
        let mut covers = Vec::new();
        for load in room.loads.each().filter(|_| self.brief.spare > 0) {
            let rest = Level { loads: room.loads.without(load), ..*room };
            self.space.explore(&rest, self.brief.budget, |_| true).then_some(())?;
            covers.extend(self.space.layouts.iter().map(|layout| layout.loads.cells()));
        }
        Some(covers)
    }

    /// The room's present targets, and the cells under the loads in the most promising layouts.
    fn target_choices(&mut self, room: &Level, too_easy: &[Cells]) -> Vec<Cells> {
        let mut ranked = Vec::with_capacity(self.space.layouts.len());
        for layout in &self.space.layouts[1..] {
            let mut loads = layout.loads;
            for _ in 0..self.brief.spare {
                loads = loads.without(loads.on(pick(loads.anchors(), &mut self.rng)));
            }
            let level = Level { targets: loads.cells(), ..*room };
            ranked.push((promise(&level, layout.moves, self.symmetry, self.brief), level.targets));
        }
        let best_first = |a: &(f32, Cells), b: &(f32, Cells)| b.0.total_cmp(&a.0);
        if ranked.len() > LAYOUTS_RANKED {
            ranked.select_nth_unstable_by(LAYOUTS_RANKED, best_first);
            ranked.truncate(LAYOUTS_RANKED);
        }
        ranked.sort_by(best_first);
        let choices = [room.targets].into_iter().chain(ranked.iter().map(|&(_, targets)| targets));
        let needs_every_load = |targets: &Cells| too_easy.iter().all(|cover| targets & !cover != 0);
        choices.filter(needs_every_load).take(LAYOUTS_SCORED).collect()
    }
}
