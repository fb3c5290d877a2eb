//! A box is a *hotspot* if it stands between another box and some end.

use crate::search::fess::obstacles::Obstacles;
use crate::search::fess::routes::Routes;
use crate::search::floor::Side;
use crate::search::position::Position;

/// The table takes time by the square of this. A larger level goes without.
const MOST_PLACES: usize = 600;

#[derive(Clone)]
pub(in crate::search::fess) struct Hotspots {
    words: usize,
    /// For each place, the key of the places that a box there hinders, and of those that hinder it.
    hindered: Vec<u64>,
    hinderers: Vec<u64>,
    /// Of all boxes but one: the key of those that hinder none of the others, and how many do.
    harmless: Vec<u64>,
    count: u16,
}

impl Hotspots {
    pub(in crate::search::fess) fn new(obstacles: &mut Obstacles, side: Side) -> Self {
        let floor = obstacles.floor;
        let words = if floor.places.len() <= MOST_PLACES { floor.words() } else { 0 };
        let mut hindered = vec![0; floor.places.len() * words];
        let mut hinderers = hindered.clone();
        let cells = floor.places.iter().map(|place| usize::from(place.cell)).enumerate();
        let off_ends = Vec::from_iter(cells.filter(|it| words > 0 && !floor.is_end(side, it.1)));
        obstacles.set_boxes(std::iter::empty());
        let unhindered = Routes::to_ends(obstacles, side).sources;
        for &(blocker, cell) in &off_ends {
            obstacles.set_boxes(std::iter::once(cell));
            let left = Routes::to_ends(obstacles, side).sources;
            for &(place, _) in off_ends.iter().filter(|it| it.0 != blocker) {
                let is_hindered = u64::from(left[place] != unhindered[place]);
                hindered[blocker * words + place / 64] |= is_hindered << (place % 64);
                hinderers[place * words + blocker / 64] |= is_hindered << (blocker % 64);
            }
        }
        Self { words, hindered, hinderers, harmless: vec![0; words], count: 0 }
    }

    /// Takes note of all boxes but one.
    pub(super) fn set_rest(&mut self, rest: &Position) {
        self.harmless.fill(0);
        self.count = 0;
        for place in rest.loads().filter(|_| self.words > 0) {
            let is_hot = self.shared(&self.hindered, place, rest.key()) > 0;
            self.count += u16::from(is_hot);
            self.harmless[place / 64] |= u64::from(!is_hot) << (place % 64);
        }
    }

    /// How many there are, with the last box on `place`.
    #[inline]
    pub(super) fn with(&self, rest: &Position, place: usize) -> u16 {
        self.count
            + self.shared(&self.hindered, place, rest.key()).min(1)
            + self.shared(&self.hinderers, place, &self.harmless)
    }

    #[inline(always)]
    fn shared(&self, table: &[u64], place: usize, key: &[u64]) -> u16 {
        let mut count = 0;
        for at in 0..self.words {
            count += (table[place * self.words + at] & key[at]).count_ones() as u16;
        }
        count
    }
}
