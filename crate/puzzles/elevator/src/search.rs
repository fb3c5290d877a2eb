//! The fewest rides, by A* over censuses. No ride is ruled out unless it fries a chip.
//!
//! **The bound** is the number of rides with radiation ignored. Every ride crosses exactly one
//! ceiling, so bounds for each ceiling add up. Take one with `n > 0` items beneath it. A ride
//! up takes at most two items across and a ride down brings at least one back, so `u` rides up
//! and `d` down need `2u - d >= n`. The car ends above, with the last item.
//!
//! - With the car beneath, `u = d + 1`, so `u >= max(1, n - 1)`: at least `max(1, 2n - 3)` rides.
//! - With the car above, `u = d`, so `u >= n`: at least `2n` rides.
//!
//! No legal plan does better, so the bound is admissible. Each term is also the exact distance
//! in a game with only that ceiling, so one ride lowers the sum by at most one. That makes it
//! consistent: the first time a state leaves the queue, its cost is final.
//!
//! Very many states tie on the bound. Those whose chips are nearest their generators go first,
//! since they have the most rides open to them.

use super::census::{Census, Packed, Pick};
use super::rides::Ride;
use crate::building::Building;
use crate::dive;
use gridyard_core::answer::Answer;
use gridyard_core::search::{Effort, Search};
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

/// What a ride takes.
type Load = (Pick, Option<Pick>);

struct Node {
    key: Packed,
    parent: u32,
    rides: u16,
    /// The ride from the parent; a lone item has `u8::MAX` beside it.
    picks: [u8; 2],
}

/// The answer to a part, which needs no names for what each ride takes.
pub(crate) fn answer(start: &Building, part: u8, effort: &mut Effort) -> Answer {
    let mut census = start.census();
    start.extra_pairs(part).iter().for_each(|_| census.add(0, 1));
    dive::fewest_rides(census, start.floors, effort).map_or_else(
        || fewest_rides(&start.for_part(part), effort).answer(),
        |rides| Ok(rides.into()),
    )
}

pub(crate) fn fewest_rides(start: &Building, effort: &mut Effort) -> Search<Ride> {
    if let Some(frying) = start.describe_frying("fries") {
        return Search::Impossible(format!("the start is unsafe: {frying}."));
    }
    if start.is_finished() {
        return Search::Solved(Vec::new());
    }
    if !start.items.contains(&start.car) {
        return Search::Impossible(
            "the elevator cannot leave floor 1, which has nothing to carry.".into(),
        );
    }
    let mut frontier = Frontier::new(start.floors);
    frontier.offer(&start.census(), start.car, 0, 0, (Pick(0), None));
    while let Some((index, left)) = frontier.pop() {
        if left == 0 {
            return Search::Solved(frontier.rides_to(index, start));
        }
        let known = frontier.nodes.len();
        frontier.expand(index);
        if !(known..frontier.nodes.len()).all(|states| effort.affords(states + 1)) {
            return Search::GaveUp(known);
        }
    }
    Search::Impossible("every way to the top fries a chip.".into())
}

/// The bound, and how far all chips are from their generators.
fn estimate(census: &Census, car: u8, floors: u8) -> (u32, u32) {
    let distance =
        |(place, count): (u8, u8)| u32::from(count) * u32::from((place / 8).abs_diff(place % 8));
    let (beneath, spread) = (census.items_beneath(), census.entries().map(distance).sum());
    let crossings = |ceiling: u8| match u32::from(beneath[usize::from(ceiling)]) {
        items if car > ceiling => 2 * items,
        items @ 0..=1 => items,
        items => 2 * items - 3,
    };
    ((0..floors - 1).map(crossings).sum(), spread)
}

struct Frontier {
    floors: u8,
    nodes: Vec<Node>,
    index: HashTable<u32>,
    /// From the top: 12 bits of rides in all, 9 of spread and 11 of rides left, each inverted so
    /// that the least comes first, then the node.
    queue: BinaryHeap<u64>,
}

impl Frontier {
    fn new(floors: u8) -> Self {
        const USUAL: usize = 1 << 10;
        let (nodes, queue) = (Vec::with_capacity(USUAL), BinaryHeap::with_capacity(USUAL));
        Self { floors, nodes, index: HashTable::with_capacity(USUAL), queue }
    }

    /// The best node, and its bound.
    fn pop(&mut self) -> Option<(usize, u32)> {
        loop {
            let entry = self.queue.pop()?;
            let (rank, index) = (!(entry >> 32) as u32, entry as u32 as usize);
            let (total, left) = (rank >> 20, rank & 0x7ff);
            // A node is queued again when a shorter way to it turns up.
            if total - left == u32::from(self.nodes[index].rides) {
                return Some((index, left));
            }
        }
    }

    fn expand(&mut self, parent: usize) {
        let mut census = Census::unpack(self.nodes[parent].key);
        let (from, rides, floors) = (census.car, self.nodes[parent].rides + 1, self.floors);
        for to in [from.wrapping_sub(1), from + 1].into_iter().filter(|&to| to < floors) {
            for first in census.picks(Pick(0)) {
                census.carry(first, from, to);
                self.offer(&census, to, parent, rides, (first, None));
                for second in census.picks(first) {
                    census.carry(second, from, to);
                    self.offer(&census, to, parent, rides, (first, Some(second)));
                    census.carry(second, to, from);
                }
                census.carry(first, to, from);
            }
        }
    }

    fn offer(&mut self, census: &Census, car: u8, parent: usize, rides: u16, load: Load) {
        if census.frying().is_some() {
            return;
        }
        let key = census.pack(car);
        let picks = [load.0.0, load.1.map_or(u8::MAX, |pick| pick.0)];
        let node = Node { key, parent: parent as u32, rides, picks };
        let nodes = &mut self.nodes;
        let is_same = |&index: &u32| nodes[index as usize].key == key;
        let index =
            match self.index.entry(hash(key), is_same, |&index| hash(nodes[index as usize].key)) {
                Entry::Occupied(known) if nodes[*known.get() as usize].rides <= rides => return,
                Entry::Occupied(known) => {
                    nodes[*known.get() as usize] = node;
                    *known.get()
                }
                Entry::Vacant(slot) => {
                    // Doubling would leave as much again behind, and wasm never gives memory back.
                    if nodes.len() == 1 << 18 {
                        nodes.reserve_exact(Effort::BUDGET);
                    }
                    nodes.push(node);
                    *slot.insert(nodes.len() as u32 - 1).get()
                }
            };
        let (left, spread) = estimate(census, car, self.floors);
        let rank = (u32::from(rides) + left) << 20 | spread << 11 | left;
        self.queue.push(u64::from(!rank) << 32 | u64::from(index));
    }

    /// Gives the names back: any pair in the right place will do for a pick.
    fn rides_to(&self, goal: usize, start: &Building) -> Vec<Ride> {
        let parent = |&index: &usize| (index > 0).then(|| self.nodes[index].parent as usize);
        let path: Vec<usize> = std::iter::successors(Some(goal), parent).collect();
        let mut building = start.clone();
        let ride = |&index: &usize| {
            let node = &self.nodes[index];
            let (from, to) = (building.car, Census::car_in(node.key));
            let picks = node.picks.into_iter().filter(|&pick| pick != u8::MAX).map(Pick);
            let mut load = picks.map(|pick| {
                let is_match = |&item: &usize| {
                    [building.items[item], building.items[item ^ 1]] == [from, pick.partner_floor()]
                };
                let mut items = (usize::from(pick.is_chip())..building.items.len()).step_by(2);
                let item = items.find(is_match).expect("the census has this pick");
                building.items[item] = to;
                item
            });
            let ride = Ride::new(to > from, load.next().expect("a ride has a load"), load.next());
            building.car = to;
            ride
        };
        path.iter().rev().skip(1).map(ride).collect()
    }
}

fn hash([low, high]: Packed) -> u64 {
    FxBuildHasher.hash_one((low, high))
}
