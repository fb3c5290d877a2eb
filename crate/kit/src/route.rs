//! What the days share whose answer is the cost of a cheapest route.

use crate::facing::Facing;
use crate::story::Story;
use gridyard_core::geometry::Point;
use gridyard_core::words::{counted, grouped};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const UNSEEN: u32 = u32::MAX;

/// Dijkstra's search, over states that are numbered from 0.
pub struct Frontier {
    costs: Vec<u32>,
    /// A start is its own parent.
    parents: Vec<u32>,
    /// The cost is the high half, and the state the low.
    queue: BinaryHeap<Reverse<u64>>,
}

impl Frontier {
    pub fn new(states: usize) -> Self {
        Self { costs: vec![UNSEEN; states], parents: vec![0; states], queue: BinaryHeap::new() }
    }

    /// Keeps this way to `state` if it is the cheapest so far.
    #[inline]
    pub fn offer(&mut self, state: usize, cost: u32, parent: usize) {
        if cost < self.costs[state] {
            (self.costs[state], self.parents[state]) = (cost, parent as u32);
            self.queue.push(Reverse(u64::from(cost) << 32 | state as u64));
        }
    }

    /// The cheapest state that has not been taken, with its cost, which is now final.
    #[inline]
    pub fn take(&mut self) -> Option<(usize, u32)> {
        let entries = std::iter::from_fn(|| self.queue.pop());
        let mut states = entries.map(|Reverse(it)| (it as u32 as usize, (it >> 32) as u32));
        states.find(|&(state, cost)| self.costs[state] == cost)
    }

    #[inline]
    pub fn cost(&self, state: usize) -> Option<u32> {
        Some(self.costs[state]).filter(|&cost| cost != UNSEEN)
    }

    /// From a start to `state`.
    pub fn path_to(&self, state: usize) -> Vec<usize> {
        let parent = |&it: &usize| Some(self.parents[it] as usize).filter(|&parent| parent != it);
        let mut path: Vec<usize> = std::iter::successors(Some(state), parent).collect();
        path.reverse();
        path
    }

    /// The straight runs of the way to `state`.
    pub fn legs_to(&self, state: usize, cell_of: impl Fn(usize) -> Point) -> Vec<Leg> {
        let mut legs: Vec<Leg> = Vec::new();
        for pair in self.path_to(state).windows(2) {
            let (from, to, cost) = (cell_of(pair[0]), cell_of(pair[1]), self.costs[pair[1]]);
            let length = (to.x - from.x).abs() + (to.y - from.y).abs();
            let facing = Facing::ALL.into_iter().find(|it| it.advance(from, length) == to);
            let facing = facing.expect("a move is straight");
            match legs.last_mut().filter(|last| last.facing == facing) {
                Some(last) => (last.length, last.cost) = (last.length + length, cost),
                None => legs.push(Leg { from, facing, length, cost }),
            }
        }
        legs
    }
}

#[derive(Clone, Copy)]
pub struct Leg {
    pub from: Point,
    pub facing: Facing,
    pub length: i32,
    /// Of the route up to its end.
    pub cost: u32,
}

impl Leg {
    pub fn end(self) -> Point {
        self.facing.advance(self.from, self.length)
    }

    /// Tells the cost at each of its cells. `price` is that of a step straight on into one.
    pub fn cross(self, story: &mut Story, price: impl Fn(Point) -> u32) {
        let cell = |at: i32| self.facing.advance(self.from, at);
        let rest = |at: i32| (at + 1..=self.length).map(cell).map(&price).sum::<u32>();
        story.cross((1..=self.length).map(|at| (cell(at), self.cost - rest(at))));
    }

    /// Draws it as one step, with `walker` at its end.
    pub fn tell(self, story: &mut Story, walker: u8, caption: impl Fn() -> String + 'static) {
        (0..self.length)
            .for_each(|it| story.mark_side(self.facing.advance(self.from, it), self.facing));
        story.pass(self.end(), self.cost);
        story.set_total(self.cost.into());
        story.figure(self.end(), walker);
        story.end_frame(self.facing.arrow(), caption);
    }
}

/// Shows a search spreading, with one step for each cost, which is the score meanwhile.
pub struct Flood {
    /// What a cell and a cost are called.
    nouns: [&'static str; 2],
    cost: u32,
    cells: usize,
}

impl Flood {
    pub fn new(cell_noun: &'static str, cost_noun: &'static str) -> Self {
        Self { nouns: [cell_noun, cost_noun], cost: 0, cells: 0 }
    }

    /// Call once for each cell, the cheapest first.
    #[inline]
    pub fn reach(&mut self, story: &mut Story, cell: Point, cost: u32) {
        if cost != self.cost {
            self.pause(story);
        }
        (self.cost, self.cells) = (cost, self.cells + 1);
        let noun = self.nouns[1];
        story.reach(cell);
        story.remark(cell, move || {
            format!("reached with a {noun} of {} at the least", grouped(cost))
        });
    }

    /// Ends the step of the last cost.
    pub fn pause(&mut self, story: &mut Story) {
        let (cells, cost, [cell_noun, noun]) =
            (std::mem::take(&mut self.cells), self.cost, self.nouns);
        if cells > 0 {
            story.set_total(cost.into());
            story.end_frame(b'.', move || {
                let cells = counted(cells, &format!("new {cell_noun}"));
                format!(
                    "The search takes the cheapest first: a {noun} of {} reaches {cells}.",
                    grouped(cost)
                )
            });
        }
    }
}
