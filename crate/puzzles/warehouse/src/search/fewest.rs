//! The fewest moves, by A* over pushes. A push costs the walk to it, and one more.
//!
//! Where a win has just one layout, a second A* pulls back from it, and the two are joined as in
//! BAE* (Sadhukhan, 2013). A state's rank is then `2 cost + ahead - behind`, with `ahead` and
//! `behind` the bounds to the far end and to its own. Take a shortest win, its first open state
//! `u` forwards and its last `v` backwards. If the sides have not met on it, the way from `u` to
//! `v` is no shorter than the fall in either bound. Adding the two gives that twice the win is at
//! least the sum of the two ranks. So the search stops once the lowest ranks rule out a shorter win.

use super::corral::Corrals;
use super::estimate::Estimator;
use super::floor::{FAR, Floor, Side};
use super::frozen::FrozenBoxes;
use super::graph::{Graph, NONE, State};
use super::layouts::Layouts;
use super::meter::{Meter, Spent};
use super::position::{Position, Shift};
use crate::board::Move;

/// Ranks index a list, and no one could follow a longer plan.
const MOST_MOVES: u32 = 1_000_000;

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

/// States by rank. Of equal ones the newest comes first, as it is likeliest to be near the end.
#[derive(Default)]
struct Queue {
    buckets: Vec<Vec<u32>>,
    lowest: usize,
    count: usize,
}

impl Queue {
    #[inline]
    fn push(&mut self, rank: usize, state: u32) {
        if rank >= self.buckets.len() {
            self.buckets.resize(rank + 1, Vec::new());
        }
        self.buckets[rank].push(state);
        (self.lowest, self.count) = (self.lowest.min(rank), self.count + 1);
    }

    #[inline]
    fn lowest_rank(&mut self) -> Option<usize> {
        while self.buckets.get(self.lowest)?.is_empty() {
            self.buckets[self.lowest] = Vec::new();
            self.lowest += 1;
        }
        Some(self.lowest)
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        self.count -= 1;
        self.buckets[self.lowest].pop()
    }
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
        self.visit(State::new(Side::Forward, NONE, NONE, 0, floor.start.robot as u16, 0));
        if is_two_way {
            let win = Position::winning_key(floor);
            let layout = self.graph.add_layout(&win, [0; 2]);
            let root = self.graph.add_state(State::new(Side::Backward, layout, NONE, 0, 0, 0));
            self.expand(root);
        }
        let (mut side, mut rank) = (Side::Forward, usize::MAX);
        loop {
            let [forward, backward] = &mut self.queues;
            let lowest =
                [forward.lowest_rank(), if is_two_way { backward.lowest_rank() } else { Some(0) }];
            let [Some(forward_rank), Some(backward_rank)] = lowest else { return Ok(()) };
            if (forward_rank + backward_rank).div_ceil(2) as u64 >= u64::from(self.shortest) {
                return Ok(());
            }
            // A rank that is begun is finished, since only that raises the bound.
            if is_two_way && lowest[side as usize] != Some(rank) {
                let is_smaller = backward.count < forward.count;
                side = if is_smaller { Side::Backward } else { Side::Forward };
                rank = [forward_rank, backward_rank][side as usize];
            }
            let queued = 2 * size_of::<u32>() * (forward.count + backward.count);
            let number = self.queues[side as usize].pop().expect("the queue has a lowest rank");
            let state = self.graph.state(number);
            if state.is_closed() {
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
            self.expand(number);
        }
    }

    fn expand(&mut self, number: u32) {
        let state = *self.graph.state(number);
        let side = state.side();
        self.parent_key.clear();
        self.parent_key.extend_from_slice(self.graph.layouts.key(state.layout));
        self.position.show(&self.parent_key);
        self.position.walk(state.robot(), &mut self.walks[0]);
        self.work += self.walks[0].len();
        self.close_outwalked(&state);
        self.position.list_shifts(side, &self.walks[0], &mut self.shifts[0]);
        if side == Side::Forward && self.is_corralled() {
            return;
        }
        for at in 0..self.shifts[0].len() {
            let shift = self.shifts[0][at];
            let Some(robot) = self.position.apply(shift) else { continue };
            if side == Side::Backward
                || !self.frozen.is_lost_after(&self.position, robot, shift.way)
            {
                let cost = state.cost + u32::from(self.walks[0][usize::from(shift.from)]) + 1;
                self.visit(State::new(side, NONE, number, cost, robot, shift.way));
            }
            self.position.show(&self.parent_key);
        }
    }

    /// Closes `state`, and each other of its layout to which its robot can walk in as few moves.
    fn close_outwalked(&mut self, state: &State) {
        let mut next = self.graph.first_of(state.layout);
        while next != NONE {
            let other = self.graph.state_mut(next);
            let walk = other.robot().map_or(0, |cell| self.walks[0][usize::from(cell)]);
            if other.side() == state.side()
                && walk != FAR
                && state.cost + u32::from(walk) <= other.cost
            {
                other.close();
            }
            next = other.sibling;
        }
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
        let of_layout = self.graph.estimates(state.layout);
        let bounds = match &self.scope {
            _ if of_layout.contains(&FAR) => None,
            Scope::All(it) => it.of_position(&self.position, state.robot, side, of_layout),
            Scope::Only(_) => Some([0; 2]),
        };
        let Some(bounds) = bounds else { return };
        let (ahead, behind) = (bounds[side as usize], bounds[1 - side as usize]);
        if state.cost + ahead >= self.shortest {
            return;
        }
        let number = known.unwrap_or_else(|| self.graph.add_state(state));
        let kept = self.graph.state_mut(number);
        (state.sibling, *kept) = (kept.sibling, state);
        kept.sibling = state.sibling;
        if side == Side::Forward && ahead == 0 && self.position.is_won() {
            (self.shortest, self.meeting) = (state.cost, Some((number, NONE)));
            return;
        }
        if meets {
            self.meet(number, &state);
        }
        let is_two_way = self.position.floor.is_exact;
        let rank =
            if is_two_way { 2 * state.cost + ahead - behind } else { 2 * (state.cost + ahead) };
        self.queues[side as usize].push(rank as usize, number);
    }

    /// Joins a state to the other side's states of its layout.
    fn meet(&mut self, number: u32, state: &State) {
        self.position.walk(state.robot(), &mut self.walks[1]);
        for (other_number, other) in self.graph.states_of(state.layout) {
            let walk = other.robot().map_or(0, |cell| self.walks[1][usize::from(cell)]);
            let length = state.cost + u32::from(walk) + other.cost;
            if other.side() != state.side() && walk != FAR && length < self.shortest {
                (self.shortest, self.meeting) = (length, Some((number, other_number)));
            }
        }
    }
}
