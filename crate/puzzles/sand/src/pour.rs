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

use super::bits::Bits;
use crate::cave::{Cave, SOURCE, TRIES};
use gridyard_core::geometry::Point;
use std::ops::Range;

pub(crate) struct Pour {
    pub(super) rock: Bits,
    floor: i32,
}

impl Pour {
    pub(crate) fn new(cave: &Cave) -> Self {
        const CHEAP_CELLS: u64 = 1 << 22;
        let mut rock = Bits::new(cave.floor());
        let areas = cave.segments.iter().map(|segment| segment.area());
        if areas.clone().map(|area| (area.width + area.height) as u64).sum::<u64>() < CHEAP_CELLS {
            areas.for_each(|area| rock.fill(area));
        } else {
            cave.merged_rock().into_iter().for_each(|area| rock.fill(area));
        }
        Self { rock, floor: cave.floor() }
    }

    /// How many grains come to rest.
    pub(crate) fn grains(&self, has_floor: bool) -> u64 {
        self.fill(&if has_floor { Vec::new() } else { self.lost_path() }, |_, _| {})
    }

    /// The `x` of the first lost grain in each row; empty if the source is covered first.
    pub(crate) fn lost_path(&self) -> Vec<i32> {
        let mut open = Bits::new(self.floor);
        open.row_mut(self.floor - 1).fill(!0);
        for y in (0..self.floor - 1).rev() {
            let (row, below) = open.row_and_below(y);
            spread(row, below, self.rock.row(y), self.rock.cone(y));
        }
        let mut path = Vec::with_capacity(self.floor as usize);
        let mut next = open.get(SOURCE).then_some(SOURCE.x);
        while let Some(x) = next {
            path.push(x);
            let y = path.len() as i32;
            let mut tries = TRIES.into_iter().map(|drift| x + drift);
            next = tries.find(|&x| y < self.floor && open.get(Point { x, y }));
        }
        path
    }

    /// Counts the grains at rest, and shows each row of them to `visit`. With no lost grain,
    /// because there is a floor or no way out, sand runs until the source is covered.
    pub(crate) fn fill(&self, lost: &[i32], mut visit: impl FnMut(i32, &[u64])) -> u64 {
        let mut above = vec![0; self.rock.row(0).len()];
        let mut row = above.clone();
        let mut grains = 0;
        for y in 0..self.floor {
            let (rock, cone) = (self.rock.row(y), self.rock.cone(y));
            spread(&mut row, &above, rock, cone.clone());
            let mut seed = |x: i32| {
                let (word, bit) = self.rock.column(x);
                row[word] |= bit & !rock[word];
            };
            match lost.get((y as usize).wrapping_sub(1)..y as usize + 1) {
                Some(&[from, to]) => {
                    TRIES
                        .into_iter()
                        .map(|drift| from + drift)
                        .take_while(|&x| x != to)
                        .for_each(seed);
                }
                _ if y == 0 && lost.is_empty() => seed(SOURCE.x),
                _ => {}
            }
            grains += row[cone].iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
            visit(y, &row);
            std::mem::swap(&mut above, &mut row);
        }
        grains
    }
}

/// Sets `words` of `row` to the cells that are not rock and touch a cell of `source`.
#[inline(always)]
fn spread(row: &mut [u64], source: &[u64], rock: &[u64], words: Range<usize>) {
    let neighbours = source[words.start - 1..words.end + 1].windows(3);
    for ((cell, near), rock) in row[words.clone()].iter_mut().zip(neighbours).zip(&rock[words]) {
        *cell = (near[1] | near[1] << 1 | near[0] >> 63 | near[1] >> 1 | near[2] << 63) & !rock;
    }
}
