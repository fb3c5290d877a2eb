//! What a rule tells as it runs.
//!
//! A rule changes the board and then ends a frame, over and over. The first frame is the start, and
//! each later one is a step. A story that nobody will watch keeps none of that, so the one rule
//! serves for the answers, the items and the replay.

use crate::facing::Facing;
use crate::film::{Change, Cue, CueKind, Film, REACHED, Zone};
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::grid::Grid;
use gridyard_core::items::{Costs, Item};

#[derive(Default)]
pub struct Story {
    total: u64,
    film: Option<Film>,
    items: Option<Vec<Item>>,
    costs: Option<Costs>,
}

impl Story {
    /// Keeps only the total.
    pub fn untold() -> Self {
        Self::default()
    }

    pub(crate) fn of_items() -> Self {
        Self { items: Some(Vec::new()), ..Self::default() }
    }

    pub(crate) fn of_costs() -> Self {
        Self { costs: Some(Costs::default()), ..Self::default() }
    }

    pub(crate) fn watched() -> Self {
        Self { film: Some(Film::default()), ..Self::default() }
    }

    pub(crate) fn into_items(self) -> Vec<Item> {
        self.items.unwrap_or_default()
    }

    pub(crate) fn into_costs(self) -> Option<Costs> {
        self.costs.filter(|costs| !costs.route.is_empty())
    }

    pub(crate) fn into_film(self) -> Film {
        self.film.unwrap_or_default()
    }

    /// Whether frames are kept. Work that serves only them can be skipped if not.
    #[inline]
    pub fn is_watched(&self) -> bool {
        self.film.is_some()
    }

    /// Adds an item to the total. It is known by the first of its cells.
    #[inline]
    pub fn count(&mut self, cells: &[Point], value: u64) {
        self.total = self.total.saturating_add(value);
        if let Some(items) = &mut self.items {
            items.push(Item { cells: cells.to_vec(), value });
        }
    }

    /// The sum of the items so far, which the replay shows as its score.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// For a score that is no sum of items.
    #[inline]
    pub fn set_total(&mut self, total: u64) {
        self.total = total;
    }

    /// Says that a search can enter a cell at this cost. The least is kept.
    #[inline]
    pub fn enter(&mut self, cell: Point, cost: u32) {
        if let Some(costs) = &mut self.costs {
            let least = costs.least.entry(cell).or_insert(u64::MAX);
            *least = u64::from(cost).min(*least);
        }
    }

    /// Says which cells a best route enters next, each with its cost up to there.
    pub(crate) fn cross(&mut self, cells: impl Iterator<Item = (Point, u32)>) {
        if let Some(costs) = &mut self.costs {
            costs.path.extend(cells.map(|(cell, cost)| (cell, cost.into())));
        }
    }

    /// Says that a best route turns or ends at a cell, having cost so much.
    pub(crate) fn pass(&mut self, cell: Point, cost: u32) {
        if let Some(costs) = &mut self.costs {
            costs.route.push((cell, cost.into()));
        }
    }

    /// The board before the first change.
    pub fn set_ground(&mut self, tiles: &Grid) {
        self.record(|film| film.ground = Some(tiles.clone()));
    }

    /// Makes the board at least this large. Otherwise it just holds all that is drawn.
    pub fn include(&mut self, area: Rect) {
        self.record(|film| film.room = Some(area));
    }

    /// Replaces what a cell holds, and keeps the marks on it.
    #[inline]
    pub fn put(&mut self, cell: Point, sign: u8) {
        self.record(|film| film.change(Change { cell, kept: 0xff00, set: sign.into() }));
    }

    /// Replaces all of a cell. `detail` is a unit's health, or a brick's colour.
    #[inline]
    pub fn replace(&mut self, cell: Point, sign: u8, detail: u8) {
        let set = u16::from_le_bytes([sign, detail]);
        self.record(|film| film.change(Change { cell, kept: 0, set }));
    }

    /// Lights up a cell of scenery.
    #[inline]
    pub fn reach(&mut self, cell: Point) {
        self.record(|film| film.change(Change { cell, kept: !0, set: REACHED }));
    }

    /// Marks one side of a cell: a fence on a patch of scenery, and elsewhere a line to the next cell.
    #[inline]
    pub fn mark_side(&mut self, cell: Point, side: Facing) {
        self.record(|film| film.change(Change { cell, kept: !0, set: 0x100 << side.quarters() }));
    }

    /// Shows a thing that is in no cell, for this frame alone. It hides any that come after it, and
    /// glides from where the figure with its place in the last frame stood, if that is beside it.
    #[inline]
    pub fn figure(&mut self, cell: Point, sign: u8) {
        self.record(|film| film.figures.push((cell, sign)));
    }

    /// Says that the piece which is now at `to` came from `from` in this step.
    #[inline]
    pub fn glide(&mut self, from: Point, to: Point) {
        self.record(|film| film.cues.push(Cue { kind: CueKind::Glide, from, to }));
    }

    /// Points from one cell to another that is the reason for this step.
    #[inline]
    pub fn point(&mut self, from: Point, to: Point) {
        self.record(|film| film.cues.push(Cue { kind: CueKind::Pointer, from, to }));
    }

    /// Shows a blow or a crash at `to` in this step.
    #[inline]
    pub fn strike(&mut self, from: Point, to: Point) {
        self.record(|film| film.cues.push(Cue { kind: CueKind::Blow, from, to }));
    }

    /// Outlines an area and writes its name on it, from this frame on.
    pub fn name_area(&mut self, area: Rect, name: String) {
        self.record(|film| film.zones.push((film.frames.len(), Zone { area, name })));
    }

    /// What hovering over an area says, from this frame until one of its cells gets another sign.
    #[inline]
    pub fn remark(&mut self, area: impl Into<Rect>, text: impl Fn() -> String + 'static) {
        self.record(|film| film.remark(area.into(), Box::new(text)));
    }

    /// `label` stands for the step in the strip of nearby ones. `caption` says why it happened,
    /// and is called only when the frame is shown.
    #[inline]
    pub fn end_frame(&mut self, label: u8, caption: impl Fn() -> String + 'static) {
        let total = self.total;
        self.record(|film| film.end_frame(total, label, Box::new(caption)));
    }

    /// Says that the last frame completes a round, after which programs often print their board.
    #[inline]
    pub fn end_round(&mut self) {
        self.record(|film| film.frames.last_mut().into_iter().for_each(|it| it.ends_round = true));
    }

    #[inline]
    fn record(&mut self, change: impl FnOnce(&mut Film)) {
        if let Some(film) = &mut self.film {
            change(film);
        }
    }
}
