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
        self.slides_by(position, &position.floor.distances[self.side as usize])
    }

    /// The same for other ends. `table` has a row for each place, and must always be the same.
    pub(super) fn slides_by(&mut self, position: &Position, table: &[u16]) -> u16 {
        let width = position.floor.ends[self.side as usize].len();
        let row_of = |place: usize| &table[place * width..][..width];
        let has = |key: &[u64], place: usize| key[place / 64] >> (place % 64) & 1 == 1;
        for owner in self.owners.iter_mut().filter(|it| **it != NONE) {
            *owner = if has(position.key(), *owner) { *owner } else { NONE };
        }
        for place in position.loads() {
            if !has(&self.key, place) {
                self.add(row_of, place);
            }
        }
        self.key.iter_mut().zip(position.key()).for_each(|(old, new)| *old = *new);
        let costs = self.owners.iter().enumerate();
        let total = costs.map(|(column, &it)| cost(row_of(it), column));
        match total.sum::<i64>() {
            UNREACHABLE.. => FAR,
            total => total.min(i64::from(FAR - 1)) as u16,
        }
    }

    /// For each end, sets the fewest slides that fill all the others without the box on `place`.
    /// The last layout must have had that box, and one for each end.
    pub(super) fn without(&mut self, place: usize, table: &[u16], others: &mut Vec<i64>) {
        let Self { owners, prices, slack, unvisited, .. } = self;
        let width = owners.len();
        let cost =
            |owner: usize, column: usize| cost(&table[owners[owner] * width..][..width], column);
        let mut column = owners.iter().position(|&it| it == place).expect("the box was matched");
        let total: i64 = (0..width).map(|it| cost(it, it)).sum();
        // Dijkstra again: a bare end passes to another when that one's box takes it over.
        slack.fill(i64::MAX);
        slack[column] = total - cost(column, column) + prices[column];
        unvisited.clear();
        unvisited.extend((0..width).filter(|&it| it != column));
        others.clear();
        others.extend((0..width).map(|it| prices[it] - cost(it, it)));
        while !unvisited.is_empty() {
            let (base, mut nearest, mut least) = (slack[column] - prices[column], 0, i64::MAX);
            for (at, &other) in unvisited.iter().enumerate() {
                slack[other] = slack[other].min(base + cost(other, column) + others[other]);
                if slack[other] < least {
                    (nearest, least) = (at, slack[other]);
                }
            }
            column = unvisited.swap_remove(nearest);
        }
        (0..width).for_each(|it| others[it] = slack[it] - prices[it]);
        self.work += width * width;
    }

    /// The fewest slides with one more box, given its row and what [`Self::without`] set.
    #[inline]
    pub(super) fn with(row: &[u16], others: &[i64]) -> Option<u32> {
        let mut least = UNREACHABLE;
        for (column, &others) in others.iter().enumerate() {
            least = least.min(others + cost(row, column));
        }
        (least < UNREACHABLE).then_some(least as u32)
    }

    /// Finds the cheapest path of takeovers from a new box to a free column, as Dijkstra would.
    fn add<'a>(&mut self, row_of: impl Fn(usize) -> &'a [u16], new: usize) {
        let Self { owners, prices, slack, via, unvisited, .. } = self;
        let mut left = owners.len();
        unvisited.clear();
        unvisited.extend(0..left);
        slack.fill(i64::MAX);
        let (mut row, mut column, mut base) = (row_of(new), NONE, 0);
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
            row = row_of(owners[column]);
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
