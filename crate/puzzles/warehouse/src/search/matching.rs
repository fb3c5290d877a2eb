//! The fewest slides that give each end a box of its own, by the Hungarian method.
//!
//! The layouts that a search asks about in turn differ in a box or two. So the last matching is
//! kept, and only the boxes that moved are matched again, in O(n²) each.

use super::floor::{FAR, Floor, Side};
use super::position::Position;

const NONE: usize = usize::MAX;

pub(super) struct Matching {
    side: Side,
    key: Vec<u64>,
    /// For each column, which is an end or a spare box's lack of one: the place of its box.
    owners: Vec<usize>,
    /// The dual value of each column. That of a row follows from the column that it owns.
    prices: Vec<i64>,
    slack: Vec<i64>,
    /// The column whose box takes this one over, on the cheapest path so far.
    via: Vec<usize>,
    unvisited: Vec<usize>,
    /// Columns looked at since the owner last took this count.
    pub(super) work: usize,
}

impl Matching {
    /// The floor must have boxes alone, and at least as many as targets.
    pub(super) fn new(floor: &Floor, side: Side) -> Self {
        let count = floor.ends[1].len();
        let (owners, prices) = (vec![NONE; count], vec![0; count]);
        let (slack, via, key) = (prices.clone(), owners.clone(), vec![0; floor.words()]);
        Self { side, key, owners, prices, slack, via, unvisited: Vec::new(), work: 0 }
    }

    /// `FAR` if no matching gives every end a box that can get there.
    pub(super) fn slides(&mut self, position: &Position) -> u16 {
        let has = |key: &[u64], place: usize| key[place / 64] >> (place % 64) & 1 == 1;
        for owner in self.owners.iter_mut().filter(|it| **it != NONE) {
            *owner = if has(position.key(), *owner) { *owner } else { NONE };
        }
        for place in position.loads() {
            if !has(&self.key, place) {
                self.add(position.floor, place);
            }
        }
        self.key.iter_mut().zip(position.key()).for_each(|(old, new)| *old = *new);
        let costs = self.owners.iter().enumerate();
        let total =
            costs.map(|(column, &it)| cost(position.floor.distances(self.side, it), column));
        match total.sum::<i64>() {
            UNREACHABLE.. => FAR,
            total => total.min(i64::from(FAR - 1)) as u16,
        }
    }

    /// Finds the cheapest path of takeovers from a new box to a free column, as Dijkstra would.
    fn add(&mut self, floor: &Floor, new: usize) {
        let Self { side, owners, prices, slack, via, unvisited, .. } = self;
        let mut left = owners.len();
        unvisited.clear();
        unvisited.extend(0..left);
        slack.fill(i64::MAX);
        let (mut row, mut column, mut base) = (floor.distances(*side, new), NONE, 0);
        loop {
            let (mut nearest, mut least) = (0, i64::MAX);
            for (at, &other) in unvisited[..left].iter().enumerate() {
                let through = base + cost(row, other) - prices[other];
                if through < slack[other] {
                    (slack[other], via[other]) = (through, column);
                }
                // In a tie, a free column ends the path soonest.
                let rank = 2 * slack[other] + i64::from(owners[other] != NONE);
                if rank < least {
                    (nearest, least) = (at, rank);
                }
            }
            self.work += left;
            column = unvisited[nearest];
            left -= 1;
            unvisited.swap(nearest, left);
            if owners[column] == NONE {
                break;
            }
            row = floor.distances(*side, owners[column]);
            base = slack[column] - cost(row, column) + prices[column];
        }
        for &visited in &unvisited[left..] {
            prices[visited] += slack[visited] - slack[column];
        }
        while column != NONE {
            owners[column] = if via[column] == NONE { new } else { owners[via[column]] };
            column = via[column];
        }
    }
}

/// More than any real total: 512 boxes that each cross 4,096 cells.
const UNREACHABLE: i64 = 1 << 22;

#[inline(always)]
fn cost(distances: &[u16], column: usize) -> i64 {
    match distances.get(column) {
        Some(&FAR) => UNREACHABLE,
        Some(&slides) => slides.into(),
        None => 0,
    }
}
