//! The guide that heads for one layout, in no set order: it keeps the floor open, fills the
//! layout's cells, and shortens the slides of the best matching to them.

use super::{Guide, Style};
use crate::board::WALL;
use crate::search::fess::advisers::Adviser;
use crate::search::fess::child::Child;
use crate::search::fess::hauls::{Haul, Hauler};
use crate::search::fess::score::Score;
use crate::search::floor::{Side, spread};
use crate::search::matching::Matching;
use crate::search::position::Position;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::search::fess) enum Pace {
    /// An open floor counts for most.
    Careful,
    /// Filling the layout's cells counts for most.
    Hasty,
    /// As `Careful`, but the first box that gains is moved. The layout must be that of the ends.
    Greedy,
}

pub(in crate::search::fess) struct Approach {
    is_goal: Vec<bool>,
    /// For each place, the slides to each cell of the layout.
    distances: Vec<u16>,
    matching: Matching,
    /// For each of those cells, the slides that fill the rest without the box in hand.
    others: Vec<i64>,
    pace: Pace,
}

impl Approach {
    pub(in crate::search::fess) fn new(goal: &Position, side: Side, pace: Pace) -> Self {
        let (floor, count) = (goal.floor, goal.floor.ends[0].len());
        let mut is_goal = vec![false; floor.places.len()];
        let mut distances = vec![0; count * floor.places.len()];
        for (column, place) in goal.loads().enumerate() {
            is_goal[place] = true;
            let source = [usize::from(floor.places[place].cell)];
            let slides = spread(&floor.start, &source, floor.deltas, |cell, delta| {
                floor.can_hold_box(cell.wrapping_add(delta))
                    && floor.start.tiles[side.opposite().robot_room(cell, delta)] != WALL
            });
            for (row, place) in floor.places.iter().enumerate() {
                distances[row * count + column] = slides[usize::from(place.cell)];
            }
        }
        Self { is_goal, distances, matching: Matching::new(floor, side), others: Vec::new(), pace }
    }
}

impl Guide for Approach {
    fn style(&self) -> Style {
        Style {
            // All but the first, which says only that the layout is out of reach.
            cell_features: &[1, 2, 3],
            advisers: &[Adviser::Score],
            is_weighted: false,
            starts_brief: self.pace == Pace::Greedy,
        }
    }

    fn enter(&mut self, hauler: &Hauler, _: &mut dyn Iterator<Item = Haul>) {
        self.matching.slides_by(&hauler.position, &self.distances);
    }

    fn rate(&mut self, rest: &Position, children: &mut [Child]) {
        let (floor, count) = (rest.floor, rest.floor.ends[0].len());
        self.matching.without(
            floor.place_of(children[0].haul.from),
            &self.distances,
            &mut self.others,
        );
        let astray = rest.loads().filter(|&place| !self.is_goal[place]).count() as u16;
        self.matching.work += children.len() * count / 4;
        for child in children {
            let to = floor.place_of(child.haul.to);
            let slides = Matching::with(&self.distances[to * count..][..count], &self.others);
            let astray = astray + u16::from(!self.is_goal[to]);
            let areas = child.clutter.areas;
            let [first, second] =
                if self.pace == Pace::Hasty { [astray, areas] } else { [areas, astray] };
            let features = [slides.is_none().into(), first, second, child.clutter.blocked_loops, 0];
            child.score = Score::new(features, slides.unwrap_or(u32::MAX));
        }
    }

    fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.matching.work) / 2
    }
}
