//! Any win at all, by best-first search over pushes, and over pulls where a win has one layout.
//!
//! Walks cost nothing here, so two states are the same if the robot can walk from one to the other.
//! No single measure says which state is best. So states are sorted into *classes* by how many
//! targets are packed and into how many areas the loads cut the floor, and the classes take turns,
//! as in FESS (Shoham and Schaeffer, 2020). A state that starts a new class is looked at at once.

use super::corral::Corrals;
use super::estimate::Estimator;
use super::floor::{FAR, Floor, Side};
use super::frozen::FrozenBoxes;
use super::graph::{Graph, NONE, State};
use super::meter::{Meter, Spent};
use super::packing::PackingOrder;
use super::position::{Position, Shift};
use crate::board::{FLOOR, Move};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// `None` proves that nothing wins.
pub(super) fn find(floor: &Floor, meter: &mut Meter) -> Result<Option<Vec<Move>>, Spent> {
    let mut search = BestFirst {
        graph: Graph::new(floor),
        position: Position::new(floor),
        estimator: Estimator::with_matchings(floor, true),
        frozen: FrozenBoxes::new(floor),
        corrals: Corrals::new(floor),
        frontiers: [Side::Forward, Side::Backward].map(|side| Frontier::new(floor, side)),
        areas: Areas::default(),
        walk: Vec::new(),
        shifts: Vec::new(),
        parent_key: Vec::new(),
        work: 0,
    };
    let meeting = search.run(meter)?;
    Ok(meeting.map(|(one, other)| search.graph.moves(floor, one, other)))
}

/// One side's open states.
struct Frontier {
    order: PackingOrder,
    classes: Vec<Class>,
    turn: usize,
    count: usize,
}

struct Class {
    features: (usize, usize),
    /// By rank, and then the newest first.
    states: BinaryHeap<(Reverse<u32>, u32)>,
}

impl Frontier {
    fn new(floor: &Floor, side: Side) -> Self {
        Self { order: PackingOrder::new(floor, side), classes: Vec::new(), turn: 0, count: 0 }
    }

    fn push(&mut self, features: (usize, usize), rank: u32, state: u32) {
        let at =
            self.classes.binary_search_by_key(&features, |it| it.features).unwrap_or_else(|at| {
                self.classes.insert(at, Class { features, states: BinaryHeap::new() });
                at
            });
        self.classes[at].states.push((Reverse(rank), state));
        self.count += 1;
    }

    fn pop(&mut self) -> Option<u32> {
        self.count = self.count.checked_sub(1)?;
        loop {
            self.turn = (self.turn + 1) % self.classes.len();
            let class = &mut self.classes[self.turn];
            if let Some((_, state)) = class.states.pop() {
                return Some(state);
            }
        }
    }
}

/// The parts into which the loads cut the floor.
#[derive(Default)]
struct Areas {
    /// For each free cell, the number of its area, from 1.
    numbers: Vec<u16>,
    stack: Vec<u16>,
}

impl Areas {
    fn count(&mut self, position: &Position) -> usize {
        self.numbers.clear();
        self.numbers.extend(position.tiles().iter().map(|&it| if it == FLOOR { 0 } else { FAR }));
        self.stack.resize(position.floor.cells.len() + 1, 0);
        let mut count = 0;
        for &first in &position.floor.cells {
            if self.numbers[usize::from(first)] != 0 {
                continue;
            }
            count += 1;
            (self.stack[0], self.numbers[usize::from(first)]) = (first, count);
            let (mut done, mut queued) = (0, 1);
            while done < queued {
                let cell = usize::from(self.stack[done]);
                for next in position.floor.deltas.map(|delta| cell.wrapping_add(delta)) {
                    let is_new = self.numbers[next] == 0;
                    self.numbers[next] = if is_new { count } else { self.numbers[next] };
                    self.stack[queued] = next as u16;
                    queued += usize::from(is_new);
                }
                done += 1;
            }
        }
        count.into()
    }
}

struct BestFirst<'a> {
    graph: Graph,
    position: Position<'a>,
    estimator: Estimator<'a>,
    frozen: FrozenBoxes,
    corrals: Corrals,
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
        let floor = self.position.floor;
        self.visit(State::new(Side::Forward, NONE, NONE, 0, floor.start.robot as u16, 0));
        if floor.is_exact {
            self.position.show(&Position::winning_key(floor));
            self.visit(State::new(Side::Backward, NONE, NONE, 0, 0, 0));
        }
        let mut spent = [0; 2];
        loop {
            let is_backward = floor.is_exact && 2 * spent[1] < spent[0];
            let side = usize::from(is_backward);
            let Some(number) = self.frontiers[side].pop() else { return Ok(None) };
            let queued: usize = self.frontiers.iter().map(|it| it.count).sum();
            meter.count_state(self.graph.bytes() + 2 * size_of::<u64>() * queued)?;
            if let Some(meeting) = self.expand(number) {
                return Ok(Some(meeting));
            }
            let work = std::mem::take(&mut self.work) + self.estimator.take_work();
            spent[side] += work as u64;
            meter.add_work(work);
        }
    }

    fn expand(&mut self, number: u32) -> Option<Meeting> {
        let state = *self.graph.state(number);
        let side = state.side();
        self.parent_key.clear();
        self.parent_key.extend_from_slice(self.graph.layouts.key(state.layout));
        self.position.show(&self.parent_key);
        self.position.walk(state.robot(), &mut self.walk);
        self.work += self.walk.len();
        self.position.list_shifts(side, &self.walk, &mut self.shifts);
        if side == Side::Forward {
            self.corrals.narrow(&self.position, &self.walk, &mut self.shifts);
        }
        let deltas = self.position.floor.deltas;
        let load_at =
            |robot: u16, way: u8| usize::from(robot).wrapping_add(deltas[usize::from(way)]);
        for at in 0..self.shifts.len() {
            let shift = self.shifts[at];
            let Some(robot) = self.position.apply(shift) else { continue };
            if side == Side::Backward
                || !self.frozen.is_lost_after(&self.position, robot, shift.way)
            {
                let is_same_load =
                    load_at(shift.from, shift.way) == load_at(state.robot, state.way);
                let cost = state.cost + u32::from(!is_same_load && self.shifts.len() > 1);
                let meeting = self.visit(State::new(side, NONE, number, cost, robot, shift.way));
                if meeting.is_some() {
                    return meeting;
                }
            }
            self.position.show(&self.parent_key);
        }
        None
    }

    /// Takes in a state whose layout is on show.
    fn visit(&mut self, mut state: State) -> Option<Meeting> {
        let (side, position) = (state.side(), &self.position);
        let known = self.graph.layouts.find(position.key());
        let is_twin = |(_, it): (u32, &State)| it.side() == side && it.robot == state.robot;
        if known.is_some_and(|layout| self.graph.states_of(layout).any(is_twin)) {
            return None;
        }
        // Only the side that came first is estimated: the other will meet it, or need no guide.
        state.layout = known.unwrap_or_else(|| {
            self.graph.add_layout(position.key(), [self.estimator.guide(position, side); 2])
        });
        let [mut guide, _] = self.graph.estimates(state.layout);
        if guide == FAR {
            return None;
        }
        let areas = self.areas.count(position);
        self.work += position.tiles().len();
        let area_of = |it: &State| it.robot().map(|cell| self.areas.numbers[usize::from(cell)]);
        let is_near = |it: &State| area_of(it).is_none_or(|area| Some(area) == area_of(&state));
        let near = self.graph.states_of(state.layout).find(|(_, it)| is_near(it));
        match near.map(|(number, other)| (number, other.side())) {
            Some((_, other_side)) if other_side == side => return None,
            Some((other, _)) => return Some((self.graph.add_state(state), other)),
            None if known.is_some() => guide = self.estimator.guide(position, side),
            None => {}
        }
        let number = self.graph.add_state(state);
        if side == Side::Forward && guide == 0 && position.is_won() {
            return Some((number, NONE));
        }
        let frontier = &mut self.frontiers[side as usize];
        let features = (frontier.order.packed(position.tiles()), areas);
        frontier.push(features, 2 * state.cost + u32::from(guide), number);
        None
    }
}
