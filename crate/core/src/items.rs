//! What an answer sums or counts.

use crate::geometry::Point;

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
