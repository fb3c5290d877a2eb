//! The fewest moves, by A* over pushes. A push costs the walk to it, and one more.
//!
//! Where a win has just one layout, a second A* pulls back from it, and the two are joined as in
//! BAE* (Sadhukhan, 2013). A state's rank is then `2 cost + ahead - behind`, with `ahead` and
//! `behind` the bounds to the far end and to its own. Take a shortest win, its first open state
//! `u` forwards and its last `v` backwards. If the sides have not met on it, the way from `u` to
//! `v` is no shorter than the fall in either bound. Adding the two gives that twice the win is at
//! least the sum of the two ranks. So the search stops once the lowest ranks rule out a shorter win.
//!
//! Most children rank too high ever to be expanded. Where ranking is cheap they are not stored:
//! their parent is queued again at the lowest of their ranks, which is called partial expansion.

use super::corral::Corrals;
use super::estimate::Estimator;
use super::floor::{FAR, Floor, Side};
use super::frozen::FrozenBoxes;
use super::graph::{Graph, NONE, State};
use super::layouts::Layouts;
use super::meter::{Meter, Spent};
use super::position::{Position, Shift};
use super::queue::Queue;
use crate::board::Move;
use std::ops::Range;

/// Ranks index a list, and no one could follow a longer plan.
const MOST_MOVES: u32 = 1_000_000;

/// In a queue: the state has been expanded, but for its children of this rank and above.
const RESUMED: u32 = 1 << 31;
/// A partial expansion stores the children that rank up to this much above the present rank.
const BAND: u32 = 3;

/// Which layouts a search may pass through.
pub(super) enum Scope<'a, 'b> {
    All(&'a mut Estimator<'b>),
    Only(&'a Layouts),
}

/// Replaces `best` with each shorter win that it finds. Succeeds once there can be none shorter.
pub(super) fn improve(
    floor: &Floor,
    scope: Scope,
    meter: &mut Meter,
    best: &mut Option<Vec<Move>>,
) -> Result<(), Spent> {
    let is_two_way = floor.is_exact && matches!(scope, Scope::All(_));
    let mut search = AStar {
        scope,
        graph: Graph::new(floor),
        position: Position::new(floor),
        frozen: FrozenBoxes::new(floor),
        corrals: Corrals::new(floor),
        queues: Default::default(),
        shortest: best.as_ref().map_or(u32::MAX, |moves| moves.len() as u32),
        meeting: None,
        walks: Default::default(),
        shifts: Default::default(),
        parent_key: Vec::new(),
        work: 0,
    };
    let outcome = search.run(is_two_way, meter);
    if let Some((one, other)) = search.meeting {
        *best = Some(search.graph.moves(floor, one, other));
    }
    outcome
}

struct AStar<'a, 'b> {
    scope: Scope<'a, 'b>,
    graph: Graph,
    position: Position<'a>,
    frozen: FrozenBoxes,
    corrals: Corrals,
    queues: [Queue; 2],
    /// The length of the best win so far, and its two states if this search found it.
    shortest: u32,
    meeting: Option<(u32, u32)>,
    /// For the state that is being expanded, and for a child that meets the other side.
    walks: [Vec<u16>; 2],
    /// All that are open, and those into a corral.
    shifts: [Vec<Shift>; 2],
    parent_key: Vec<u64>,
    work: usize,
}

impl AStar<'_, '_> {
    fn run(&mut self, is_two_way: bool, meter: &mut Meter) -> Result<(), Spent> {
        let floor = self.position.floor;
        self.visit(State::first(Side::Forward, floor));
        if is_two_way {
            let win = Position::key_of_ends(floor, Side::Forward);
            let layout = self.graph.add_layout(&win, [0; 2]);
            let mut root = State::first(Side::Backward, floor);
            root.layout = layout;
            let root = self.graph.add_state(root);
            self.expand(root, 0..u32::MAX);
        }
        let (mut side, mut rank) = (Side::Forward, u32::MAX);
        loop {
            let [forward, backward] = &mut self.queues;
            let lowest =
                [forward.lowest_rank(), if is_two_way { backward.lowest_rank() } else { Some(0) }];
            let [Some(forward_rank), Some(backward_rank)] = lowest else { return Ok(()) };
            if (forward_rank + backward_rank).div_ceil(2) >= self.shortest {
                return Ok(());
            }
            // A rank that is begun is finished, since only that raises the bound.
            if is_two_way && lowest[side as usize] != Some(rank) {
                let is_smaller = backward.count < forward.count;
                side = if is_smaller { Side::Backward } else { Side::Forward };
                rank = [forward_rank, backward_rank][side as usize];
            }
            let queued = 2 * size_of::<u32>() * (forward.count + backward.count);
            let entry = self.queues[side as usize].pop();
            let (number, is_resumed) = (entry & !RESUMED, entry & RESUMED != 0);
            let state = self.graph.state(number);
            if state.is_closed() && !is_resumed {
                continue;
            }
            if state.cost > MOST_MOVES {
                return Err(Spent);
            }
            let mut bytes = self.graph.bytes() + queued;
            if let Scope::All(estimator) = &mut self.scope {
                meter.add_work(estimator.take_work());
                bytes += estimator.bytes();
            }
            meter.add_work(std::mem::take(&mut self.work));
            meter.count_state(bytes)?;
            self.expand(number, if is_resumed { rank } else { 0 }..rank.saturating_add(BAND + 1));
        }
    }

    /// A partial expansion stores only the children whose ranks are in `band`.
    fn expand(&mut self, number: u32, band: Range<u32>) {
        let state = *self.graph.state(number);
        let side = state.side();
        self.parent_key.clear();
        self.parent_key.extend_from_slice(self.graph.layouts.key(state.layout));
        self.position.show(&self.parent_key);
        self.position.walk(state.robot(), &mut self.walks[0]);
        self.work += self.walks[0].len();
        // This closes the state itself, and each other to which its robot can walk in as few moves.
        self.graph.close_where(state.layout, |other| {
            let walk = other.walk(&self.walks[0]).filter(|_| other.side() == side);
            walk.is_some_and(|walk| state.cost + walk <= other.cost)
        });
        self.position.list_shifts(side, &self.walks[0], &mut self.shifts[0]);
        if side == Side::Forward && self.is_corralled() {
            return;
        }
        let mut lowest_put_off = None;
        for at in 0..self.shifts[0].len() {
            let shift = self.shifts[0][at];
            let Some(robot) = self.position.apply(shift) else { continue };
            if side == Side::Backward
                || !self.frozen.is_lost_after(&self.position, robot, shift.way)
            {
                let cost = state.cost + u32::from(self.walks[0][usize::from(shift.from)]) + 1;
                let child = State::new(side, number, cost, robot, shift.way);
                match self.rank_at_sight(&child) {
                    Some(rank) if rank < band.start => {}
                    // A child that could meet the other side must do so now, or the two might pass.
                    Some(rank) if rank >= band.end && (band.start > 0 || !self.may_meet(side)) => {
                        lowest_put_off = Some(rank.min(lowest_put_off.unwrap_or(rank)));
                    }
                    _ => self.visit(child),
                }
            }
            self.position.show(&self.parent_key);
        }
        if let Some(rank) = lowest_put_off {
            self.queues[side as usize].push(rank, number | RESUMED);
        }
    }

    /// The rank of a state whose layout is on show, if that takes no look at the layout's notes.
    #[inline]
    fn rank_at_sight(&mut self, state: &State) -> Option<u32> {
        let Scope::All(estimator) = &self.scope else { return None };
        if !estimator.is_projection_enough() {
            return None;
        }
        self.work += 2 * self.position.floor.ends[0].len();
        let bounds = estimator.of_position(&self.position, state.robot, state.side(), [0; 2])?;
        Some(self.rank(state, bounds))
    }

    fn rank(&self, state: &State, bounds: [u32; 2]) -> u32 {
        let (ahead, behind) = (bounds[state.side() as usize], bounds[1 - state.side() as usize]);
        // With one side alone, this is twice the rank of plain A*.
        2 * state.cost + if self.position.floor.is_exact { ahead } else { 2 * ahead } - behind
    }

    fn may_meet(&self, side: Side) -> bool {
        let layout = self.graph.layouts.find(self.position.key());
        layout.is_some_and(|layout| self.graph.states_of(layout).any(|(_, it)| it.side() != side))
    }

    /// Whether some corral must be entered, and every push into it loses.
    fn is_corralled(&mut self) -> bool {
        let [all, inward] = &mut self.shifts;
        inward.clone_from(all);
        self.corrals.narrow(&self.position, &self.walks[0], inward);
        inward.len() < all.len()
            && inward.iter().all(|&push| {
                let robot = self.position.apply(push);
                let is_lost =
                    robot.is_none_or(|it| self.frozen.is_lost_after(&self.position, it, push.way));
                self.position.show(&self.parent_key);
                is_lost
            })
    }

    /// Takes in a state whose layout is on show.
    fn visit(&mut self, mut state: State) {
        let (side, key) = (state.side(), self.position.key());
        self.work += 4 * key.len() + self.position.floor.ends[0].len();
        state.layout = match (self.graph.layouts.find(key), &mut self.scope) {
            (Some(layout), _) => layout,
            (None, Scope::Only(allowed)) if allowed.find(key).is_none() => return,
            (None, Scope::Only(_)) => self.graph.add_layout(key, [0; 2]),
            (None, Scope::All(estimator)) => {
                let sides = [Side::Forward, Side::Backward];
                self.graph.add_layout(key, sides.map(|it| estimator.of_layout(&self.position, it)))
            }
        };
        let (mut known, mut meets) = (None, false);
        for (number, other) in self.graph.states_of(state.layout) {
            if other.side() != side {
                meets = true;
            } else if other.robot == state.robot || other.robot().is_none() {
                if other.cost <= state.cost {
                    return;
                }
                known = Some(number);
            }
        }
        let of_layout = self.graph.numbers(state.layout);
        let bounds = match &self.scope {
            _ if of_layout.contains(&FAR) => None,
            Scope::All(it) => it.of_position(&self.position, state.robot, side, of_layout),
            Scope::Only(_) => Some([0; 2]),
        };
        let Some(bounds) = bounds else { return };
        let ahead = bounds[side as usize];
        if state.cost + ahead >= self.shortest {
            return;
        }
        let number = known.unwrap_or_else(|| self.graph.add_state(state));
        self.graph.replace(number, state);
        if side == Side::Forward && ahead == 0 && self.position.is_won() {
            (self.shortest, self.meeting) = (state.cost, Some((number, NONE)));
            return;
        }
        if meets {
            self.meet(number, &state);
        }
        let rank = self.rank(&state, bounds);
        self.queues[side as usize].push(rank, number);
    }

    /// Joins a state to the other side's states of its layout.
    fn meet(&mut self, number: u32, state: &State) {
        self.position.walk(state.robot(), &mut self.walks[1]);
        for (other_number, other) in self.graph.states_of(state.layout) {
            let Some(walk) = other.walk(&self.walks[1]) else { continue };
            let length = state.cost + walk + other.cost;
            if other.side() != state.side() && length < self.shortest {
                (self.shortest, self.meeting) = (length, Some((number, other_number)));
            }
        }
    }
}
