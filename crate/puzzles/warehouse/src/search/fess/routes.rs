//! Where a single box can be hauled among obstacles that never move, from many sources at once.

use super::hauls::step;
use super::obstacles::{Obstacles, Sides, each_side};
use crate::search::floor::Side;

/// A set of sources. Past 64 they share bits, which can hide a loss but cannot invent one.
pub(super) type Sources = u64;

pub(super) fn source(number: usize) -> Sources {
    1 << (number % 64)
}

pub(super) struct Routes {
    /// For each place, the sources from which a box can get there.
    pub(super) sources: Vec<Sources>,
    /// For each place, the sides on which the robot may then be.
    pub(super) sides: Vec<Sides>,
}

impl Routes {
    /// Sources that are under an obstacle are left out.
    pub(super) fn new(obstacles: &mut Obstacles, side: Side, sources: &[u16]) -> Self {
        let floor = obstacles.floor;
        let cell_of = |place: usize| usize::from(floor.places[place].cell);
        let count = floor.places.len();
        let mut joined = vec![None; count];
        let (mut by_side, mut is_queued) = (vec![[0; 4]; count], vec![false; count]);
        let mut queue = Vec::new();
        for (number, cell) in sources.iter().map(|&cell| usize::from(cell)).enumerate() {
            if obstacles.is_free(cell) {
                let place = usize::from(floor.place_at[0][cell]);
                by_side[place] = [source(number); 4];
                queue.push(place);
            }
        }
        let mut done = 0;
        while let Some(&place) = queue.get(done) {
            is_queued[place] = false;
            for stand in 0..4 {
                let (arriving, cell) = (by_side[place][stand], cell_of(place));
                if !obstacles.is_free(obstacles.beside(cell, stand)) {
                    continue;
                }
                let Some(to) = step(obstacles, side, cell, stand) else { continue };
                let next = usize::from(floor.place_at[0][to]);
                if arriving & !by_side[next][stand] != 0 {
                    let joined = joined[next].get_or_insert_with(|| obstacles.around(to).joined);
                    each_side(joined[stand]).for_each(|other| by_side[next][other] |= arriving);
                    if !std::mem::replace(&mut is_queued[next], true) {
                        queue.push(next);
                    }
                }
            }
            done += 1;
        }
        obstacles.work += 8 * done + count;
        let (mut sources, mut sides) = (vec![0; count], vec![0; count]);
        for (place, by_side) in by_side.iter().enumerate() {
            for (stand, arriving) in by_side.iter().enumerate() {
                sources[place] |= arriving;
                sides[place] |= u8::from(*arriving != 0) << stand;
            }
        }
        Self { sources, sides }
    }

    /// For each place, the ends of `side` to which a box there can be hauled.
    pub(super) fn to_ends(obstacles: &mut Obstacles, side: Side) -> Self {
        let floor = obstacles.floor;
        Self::new(obstacles, side.opposite(), &floor.ends[side as usize])
    }
}

/// Whether each box can have a source of its own from its `choices`, by Kuhn's method. No sources
/// may share a bit.
pub(super) fn can_match(choices: &[Sources]) -> bool {
    struct Matcher<'a> {
        choices: &'a [Sources],
        owners: [u8; 64],
        taken: Sources,
        tried: Sources,
    }
    impl Matcher<'_> {
        fn seat(&mut self, one: usize) -> bool {
            let vacant = self.choices[one] & !self.taken;
            let seat = loop {
                let left = if vacant == 0 { self.choices[one] & !self.tried } else { vacant };
                if left == 0 {
                    return false;
                }
                let seat = left.trailing_zeros() as usize;
                self.tried |= 1 << seat;
                if vacant != 0 || self.seat(self.owners[seat].into()) {
                    break seat;
                }
            };
            (self.owners[seat], self.taken) = (one as u8, self.taken | 1 << seat);
            true
        }
    }
    let mut matcher = Matcher { choices, owners: [0; 64], taken: 0, tried: 0 };
    (0..choices.len()).all(|one| {
        matcher.tried = 0;
        matcher.seat(one)
    })
}
