//! The sets of cells that are worth looking for among a program's variables.
//!
//! Programs keep a board as rows, as a dictionary or as sets, but each of those comes apart into
//! one set of cells for each of the puzzle's tiles.

use crate::matching::{Facet, History, RightRun};
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::tiles::{Role, Tile};
use std::collections::BTreeSet;

/// A longer run is read only this far.
const MOST_STEPS: usize = 1_500;
const MOST_CELLS_READ: usize = 4_000_000;

pub(super) type Cells = BTreeSet<Point>;

#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub(super) role: Role,
    pub(super) signs: &'static str,
    /// Those of its tile.
    pub(super) all_signs: &'static str,
    /// Whether those lie side by side as one piece. Each is then a layer too.
    pub(super) is_wide: bool,
}

/// The layers that some run has cells in; none if no board moves. Marks that come and go belong
/// to a series of trials, and not to one board.
pub(super) fn layers_of(runs: &[&RightRun]) -> Vec<Layer> {
    let mut layers = Vec::new();
    for tile in runs[0].tiles.iter().filter(|_| runs[0].prescribes_steps) {
        let whole @ Layer { role, signs, .. } = Layer::of(tile);
        let has_cells =
            |run: &&RightRun| [0, run.length].iter().any(|&it| !whole.cells(run, it).is_empty());
        // A program may or may not fill in the track that a piece hides.
        let is_hidden = role == Role::Scenery && runs[0].has_tracks();
        if matches!(role, Role::Floor | Role::Landmark) || is_hidden || !runs.iter().any(has_cells)
        {
            continue;
        }
        let is_kept = |run: &&RightRun| {
            let last = whole.cells(run, run.length);
            (0..run.length.min(3)).all(|step| whole.cells(run, step).is_subset(&last))
        };
        if role == Role::Mark && !runs.iter().all(is_kept) {
            return Vec::new();
        }
        let lies_in_rows = |run: &&RightRun| {
            let board = run.signs(0, run.bounds);
            let rows = board.windows(signs.len()).filter(|&it| it == signs.as_bytes());
            rows.count() * signs.len() == whole.cells(run, 0).len()
        };
        let is_wide = role == Role::Piece && signs.len() > 1 && runs.iter().all(lies_in_rows);
        let parts = signs.split_inclusive(|_| true).filter(|_| is_wide);
        layers.extend(parts.chain([signs]).map(|signs| Layer { signs, is_wide, ..whole }));
    }
    if layers.iter().any(|it| it.role != Role::Scenery) { layers } else { Vec::new() }
}

impl Layer {
    pub(super) fn of(&Tile { role, signs, .. }: &Tile) -> Self {
        Self { role, signs, all_signs: signs, is_wide: false }
    }

    /// Whether the answer is made from it.
    pub(super) fn is_scored(self) -> bool {
        matches!(self.role, Role::Piece | Role::Mark)
    }

    pub(super) fn cells(self, run: &RightRun, step: usize) -> Cells {
        let area = match self.role {
            Role::Mover => return run.mover(step).map(|(cell, _)| cell).into_iter().collect(),
            Role::Scenery => within_frame(run),
            _ => run.bounds,
        };
        let signs = area.points().zip(run.signs(step, area));
        signs.filter(|(_, sign)| self.signs.as_bytes().contains(sign)).map(|it| it.0).collect()
    }
}

/// Scenery that encloses the board, or runs along a side without end, is a frame. Programs draw a
/// frame as far as they like, or keep only a limit, so it is not compared.
pub(super) fn within_frame(run: &RightRun) -> Rect {
    let is_full = |side| run.signs(0, side).iter().all(|&it| run.role(it) == Some(Role::Scenery));
    // Each side, and what is left without it.
    let cuts = |area: Rect| {
        let (row, column) = (Rect { height: 1, ..area }, Rect { width: 1, ..area });
        let shorter = Rect { height: area.height - 1, ..area };
        let narrower = Rect { width: area.width - 1, ..area };
        [
            (row, Rect { y: area.y + 1, ..shorter }),
            (Rect { y: area.bottom(), ..row }, shorter),
            (column, Rect { x: area.x + 1, ..narrower }),
            (Rect { x: area.right(), ..column }, narrower),
        ]
    };
    let is_enclosed = cuts(run.bounds).into_iter().all(|(side, _)| is_full(side));
    let is_frame = |side: Rect| {
        let (across, down) = (i32::from(side.height == 1), i32::from(side.width == 1));
        let longer = Rect { width: side.width + across, height: side.height + down, ..side };
        is_full(if is_enclosed { side } else { longer })
    };
    let peeled = |&area: &Rect| {
        let mut cuts = cuts(area).into_iter().filter(|(_, rest)| rest.width * rest.height > 0);
        cuts.find(|&(side, _)| is_frame(side)).map(|(_, rest)| rest)
    };
    std::iter::successors(Some(run.bounds), peeled).last().unwrap_or(run.bounds)
}

/// One layer, all through one right run.
pub(super) struct RightLayer {
    pub(super) start: Cells,
    pub(super) end: Cells,
    pub(super) history: History,
    /// A variable that is this layer has held most of these.
    pub(super) telling: Cells,
}

impl RightLayer {
    pub(super) fn of(layer: Layer, run: &RightRun) -> Self {
        let area = run.bounds.width as usize * run.bounds.height as usize;
        let start = layer.cells(run, 0);
        let facet =
            if layer.role == Role::Mover { Facet::Mover } else { Facet::Cells(layer.signs) };
        let steps = match layer.role {
            Role::Scenery => 0,
            Role::Mover => MOST_STEPS,
            _ => MOST_STEPS.min(MOST_CELLS_READ / area),
        };
        let history = History::of(run, facet, steps);
        let telling = match layer.role {
            Role::Mark => &layer.cells(run, history.next_change(0).unwrap_or(0)) - &start,
            _ => start.clone(),
        };
        Self { start, end: layer.cells(run, run.length), history, telling }
    }
}
