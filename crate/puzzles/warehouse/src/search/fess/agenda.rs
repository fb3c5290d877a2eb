//! The hauls that wait to be tried, and whose turn it is.
//!
//! No single measure says which position is best. So hauls are filed in *cells* by a few features,
//! and the cells take turns, with every other turn for the best one. A cell offers the haul with the
//! fewest unadvised ones behind it, and of those the one with the best score.

use super::hauls::Haul;
use super::score::Score;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    /// How many hauls on the way here no adviser chose.
    pub(super) weight: u16,
    pub(super) score: Score,
    pub(super) parent: u32,
    pub(super) task: Task,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    Try(Haul),
    /// Most hauls never get a turn, so only the best are filed. This lists them again, to file so many.
    FileMore(u16),
}

struct Cell {
    features: Score,
    entries: BinaryHeap<Reverse<Entry>>,
}

#[derive(Default)]
pub(super) struct Agenda {
    /// The best come first.
    cells: Vec<Cell>,
    /// The cell that last had its turn in the cycle.
    cycle: usize,
    is_turn_of_best: bool,
    /// The features of the cell whose turn it is. A turn lasts until it has led to a new position.
    current: Score,
    /// Of all the queues, in entries.
    capacity: usize,
}

impl Agenda {
    pub(super) fn file(&mut self, features: Score, entries: &[Entry]) {
        let at =
            self.cells.binary_search_by_key(&features, |it| it.features).unwrap_or_else(|at| {
                self.cells.insert(at, Cell { features, entries: BinaryHeap::new() });
                self.cycle += usize::from(at < self.cycle);
                at
            });
        let queue = &mut self.cells[at].entries;
        self.capacity -= queue.capacity();
        entries.iter().for_each(|&entry| queue.push(Reverse(entry)));
        self.capacity += queue.capacity();
    }

    pub(super) fn pass_turn(&mut self) {
        self.is_turn_of_best = !self.is_turn_of_best;
        if !self.is_turn_of_best {
            self.cycle = if self.cycle + 1 < self.cells.len() { self.cycle + 1 } else { 0 };
        }
        let at = if self.is_turn_of_best { 0 } else { self.cycle };
        self.current = self.cells.get(at).map_or(Score::default(), |it| it.features);
    }

    pub(super) fn take(&mut self) -> Option<Entry> {
        while !self.cells.is_empty() {
            let at = self.cells.partition_point(|it| it.features < self.current) % self.cells.len();
            if let Some(Reverse(entry)) = self.cells[at].entries.pop() {
                return Some(entry);
            }
            self.capacity -= self.cells.remove(at).entries.capacity();
            self.cycle -= usize::from(at < self.cycle);
        }
        None
    }

    pub(super) fn bytes(&self) -> usize {
        self.capacity * size_of::<Entry>()
    }
}
