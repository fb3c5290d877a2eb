//! Any win of a level that `fess` cannot take: one with chains, containers or boxes to spare. It is
//! best-first search over pushes, and over pulls where a win has one layout.
//!
//! Walks cost nothing here, so two states are the same if the robot can walk from one to the other.
//! A state's cost is how often the robot has turned to another load, less the times that it gained
//! by it. A layout's notes are its guide and its number of areas.

use super::areas::{Areas, keeps_areas};
use super::estimate::Estimator;
use super::floor::{FAR, Floor, Side};
use super::frontier::{Features, Frontier};
use super::graph::{Graph, NONE, State};
use super::meter::{Meter, Spent};
use super::position::{Position, Shift};
use crate::board::{FLOOR, Move};

/// The forward side does this many times the work of the backward one.
const FORWARD_SHARE: u64 = 4;
const STATES_BETWEEN_WEIGHINGS: usize = 1 << 8;

/// `None` proves that nothing wins.
pub(super) fn find(floor: &Floor, meter: &mut Meter) -> Result<Option<Vec<Move>>, Spent> {
    let mut search = BestFirst {
        graph: Graph::new(floor),
        position: Position::new(floor),
        estimator: Estimator::with_matchings(floor, true),
        frontiers: Default::default(),
        areas: Areas::default(),
        walk: Vec::new(),
        shifts: Vec::new(),
        parent_key: Vec::new(),
        work: 0,
    };
    let meeting = search.run(meter)?;
    Ok(meeting.map(|(one, other)| search.graph.moves(floor, one, other)))
}

struct BestFirst<'a> {
    graph: Graph,
    position: Position<'a>,
    estimator: Estimator<'a>,
    frontiers: [Frontier; 2],
    areas: Areas,
    walk: Vec<u16>,
    shifts: Vec<Shift>,
    parent_key: Vec<u64>,
    work: usize,
}

/// The two states through which a win passes.
type Meeting = (u32, u32);

impl BestFirst<'_> {
    fn run(&mut self, meter: &mut Meter) -> Result<Option<Meeting>, Spent> {
        let (floor, best) = (self.position.floor, Features { unpacked: 0, areas: 0 });
        self.visit(State::first(Side::Forward, floor), best, false);
        if floor.is_exact {
            self.position.show(&Position::key_of_ends(floor, Side::Forward));
            self.visit(State::first(Side::Backward, floor), best, false);
        }
        let (mut spent, mut queued) = ([0; 2], 0);
        loop {
            let side = usize::from(floor.is_exact && FORWARD_SHARE * spent[1] < spent[0]);
            let is_open = |number| !self.graph.state(number).is_closed();
            let Some((number, features)) = self.frontiers[side].pop(is_open) else {
                return Ok(None);
            };
            if meter.states().is_multiple_of(STATES_BETWEEN_WEIGHINGS) {
                queued = self.frontiers.iter().map(Frontier::bytes).sum();
            }
            meter.count_state(self.graph.bytes() + queued)?;
            if let Some(meeting) = self.expand(number, features) {
                return Ok(Some(meeting));
            }
            let work = std::mem::take(&mut self.work) + self.estimator.take_work();
            spent[side] += work as u64;
            meter.add_work(work);
        }
    }

    fn expand(&mut self, number: u32, features: Features) -> Option<Meeting> {
        let state = *self.graph.state(number);
        let side = state.side();
        self.parent_key.clear();
        self.parent_key.extend_from_slice(self.graph.layouts.key(state.layout));
        self.position.show(&self.parent_key);
        self.position.walk(state.robot(), &mut self.walk);
        self.work += self.walk.len();
        let was_expanded = self.graph.close_where(state.layout, |other| {
            other.side() == side && other.walk(&self.walk).is_some()
        });
        if was_expanded {
            return None;
        }
        self.position.list_shifts(side, &self.walk, &mut self.shifts);
        let floor = self.position.floor;
        for at in 0..self.shifts.len() {
            let shift = self.shifts[at];
            let Some(robot) = self.position.apply(shift) else { continue };
            let load = floor.beside(shift.from, shift.way);
            let is_choice = load != floor.beside(state.robot, state.way) && self.shifts.len() > 1;
            let cost = state.cost + u32::from(is_choice);
            let child = State::new(side, number, cost, robot, shift.way);
            let meeting = self.visit(child, features, keeps_areas(&self.position, shift, robot));
            if meeting.is_some() {
                return meeting;
            }
            self.position.show(&self.parent_key);
        }
        None
    }

    /// Takes in a state whose layout is on show.
    fn visit(
        &mut self,
        mut state: State,
        parent: Features,
        has_same_areas: bool,
    ) -> Option<Meeting> {
        let side = state.side();
        self.work += 4 * self.parent_key.len() + self.position.floor.ends[0].len();
        state.layout = self.graph.layouts.find(self.position.key()).unwrap_or_else(|| {
            let guide = self.estimator.guide(&self.position, side);
            let mut areas = parent.areas;
            if !has_same_areas && guide != FAR {
                areas = self.areas.count(&self.position);
                self.work += self.position.tiles().len();
            }
            self.graph.add_layout(self.position.key(), [guide, areas])
        });
        let [mut guide, areas] = self.graph.numbers(state.layout);
        let others = || self.graph.states_of(state.layout);
        if guide == FAR || others().any(|(_, it)| it.side() == side && it.robot == state.robot) {
            return None;
        }
        if others().any(|(_, it)| it.side() != side) {
            self.position.walk(state.robot(), &mut self.walk);
            let met = others().find(|(_, it)| it.side() != side && it.walk(&self.walk).is_some());
            if let Some((other, _)) = met {
                return Some((self.graph.add_state(state), other));
            }
            guide = self.estimator.guide(&self.position, side);
        }
        if side == Side::Forward && guide == 0 && self.position.is_won() {
            return Some((self.graph.add_state(state), NONE));
        }
        let ends = self.position.floor.ends[side as usize].iter();
        let unpacked =
            ends.filter(|&&it| self.position.tiles()[usize::from(it)] == FLOOR).count() as u16;
        let has_gained = unpacked < parent.unpacked || areas < parent.areas;
        state.cost = state.cost.saturating_sub(has_gained.into());
        let cost = state.cost;
        let ranks = [2 * cost + u32::from(guide), cost.min(FAR.into()) << 16 | u32::from(guide)];
        let number = self.graph.add_state(state);
        self.frontiers[side as usize].push(Features { unpacked, areas }, ranks, number);
        None
    }
}
