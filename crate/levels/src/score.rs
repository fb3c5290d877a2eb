//! How good a level is likely to be: much to think about, in a small and tidy room.

use crate::brief::Brief;
use crate::cells::{Cells, Symmetry, corners};
use crate::idea::Idea;
use crate::level::{Level, Push};

/// A solution as a player thinks of it: pushes in a straight line are one decision.
pub(crate) fn runs(pushes: &[Push]) -> impl Iterator<Item = &[Push]> {
    pushes.chunk_by(|last, next| {
        next.direction == last.direction && next.first == last.direction.shift(last.first)
    })
}

/// Low for a row, a block or a symmetric figure, and high for scattered cells.
pub(crate) fn untidiness(cells: Cells, symmetry: Symmetry) -> f32 {
    corners(cells) as f32 * if symmetry.holds_for(cells) { 0.25 } else { 1.0 }
}

/// The part of the score that needs no solution, so that all choices of targets can be ranked.
pub(crate) fn promise(level: &Level, par: u32, symmetry: Symmetry, brief: &Brief) -> f32 {
    let length = 0.12 * par.min(brief.par) as f32 - 0.5 * par.saturating_sub(brief.par) as f32;
    let open_targets = (level.targets & !level.loads.cells()).count_ones();
    let to_do = if brief.nearly_won { 3.0 * open_targets as f32 } else { 0.0 };
    length - 0.4 * untidiness(level.targets, symmetry) - to_do
}

/// The rest of the score, from the room and the pushes of a shortest solution.
pub(crate) fn merit(level: &Level, pushes: &[Push], symmetry: Symmetry, brief: &Brief) -> f32 {
    let runs_with = |idea: Idea| {
        let shows = |run: &&[Push]| run.iter().any(|push| idea.is_shown_by(push, level));
        runs(pushes).filter(shows).count().min(4) as f32
    };
    let ideas: f32 = brief.ideas.iter().map(|&idea| runs_with(idea)).sum();
    let thought = 0.6 * runs(pushes).count() as f32 + ideas + 0.5 * runs_with(Idea::Uncover);
    let idle = pushes.iter().fold(level.loads, |idle, push| idle.without(push.moved));
    let clutter = 0.35 * level.floor.count_ones() as f32
        + 0.25 * corners(level.floor) as f32
        + 0.2 * untidiness(level.loads.cells(), symmetry)
        + 6.0 * idle.count() as f32;
    thought - clutter
}
