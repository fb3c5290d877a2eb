//! Any win of a classic level with one box for each target, by feature-space search: "The FESS
//! algorithm" (Shoham and Schaeffer, 2020).
//!
//! One *attempt* grows a tree of hauls from the start or from the win, led by one guide. An attempt
//! that suits a level tends to win it at once, and one that does not may never. So several kinds
//! take turns, in rounds that get longer:
//!
//! - **Pack**: find a packing order by unpacking from the far end, and follow it. Each round's order
//!   is found with another taste.
//! - **Approach**: scatter the boxes from the far end, and head for the loosest position so far.
//!
//! Each is tried forwards, and then backwards, with the start in the place of the targets. The two
//! scattering trees are kept, and an attempt wins as soon as it meets the one of the far end.
//!
//! Before all that, one short attempt *delivers* box after box straight to the targets. It wins on an
//! open floor, where a position has too many hauls to weigh them all.

mod advisers;
mod agenda;
mod child;
mod children;
mod deadlocks;
mod grower;
mod guides;
mod hauls;
mod obstacles;
mod routes;
mod score;
#[cfg(test)]
mod tests;
mod tree;

use super::floor::{Floor, Side};
use super::meter::{Meter, Spent};
use super::position::Position;
use crate::board::Move;
use crate::route;
use grower::{Grower, Limits, Outcome};
use guides::{Approach, Guide, Hotspots, Pace, Pack, Plan, Scatter, Taste, Unpack};
use std::ops::ControlFlow;
use tree::Tree;

/// The work of a forward attempt in the first round: a twentieth of a second or so.
const FIRST_WORK: u64 = 12_000_000;
/// For each scattering tree, and for the tree of one attempt. A queue that grows needs as much
/// again for a moment, and the deadlocks take up to 40 MiB.
const MOST_KEPT_BYTES: usize = 48 << 20;
const MOST_ATTEMPT_BYTES: usize = 96 << 20;

/// The search ends with a win, with the proof that there is none, or at a limit.
type Ending = Result<Option<Vec<Move>>, Spent>;

/// `None` proves that nothing wins.
pub(super) fn find(floor: &Floor, meter: &mut Meter) -> Ending {
    let mut attempts = Attempts::new(floor, meter);
    if let ControlFlow::Break(ending) = attempts.deliver(Side::Forward, delivery_work(floor)) {
        return ending;
    }
    let (mut number, mut work) = (0, FIRST_WORK);
    loop {
        if let ControlFlow::Break(ending) = attempts.round(number, work) {
            return ending;
        }
        (number, work) = (number + 1, work.saturating_add(work / 2));
    }
}

/// Several times what it takes to haul each box once.
fn delivery_work(floor: &Floor) -> u64 {
    let (boxes, places) = (floor.ends[0].len() as u64, floor.places.len() as u64);
    boxes * (boxes + 100) * (boxes + places) * 4
}

struct Attempts<'a, 'm, 'e> {
    floor: &'a Floor,
    grower: Grower<'a>,
    meter: &'a mut Meter<'m, 'e>,
    /// These two go by side.
    scattered: [Tree; 2],
    hotspots: [Option<Hotspots>; 2],
}

impl<'a, 'm, 'e> Attempts<'a, 'm, 'e> {
    fn new(floor: &'a Floor, meter: &'a mut Meter<'m, 'e>) -> Self {
        let mut grower = Grower::new(floor);
        let scattered = [Side::Forward, Side::Backward].map(|side| grower.plant(side));
        Self { floor, grower, meter, scattered, hotspots: [None, None] }
    }

    fn round(&mut self, number: usize, work: u64) -> ControlFlow<Ending> {
        // Levels are made to be played forwards, and more of them are won that way.
        for (side, work) in [(Side::Forward, work), (Side::Backward, work / 2)] {
            self.pack(side, number, work)?;
            self.scatter(side.opposite(), work / 2)?;
            self.approach(side, number, work)?;
        }
        ControlFlow::Continue(())
    }

    fn deliver(&mut self, side: Side, work: u64) -> ControlFlow<Ending> {
        self.grower.hauler.position.show(&Position::key_of_ends(self.floor, side));
        let mut guide = Approach::new(&self.grower.hauler.position, side, Pace::Greedy);
        self.attempt(side, &mut guide, work)
    }

    fn pack(&mut self, side: Side, round: usize, work: u64) -> ControlFlow<Ending> {
        let plan = match self.plan(side, Taste::of_round(round), work / 2) {
            Ok(plan) => plan,
            Err(spent) => return ControlFlow::Break(Err(spent)),
        };
        let obstacles = &mut self.grower.hauler.obstacles;
        let hotspots =
            self.hotspots[side as usize].get_or_insert_with(|| Hotspots::new(obstacles, side));
        let mut guide = Pack::new(plan, hotspots.clone(), obstacles, side);
        self.attempt(side, &mut guide, work)?;
        guide.is_hasty = true;
        self.attempt(side, &mut guide, work / 2)
    }

    /// An unpacking that gets stuck still orders the boxes that it took off.
    fn plan(&mut self, side: Side, taste: Taste, work: u64) -> Result<Plan, Spent> {
        let (mut tree, nothing) = (self.grower.plant(side.opposite()), Tree::new(self.floor, side));
        let mut guide = Unpack::new(self.floor, side.opposite(), taste);
        let limits = Limits { work, bytes: MOST_ATTEMPT_BYTES };
        let last = match self.grower.grow(&mut tree, &mut guide, &nothing, limits, self.meter)? {
            Outcome::Reached(node) => node,
            _ => tree.best(),
        };
        Ok(Plan::new(self.floor, &tree, last))
    }

    fn scatter(&mut self, side: Side, work: u64) -> ControlFlow<Ending> {
        let mut tree =
            std::mem::replace(&mut self.scattered[side as usize], Tree::new(self.floor, side));
        self.grow(
            &mut tree,
            &mut Scatter::new(self.floor, side),
            Limits { work, bytes: MOST_KEPT_BYTES },
        )?;
        self.scattered[side as usize] = tree;
        ControlFlow::Continue(())
    }

    fn approach(&mut self, side: Side, round: usize, work: u64) -> ControlFlow<Ending> {
        let pace = [Pace::Careful, Pace::Hasty][round % 2];
        let far = &self.scattered[side.opposite() as usize];
        self.grower.hauler.position.show(far.key(far.best()));
        let mut guide = Approach::new(&self.grower.hauler.position, side, pace);
        self.attempt(side, &mut guide, work)
    }

    fn attempt(&mut self, side: Side, guide: &mut dyn Guide, work: u64) -> ControlFlow<Ending> {
        let mut tree = self.grower.plant(side);
        self.grow(&mut tree, guide, Limits { work, bytes: MOST_ATTEMPT_BYTES })
    }

    /// Grows a tree towards the scattering tree of the far end. `guide` must keep every haul.
    fn grow(
        &mut self,
        tree: &mut Tree,
        guide: &mut dyn Guide,
        limits: Limits,
    ) -> ControlFlow<Ending> {
        let far = &self.scattered[tree.side.opposite() as usize];
        ControlFlow::Break(match self.grower.grow(tree, guide, far, limits, self.meter) {
            Ok(Outcome::Paused | Outcome::Reached(_)) => return ControlFlow::Continue(()),
            Ok(Outcome::Met(own, other)) => {
                let hauler = &mut self.grower.hauler;
                let mut halves = [tree.pushes(own, hauler), far.pushes(other, hauler)];
                halves.rotate_left(tree.side as usize);
                Ok(Some(route::with_walks(&self.floor.start, halves.into_iter().flatten())))
            }
            Ok(Outcome::Exhausted) => Ok(None),
            Err(spent) => Err(spent),
        })
    }
}
