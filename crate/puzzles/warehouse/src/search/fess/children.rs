//! The hauls of one position, each with the guide's score.

use super::child::Child;
use super::guides::Guide;
use super::hauls::Hauler;
use super::obstacles::{Obstacles, Sides};
use super::routes::Routes;
use super::score::Score;
use super::tree::Node;
use crate::search::corral::Corrals;
use crate::search::floor::{Floor, Side};
use crate::search::frozen::FrozenBoxes;
use crate::search::layouts::hash;
use crate::search::position::Shift;

pub(super) struct Children {
    pub(super) list: Vec<Child>,
    frozen: FrozenBoxes,
    corrals: Corrals,
    /// For each place, a hash of the ends on both sides that it is joined to. A box that can come
    /// back to a place has not changed this, and one that cannot nearly always has.
    prospects: Vec<u64>,
    shifts: Vec<Shift>,
}

impl Children {
    pub(super) fn new(floor: &Floor) -> Self {
        let obstacles = &mut Obstacles::new(floor);
        let [ahead, behind] =
            [Side::Forward, Side::Backward].map(|it| Routes::to_ends(obstacles, it).sources);
        Self {
            list: Vec::new(),
            frozen: FrozenBoxes::new(floor),
            corrals: Corrals::new(floor),
            prospects: ahead
                .into_iter()
                .zip(behind)
                .map(|(one, other)| hash(&[one, other]))
                .collect(),
            shifts: Vec::new(),
        }
    }

    /// The hauler must show `node`. Returns the score of that position itself.
    ///
    /// A list that `is_brief` leaves out the boxes on ends, and stops at the first box with a haul
    /// that improves the features.
    pub(super) fn find(
        &mut self,
        hauler: &mut Hauler,
        side: Side,
        node: &Node,
        live: &[Sides],
        guide: &mut dyn Guide,
        is_brief: bool,
    ) -> Score {
        let Self { list, frozen, corrals, prospects, shifts } = self;
        let floor = hauler.position.floor;
        hauler.list_first_steps(side, shifts);
        if side == Side::Forward {
            corrals.narrow(&hauler.position, &hauler.walk, shifts);
        }
        shifts.dedup_by_key(|it| floor.beside(it.from, it.way));
        list.clear();
        let mut score = node.score;
        for from in shifts.iter().map(|shift| floor.beside(shift.from, shift.way)) {
            // The parent has listed every haul of the box that it moved.
            if from == usize::from(node.haul.to) || is_brief && floor.is_end(side, from) {
                continue;
            }
            hauler.take_in_hand(side, from, live);
            let (first, stay) = (list.len(), hauler.arrivals[0]);
            let is_door = hauler.obstacles.clutter.areas < stay.clutter.areas;
            let prospect = |cell: u16| prospects[floor.place_of(cell)];
            for (at, arrival) in hauler.arrivals.iter().enumerate() {
                let to = arrival.haul.to;
                if at == 0
                    || side == Side::Backward
                    || !frozen.would_freeze_astray(&mut hauler.position, to.into())
                {
                    let is_reversible = prospect(to) == prospect(stay.haul.to);
                    let opens_a_door = is_door && (is_reversible || side == Side::Backward);
                    list.push(Child::new(arrival, is_reversible, opens_a_door));
                }
            }
            guide.rate(&hauler.position, &mut list[first..]);
            score = list.swap_remove(first).score;
            hauler.put_back();
            if is_brief && list[first..].iter().any(|child| child.score.beats_in_features(score)) {
                break;
            }
        }
        guide.narrow(score, list);
        hauler.obstacles.work += 12 * list.len();
        score
    }
}
