//! What a rule tells as it runs.
//!
//! A rule changes the board and then ends a frame, over and over. The first frame is the start, and
//! each later one is a step. A story that nobody will watch keeps none of that, so the one rule
//! serves for the answers, the items and the replay.

use crate::facing::Facing;
use gridyard_core::geometry::Point;
use gridyard_core::grid::Grid;
use gridyard_core::items::Item;

/// Bits of a cell's high byte. The four below these are its sides: up, right, down and left.
pub(crate) const REACHED: u8 = 1 << 4;
pub(crate) const JUST_REACHED: u8 = 1 << 5;

#[derive(Default)]
pub struct Story {
    is_watched: bool,
    items: Option<Vec<Item>>,
    total: u64,
    /// The board before the first change, where the input is a map.
    pub(crate) ground: Option<Grid>,
    pub(crate) changes: Vec<Change>,
    pub(crate) figures: Vec<(Point, u8)>,
    pub(crate) frames: Vec<Frame>,
}

#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) cell: Point,
    pub(crate) sign: Option<u8>,
    /// They are added to those that the cell has.
    pub(crate) bits: u8,
}

pub(crate) struct Frame {
    /// How many changes and figures had been told when it ended.
    pub(crate) changes: usize,
    pub(crate) figures: usize,
    pub(crate) total: u64,
    pub(crate) label: u8,
    pub(crate) caption: Box<dyn Fn() -> String>,
}

impl Story {
    /// Keeps only the total.
    pub fn untold() -> Self {
        Self::default()
    }

    pub(crate) fn of_items() -> Self {
        Self { items: Some(Vec::new()), ..Self::default() }
    }

    pub(crate) fn watched() -> Self {
        Self { is_watched: true, ..Self::default() }
    }

    pub(crate) fn into_items(self) -> Vec<Item> {
        self.items.unwrap_or_default()
    }

    /// Adds an item to the total. It is known by the first of its cells.
    pub fn count(&mut self, cells: &[Point], value: u64) {
        self.total += value;
        if let Some(items) = &mut self.items {
            items.push(Item { cells: cells.to_vec(), value });
        }
    }

    /// The sum of the items so far, which the replay shows as its score.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Replaces what a cell holds.
    pub fn put(&mut self, cell: Point, sign: u8) {
        self.change(Change { cell, sign: Some(sign), bits: 0 });
    }

    /// Lights up a cell of scenery.
    pub fn reach(&mut self, cell: Point) {
        self.change(Change { cell, sign: None, bits: REACHED });
    }

    /// Marks one side of a cell: a fence on a patch of scenery, and elsewhere a line to the next cell.
    pub fn mark_side(&mut self, cell: Point, side: Facing) {
        self.change(Change { cell, sign: None, bits: 1 << side.quarters() });
    }

    /// Shows a thing that moves, for this frame alone. It glides from where the figure with its
    /// place in the last frame stood, and hides any that come after it.
    pub fn figure(&mut self, cell: Point, sign: u8) {
        if self.is_watched {
            self.figures.push((cell, sign));
        }
    }

    /// `label` stands for the step in the strip of nearby ones. `caption` says why it happened,
    /// and is called only when the frame is shown.
    pub fn end_frame(&mut self, label: u8, caption: impl Fn() -> String + 'static) {
        if self.is_watched {
            let (changes, figures, total) = (self.changes.len(), self.figures.len(), self.total);
            self.frames.push(Frame { changes, figures, total, label, caption: Box::new(caption) });
        }
    }

    #[inline]
    fn change(&mut self, change: Change) {
        if self.is_watched {
            self.changes.push(change);
        }
    }
}
