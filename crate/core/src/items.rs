//! What an answer sums or counts.

use crate::geometry::Point;
use std::collections::BTreeMap;

/// The items of one part, whose values add up to its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Items {
    /// What one is called, in the singular: `region`.
    pub noun: &'static str,
    /// In the order in which the run comes to them.
    pub list: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    /// Never empty. The item is known by the first.
    pub cells: Vec<Point>,
    /// 1, where the answer is a count.
    pub value: u64,
}

impl Item {
    /// One cell that is counted.
    pub fn counted(cell: Point) -> Self {
        Self { cells: vec![cell], value: 1 }
    }
}

/// The walk that shows why a cell is an item, or why it is none.
pub struct Walk {
    /// Each is beside the last. Never empty.
    pub cells: Vec<Point>,
    /// If it goes round for ever: the index of the cell that follows the last.
    pub repeats_from: Option<usize>,
}

impl Walk {
    pub fn at(&self, index: usize) -> Option<Point> {
        let again = |from: usize| self.cells[from + (index - from) % (self.cells.len() - from)];
        self.cells.get(index).copied().or_else(|| self.repeats_from.map(again))
    }
}

/// What a search for a cheapest route comes to. Its answer is no sum, so it has these for items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Costs {
    /// The least cost with which a cell can be entered, for each that costs less than the answer.
    pub least: BTreeMap<Point, u64>,
    /// The cells at which one best route turns or ends, each with its cost up to there.
    pub route: Vec<(Point, u64)>,
    /// The same for every cell that this route enters.
    pub path: Vec<(Point, u64)>,
}
