//! Reading one holder as one layer of the board.

use super::layers::{Cells, Layer, RightLayer};
use super::loops::Turn;
use super::placements::Placement;
use super::run::Run;
use super::variables::{Change, Holder};
use crate::matching::fingerprint;
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Role;
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// In percent. A start that is less like ours is some other board's.
pub(super) const LEAST_LIKENESS: usize = 50;

/// A guess at where a program keeps a layer.
#[derive(Clone)]
pub(super) struct Source<'a> {
    pub(super) layer: Layer,
    pub(super) layer_index: usize,
    pub(super) holder: Holder<'a>,
    pub(super) placement: Placement,
}

#[derive(Clone, Copy, Default)]
pub(super) struct State {
    pub(super) fingerprint: u64,
    /// How many of its cells are in the layer's start, and how many are not.
    pub(super) shared: usize,
    pub(super) foreign: usize,
}

/// What a source holds in one run, over time.
pub(super) struct Track<'a> {
    pub(super) layer: Layer,
    pub(super) right: &'a RightLayer,
    pub(super) has_scenery: bool,
    changes: Vec<Change<Point>>,
    /// Before each change, and after the last.
    states: Vec<State>,
}

impl<'a> Track<'a> {
    pub(super) fn new(source: &Source<'a>, run: &'a Run<'a>) -> Self {
        let (layer, right) = (source.layer, &run.layers[source.layer_index]);
        let (mut changes, mut states, mut state) = (Vec::new(), Vec::new(), State::default());
        let projection = run.projection(source.placement);
        for &Change { event, cell, is_added } in run.variables.changes(&source.holder).iter() {
            let is_compared =
                |&it: &Point| layer.role != Role::Scenery || run.within_frame.contains(it);
            let Some(cell) = projection.and_then(|it| it.cell(cell)).filter(is_compared) else {
                continue;
            };
            changes.push(Change { event, cell, is_added });
            states.push(state);
            let (is_shared, sign) = (right.start.contains(&cell), if is_added { 1 } else { -1 });
            let count = if is_shared { &mut state.shared } else { &mut state.foreign };
            *count = count.wrapping_add_signed(sign);
            // A cell that is marked from the start is noted then, later or never.
            if !(is_shared && layer.role == Role::Mark) {
                let difference = fingerprint(cell).wrapping_mul(sign as u64);
                state.fingerprint = state.fingerprint.wrapping_add(difference);
            }
        }
        states.push(state);
        let has_scenery = run.right.tiles.iter().any(|it| it.role == Role::Scenery);
        Self { layer, right, has_scenery, changes, states }
    }

    fn count_before(&self, event: usize) -> usize {
        self.changes.partition_point(|it| it.event < event)
    }

    pub(super) fn state_before(&self, event: usize) -> State {
        self.states[self.count_before(event)]
    }

    /// The cell of each change.
    pub(super) fn cells(&self) -> impl Iterator<Item = Point> {
        self.changes.iter().map(|it| it.cell)
    }

    pub(super) fn changes_in(&self, events: Turn) -> &[Change<Point>] {
        let end = self.count_before(events.end);
        &self.changes[self.count_before(events.start).min(end)..end]
    }

    pub(super) fn cells_before(&self, event: usize) -> Cells {
        let mut cells = Cells::new();
        for Change { cell, is_added, .. } in self.changes_in(0..event) {
            _ = if *is_added { cells.insert(*cell) } else { cells.remove(cell) };
        }
        cells
    }

    pub(super) fn is_ever_like_start(&self) -> bool {
        self.states.iter().any(|&it| self.likeness(it) >= LEAST_LIKENESS)
    }

    /// Whether it goes from something like the start to a later state, by the right run's first change.
    pub(super) fn may_make_first_change(&self) -> bool {
        let history = &self.right.history;
        let Some(step) = history.next_change(0) else { return false };
        let change = history.states[step].wrapping_sub(history.states[0]);
        let mut due = HashSet::with_hasher(FxBuildHasher);
        self.states.iter().any(|&state| {
            if self.likeness(state) >= LEAST_LIKENESS {
                due.insert(state.fingerprint.wrapping_add(change));
            }
            due.contains(&state.fingerprint)
        })
    }

    pub(super) fn likeness_before(&self, event: usize) -> usize {
        self.likeness(self.state_before(event))
    }

    /// In percent: how like the layer's start it is. Marks may share a variable with the scenery,
    /// so whatever is there before the first step says nothing.
    fn likeness(&self, State { shared, foreign, .. }: State) -> usize {
        let start = self.right.start.len();
        let differences = match self.layer.role {
            Role::Mark if self.has_scenery || foreign == 0 => return 100,
            Role::Mark => return 0,
            _ => start - shared.min(start) + foreign,
        };
        100usize.saturating_sub((100 * differences).div_ceil((shared + foreign).max(start).max(2)))
    }
}
