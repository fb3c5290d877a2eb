//! Sets the costs with which a search came to its cells beside the least that are possible.
//!
//! Searches differ in their states and their order, so a cell may rightly be reached at more than
//! its least cost, or never. Only two things show a fault: a cost that no route has, and a turn of
//! a best route that a search with too high an answer never comes to.

use gridyard_core::geometry::Point;
use gridyard_core::items::Costs;
use gridyard_core::words::grouped;
use std::collections::{HashMap, HashSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CostFault {
    /// The visit with this index is cheaper than any route to its cell, which takes `least`.
    TooCheap { visit: usize, cell: Point, cost: u64, least: u64 },
    /// No visit is this turn of a best route. `before` is the index of a visit to the turn before it.
    Unreached { cell: Point, cost: u64, before: Option<usize> },
}

/// How many cells the visits reach at just their least cost, and how many they reach at all.
pub fn agreement(costs: &Costs, visits: &[(Point, u64)]) -> (usize, usize) {
    let mut lowest: HashMap<Point, u64> = HashMap::new();
    for &(cell, cost) in visits {
        lowest.entry(cell).and_modify(|it| *it = cost.min(*it)).or_insert(cost);
    }
    (
        lowest.iter().filter(|&(cell, cost)| costs.least.get(cell) == Some(cost)).count(),
        lowest.len(),
    )
}

impl CostFault {
    /// `answer` is the program's, which must be wrong.
    pub fn find(costs: &Costs, visits: &[(Point, u64)], answer: u64) -> Option<Self> {
        let &(_, best) = costs.route.last()?;
        if answer < best {
            return visits.iter().enumerate().find_map(|(visit, &(cell, cost))| {
                let least = costs.least.get(&cell).map_or(best, |&least| least.min(best));
                (cost < least).then_some(Self::TooCheap { visit, cell, cost, least })
            });
        }
        let known: HashSet<_> = visits.iter().collect();
        let turn = costs.route.iter().position(|it| !known.contains(it))?;
        let before = visits.iter().position(|it| Some(it) == costs.route[..turn].last());
        Some(Self::Unreached { cell: costs.route[turn].0, cost: costs.route[turn].1, before })
    }

    pub fn cell(self) -> Point {
        match self {
            Self::TooCheap { cell, .. } | Self::Unreached { cell, .. } => cell,
        }
    }

    pub fn message(self) -> String {
        let Point { x, y } = self.cell();
        match self {
            Self::TooCheap { cost, least, .. } => {
                format!(
                    "It reaches {x},{y} for {}, but no route gets there for under {}.",
                    grouped(cost),
                    grouped(least)
                )
            }
            Self::Unreached { cost, .. } => {
                format!("It never reaches {x},{y} for {}, as a best route does.", grouped(cost))
            }
        }
    }
}
