//! The open states of one side of the search in `any`, and whose turn it is.
//!
//! No single measure says which state is best. So states are sorted into classes by their features,
//! and the classes take turns, as in FESS (Shoham and Schaeffer, 2020). Most turns go to the classes
//! that no other beats on both features. Within a class, two orders take turns.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// One round in this many gives a turn to every class.
const ROUNDS_PER_FULL_ROUND: usize = 16;
/// One turn of a class in this many goes by its second order.
const TURNS_PER_SECOND_ORDER: usize = 4;

/// The best come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Features {
    /// The ends that are still to be filled.
    pub(super) unpacked: u16,
    pub(super) areas: u16,
}

struct Class {
    features: Features,
    /// By rank, and then the newest first.
    queues: [BinaryHeap<(Reverse<u32>, u32)>; 2],
    turns: usize,
}

#[derive(Default)]
pub(super) struct Frontier {
    /// Sorted by their features.
    classes: Vec<Class>,
    next: usize,
    round: usize,
    /// Of the classes that had a turn in this round.
    fewest_areas: Option<u16>,
}

impl Frontier {
    pub(super) fn push(&mut self, features: Features, ranks: [u32; 2], state: u32) {
        let found = self.classes.binary_search_by_key(&features, |class| class.features);
        let at = found.unwrap_or_else(|at| {
            self.classes.insert(at, Class { features, queues: Default::default(), turns: 0 });
            at
        });
        for (queue, rank) in self.classes[at].queues.iter_mut().zip(ranks) {
            queue.push((Reverse(rank), state));
        }
    }

    /// Each state is in both queues of its class, so `is_open` must refuse it the second time.
    pub(super) fn pop(&mut self, is_open: impl Fn(u32) -> bool) -> Option<(u32, Features)> {
        while !self.classes.is_empty() {
            if self.next >= self.classes.len() {
                (self.next, self.round, self.fewest_areas) = (0, self.round + 1, None);
            }
            let class = &mut self.classes[self.next];
            let is_beaten = self.fewest_areas.is_some_and(|it| it <= class.features.areas);
            if is_beaten && !self.round.is_multiple_of(ROUNDS_PER_FULL_ROUND) {
                self.next += 1;
                continue;
            }
            class.turns += 1;
            let order = usize::from(class.turns.is_multiple_of(TURNS_PER_SECOND_ORDER));
            let mut states = std::iter::from_fn(|| class.queues[order].pop());
            if let Some((_, state)) = states.find(|&(_, state)| is_open(state)) {
                (self.next, self.fewest_areas) = (self.next + 1, Some(class.features.areas));
                return Some((state, class.features));
            }
            self.classes.remove(self.next);
        }
        None
    }

    pub(super) fn bytes(&self) -> usize {
        let queues = self.classes.iter().flat_map(|class| &class.queues);
        queues.map(|queue| queue.capacity() * size_of::<u64>()).sum()
    }
}
