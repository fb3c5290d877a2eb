//! One recorded run of the program, beside the right one.

use super::layers::{Layer, RightLayer, within_frame};
use super::loops::{Loops, Route, Turn, loops_of};
use super::placements::{Landmarks, Placement, Projection, placements};
use super::positions::learnt::NextRun;
use super::recording::Recording;
use super::variables::{Holder, Variables};
use crate::matching::RightRun;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::items::{Item, Walk};
use gridyard_core::tiles::Role;
use serde::Deserialize;
use std::cell::LazyCell;
use std::collections::BTreeSet;

/// What a program did with one input.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Observed {
    pub input: String,
    pub(super) recording: Recording,
    /// The answer that it printed, if that is known.
    pub(super) printed: Option<String>,
    pub(super) is_right: bool,
    pub(super) has_crashed: bool,
    /// Whether it was recorded as a search over whole positions is.
    #[serde(default)]
    pub has_focus: bool,
    /// What an earlier following asked this run for.
    pub(super) asked: Option<NextRun>,
}

impl Observed {
    /// What it printed, if that could be a count or a sum.
    pub(super) fn answer(&self) -> Option<u64> {
        self.printed.as_ref()?.parse().ok()
    }

    /// A recording may run out afterwards, in the other part.
    pub(super) fn has_answered(&self) -> bool {
        let is_printed = |answer: &String| self.recording.print_of(answer).is_some();
        !self.recording.is_cut_short || self.printed.as_ref().is_some_and(is_printed)
    }
}

/// That, with what the puzzle says of the same input.
pub struct Paired {
    pub observed: Observed,
    pub right: RightRun,
    /// Makes the right run of the other part.
    pub other_part: Box<dyn Fn() -> Option<RightRun>>,
    /// The walk that decides whether a cell is an item.
    pub walk: Box<dyn Fn(Point) -> Option<Walk>>,
}

pub(super) struct Run<'a> {
    pub(super) observed: &'a Observed,
    pub(super) right: &'a RightRun,
    pub(super) walk: &'a dyn Fn(Point) -> Option<Walk>,
    pub(super) variables: Variables<'a>,
    pub(super) loops: Loops,
    /// In the order of the layers.
    pub(super) layers: Vec<RightLayer>,
    /// Where scenery is compared.
    pub(super) within_frame: Rect,
    /// For an input that lists its steps: the rest of its text from the first on, `true` at each.
    pub(super) script: Option<Vec<bool>>,
    other_part: LazyCell<Option<RightRun>, &'a dyn Fn() -> Option<RightRun>>,
    projections: Vec<(Placement, Option<Projection>)>,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        Paired { observed, right, other_part, walk }: &'a Paired,
        layers: &[Layer],
    ) -> Self {
        let variables = Variables::of(&observed.recording);
        // A board far from 0,0 is often kept shifted, whether or not its steps are followed.
        let tiles = right.tiles.iter().filter(|_| right.bounds.x > 0);
        let mut known = layers.iter().copied().chain(tiles.map(Layer::of));
        let scenery = known.find(|it| it.role == Role::Scenery);
        let scenery = scenery.map(|it| it.cells(right, 0)).unwrap_or_default();
        let has_map = right.tiles.iter().any(|it| it.role == Role::Scenery);
        let start = right.mover(0).filter(|_| !has_map);
        let landmarks = start.map_or(Landmarks::Scenery(scenery), |it| Landmarks::Start(it.0));
        let project = |it: Placement| (it, it.project(right.bounds, &landmarks, &variables));
        Self {
            projections: placements().into_iter().map(project).collect(),
            loops: loops_of(&observed.recording),
            layers: layers.iter().map(|&it| RightLayer::of(it, right)).collect(),
            within_frame: within_frame(right),
            script: right.lists_steps.then(|| script_in(&observed.input, right)),
            other_part: LazyCell::new(&**other_part),
            observed,
            right,
            walk,
            variables,
        }
    }

    pub(super) fn recording(&self) -> &'a Recording {
        &self.observed.recording
    }

    /// What it printed, as far as that is known.
    pub(super) fn answer(&self) -> Option<u64> {
        let items = self.right.items.as_ref().filter(|_| self.observed.is_right);
        items.map(|it| it.list.iter().map(|item| item.value).sum()).or(self.observed.answer())
    }

    /// As text. Nothing, unless it was recorded that far.
    pub(super) fn printed(&self) -> Option<String> {
        let answer = self.observed.printed.clone().or_else(|| Some(self.answer()?.to_string()));
        answer.filter(|_| self.observed.has_answered())
    }

    pub(super) fn other_part(&self) -> Option<&RightRun> {
        self.other_part.as_ref()
    }

    pub(super) fn items(&self) -> &'a [Item] {
        self.right.items.as_ref().map_or(&[], |it| &it.list)
    }

    /// The turns of one loop, each time that it was entered.
    pub(super) fn turns(&self, route: &Route) -> impl Iterator<Item = &Turn> {
        self.loops.get(route).into_iter().flatten().flatten()
    }

    pub(super) fn innermost_turn(&self, event: usize) -> Option<Turn> {
        let turns = self.loops.values().flatten().flatten();
        turns.filter(|it| it.contains(&event)).min_by_key(|it| it.len()).cloned()
    }

    pub(super) fn projection(&self, placement: Placement) -> Option<Projection> {
        self.projections.iter().find(|it| it.0 == placement)?.1
    }
}

/// Those of every run, since a variable may stay empty in one.
pub(super) fn holders_in<'a>(runs: &[&Run<'a>]) -> BTreeSet<Holder<'a>> {
    runs.iter().flat_map(|run| run.variables.holders()).collect()
}

fn script_in(input: &str, right: &RightRun) -> Vec<bool> {
    let mut labels = (1..=right.length).rev().map(|step| right.label(step)).peekable();
    let is_step = |sign: char| {
        labels.peek()?;
        Some(labels.next_if(|label| label.starts_with(sign)).is_some())
    };
    let mut script: Vec<_> =
        input.chars().rev().filter(|&it| it != '\r').map_while(is_step).collect();
    script.reverse();
    script
}
