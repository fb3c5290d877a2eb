//! Both answers without dropping a single grain, 64 cells at a time.
//!
//! With a floor, sand ends up in every cell that a grain can reach: each row is the row above
//! spread one cell each way, less the rock.
//!
//! Without one, call a cell *open* if some way down from it passes all rock. That is the same
//! spread, run upwards. A grain takes the first of down, left and right that is free, and a
//! cell that is not open fills, with all below it, before the next is tried. So the first lost
//! grain takes the first open cell at each row, and the sand at rest is all that can be reached
//! from the cells it passed over.
//!
//! ```text
//!     ~        ~ the first lost grain
//!    ~s        s a cell it passed over, which seeds the fill
//!   ~soo       o the rest of the fill
//!  ~#####
//! ```
//!
//! To count, only the columns with rock and one more each side are needed. Once sand reaches the
//! edge of those, it spreads beyond by one more cell in every row.

use super::bits::Bits;
use crate::bulk::paint_in_bulk;
use crate::cave::{Cave, SOURCE, TRIES};
use gridyard_core::geometry::Point;
use std::hint::select_unpredictable as select;

pub(crate) struct Pour {
    pub(super) rock: Bits,
    floor: i32,
}

impl Pour {
    pub(crate) fn new(cave: &Cave) -> Self {
        let xs = cave.segments.iter().flat_map(|segment| [segment.from.x, segment.to.x]);
        let (left, right) =
            xs.fold((SOURCE.x, SOURCE.x), |(low, high), x| (low.min(x), high.max(x)));
        Self::on(Bits::spanning(cave.floor(), left - 1, right + 1), cave)
    }

    /// With a bit for every grain, even beyond the rock.
    pub(crate) fn in_full(cave: &Cave) -> Self {
        Self::on(Bits::new(cave.floor()), cave)
    }

    fn on(mut rock: Bits, cave: &Cave) -> Self {
        const CHEAP_CELLS: i32 = 1 << 22;
        let (mut painted, mut previous) = (0, None);
        for area in cave.segments.iter().map(|segment| segment.area()) {
            // Paths often go up a wall and straight back down.
            if previous.replace(area) == Some(area) {
                continue;
            }
            painted += area.width + area.height;
            if painted > CHEAP_CELLS {
                paint_in_bulk(&mut rock, cave);
                break;
            }
            rock.fill(area);
        }
        rock.wall_in();
        Self { rock, floor: cave.floor() }
    }

    /// How many grains come to rest.
    pub(crate) fn grains(&self, has_floor: bool) -> u64 {
        self.pile(&if has_floor { Vec::new() } else { self.lost_path() }).1
    }

    /// The `x` of the first lost grain in each row; empty if the source is covered first.
    pub(crate) fn lost_path(&self) -> Vec<i32> {
        let mut open = self.rock.cleared();
        open.row_mut(self.floor - 1).fill(!0);
        open.spread_up(&self.rock);
        if !open.get(SOURCE) {
            return Vec::new();
        }
        let mut x = SOURCE.x;
        let fall = |y| {
            let [down, left, right] = TRIES.map(|drift| x + drift);
            let is_open = |x| open.get(Point { x, y });
            x = select(is_open(down), down, select(is_open(left), left, right));
            x
        };
        (0..self.floor).map(fall).collect()
    }

    /// The grains at rest, and their number. With no lost grain, because there is a floor or no way
    /// out, sand runs until the source is covered.
    pub(crate) fn pile(&self, lost: &[i32]) -> (Bits, u64) {
        let mut pile = self.rock.cleared();
        pile.set_if(SOURCE, lost.is_empty());
        for (step, y) in lost.windows(2).zip(1..) {
            let [down, left, right] = TRIES.map(|drift| step[0] + drift);
            pile.set_if(Point { x: down, y }, step[1] != down);
            pile.set_if(Point { x: left, y }, step[1] == right);
        }
        pile.spread_down(&self.rock);
        let within: u32 = pile.words().iter().map(|word| word.count_ones()).sum();
        // An edge has no rock, so its sand is unbroken down to the floor. Bisect for where it starts.
        let beyond = |slope: Slope| {
            let rows = (self.floor - slope.top.y) as u64;
            rows * rows.saturating_sub(1) / 2
        };
        let grains = u64::from(within) + slopes(&pile).map(beyond).iter().sum::<u64>();
        (pile, grains)
    }
}

/// The sand beyond one edge of a pile's grid, which is one cell wider in every row down to the floor.
#[derive(Clone, Copy)]
pub(crate) struct Slope {
    /// The highest of the grains that stand on the floor at the edge, or else the floor itself.
    top: Point,
    /// The way out of the grid.
    drift: i32,
}

impl Slope {
    /// `cell` must be above the floor.
    pub(crate) fn holds(self, cell: Point) -> bool {
        let out = (i64::from(cell.x) - i64::from(self.top.x)) * i64::from(self.drift);
        (1..=i64::from(cell.y) - i64::from(self.top.y)).contains(&out)
    }

    /// Its furthest grain in row `y`.
    pub(crate) fn end(self, y: i32) -> Option<Point> {
        (y > self.top.y).then(|| Point { x: self.top.x + self.drift * (y - self.top.y), y })
    }
}

pub(crate) fn slopes(pile: &Bits) -> [Slope; 2] {
    let (floor, [left, right]) = (pile.area().height, pile.edges());
    [(left, -1), (right, 1)].map(|(x, drift)| {
        let rows = (0..floor).rev().take_while(|&y| pile.get(Point { x, y })).count();
        Slope { top: Point { x, y: floor - rows as i32 }, drift }
    })
}
