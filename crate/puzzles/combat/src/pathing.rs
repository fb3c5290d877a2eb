//! Where a unit steps: towards the nearest square beside an enemy, with each tie broken in reading order.

use crate::switch::Switch;
use gridyard_kit::{Facing, Map};

/// In reading order.
pub(crate) const WAYS: [Facing; 4] = [Facing::UP, Facing::LEFT, Facing::RIGHT, Facing::DOWN];

/// Squares are indices into the map's tiles, so their order is the reading order.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) way: Facing,
    pub(crate) goal: usize,
    pub(crate) distance: usize,
    /// How many squares were as near as the goal, and how many first steps as good.
    pub(crate) goals: usize,
    pub(crate) ways: u32,
}

/// A breadth-first search whose memory is used again.
pub(crate) struct Pathfinder {
    deltas: [usize; 4],
    /// For each square: its distance, and a bit for each of the `WAYS` that starts a shortest way to it.
    marks: Vec<(u16, u8)>,
    queue: Vec<usize>,
}

impl Pathfinder {
    pub(crate) fn new(map: &Map) -> Self {
        let deltas = WAYS.map(|way| map.tiles.delta(way.direction()));
        Self { deltas, marks: vec![(0, 0); map.tiles.len()], queue: Vec::new() }
    }

    /// In reading order.
    pub(crate) fn around(&self, square: usize) -> [usize; 4] {
        self.deltas.map(|delta| square.wrapping_add(delta))
    }

    pub(crate) fn choose(
        &mut self,
        board: &[u8],
        from: usize,
        enemy: u8,
        switch: Option<Switch>,
    ) -> Option<Move> {
        self.queue.drain(..).for_each(|square| self.marks[square] = (0, 0));
        self.queue.push(from);
        let (mut next, mut goals) = (0, Vec::new());
        while let Some(&square) = self.queue.get(next) {
            let ((distance, firsts), around) = (self.marks[square], self.around(square));
            let is_passed_over = |target: usize| {
                switch == Some(Switch::GoalOncePerEnemy)
                    && goals.iter().any(|&goal| self.around(goal).contains(&target))
            };
            if goals.first().is_some_and(|&goal: &usize| self.marks[goal].0 < distance) {
                break;
            } else if around.iter().any(|&it| board[it] == enemy && !is_passed_over(it)) {
                goals.push(square);
            }
            for (place, near) in around.into_iter().enumerate().filter(|it| board[it.1] == b'.') {
                let mark = &mut self.marks[near];
                if mark.0 == 0 {
                    mark.0 = distance + 1;
                    self.queue.push(near);
                }
                if mark.0 == distance + 1 {
                    mark.1 |= if square == from { 1 << place } else { firsts };
                }
            }
            next += 1;
        }
        let goal = goals.iter().copied().min_by_key(|&goal| match switch {
            Some(Switch::GoalByFirstStep) => self.marks[goal].1.trailing_zeros() as usize,
            Some(Switch::GoalByEnemy) => {
                self.around(goal).into_iter().find(|&it| board[it] == enemy).unwrap_or(0)
            }
            _ => goal,
        })?;
        let (distance, firsts) = self.marks[goal];
        let order = if let Some(Switch::StepOrder(order)) = switch { order } else { WAYS };
        let way = order
            .into_iter()
            .find(|way| (0..4).any(|it| WAYS[it] == *way && firsts >> it & 1 == 1))?;
        Some(Move {
            way,
            goal,
            distance: distance.into(),
            goals: goals.len(),
            ways: firsts.count_ones(),
        })
    }
}
