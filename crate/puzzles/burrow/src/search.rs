//! Dijkstra's search for the least energy that is wasted. Each amphipod must spend a fixed amount to
//! get home with nothing in its way, so only detours count. A move home wastes nothing and only
//! clears the way, so it is always made at once.

use crate::position::{
    EMPTY, HALL, KINDS, Position, Switch, door_of, energy_of, is_door, span, steps_of,
};
use gridyard_core::search::{Effort, Search};
use gridyard_kit::{Move, Point};
use rustc_hash::FxBuildHasher;
use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

struct Node {
    position: Position,
    /// The node before it, and the move from there.
    arrival: Option<(u32, Move)>,
}

pub(crate) fn cheapest(
    start: Position,
    switch: Option<Switch>,
    effort: &mut Effort,
) -> Search<Move> {
    let mut nodes = vec![Node { position: start, arrival: None }];
    let mut least: HashMap<Position, i32, FxBuildHasher> = HashMap::from_iter([(start, 0)]);
    let (mut queue, mut moves) = (BinaryHeap::from([(Reverse(0), 0u32)]), Vec::new());
    while let Some((Reverse(waste), index)) = queue.pop() {
        let position = nodes[index as usize].position;
        if least[&position] < waste {
            continue;
        }
        useful_moves(&position, switch, &mut moves);
        if moves.is_empty() && position.is_won() {
            let arrivals = std::iter::successors(nodes[index as usize].arrival, |it| {
                nodes[it.0 as usize].arrival
            });
            let mut plan: Vec<Move> = arrivals.map(|it| it.1).collect();
            plan.reverse();
            return Search::Solved(plan);
        }
        for &(step, detour) in &moves {
            let (next, waste) =
                (position.after(step), waste + detour * energy_of(position.at(step.from)) as i32);
            match least.entry(next) {
                Entry::Occupied(known) if *known.get() <= waste => continue,
                entry => entry.insert_entry(waste),
            };
            queue.push((Reverse(waste), nodes.len() as u32));
            nodes.push(Node { position: next, arrival: Some((index, step)) });
            if !effort.affords(nodes.len()) {
                return Search::GaveUp(nodes.len());
            }
        }
    }
    Search::Impossible("whatever they do, the amphipods end up blocking each other.".into())
}

/// Each comes with the steps that it wastes.
fn useful_moves(position: &Position, switch: Option<Switch>, moves: &mut Vec<(Move, i32)>) {
    let rows = &position.rows[..position.depth.into()];
    let is_clean = [0, 1, 2, 3]
        .map(|room| rows.iter().all(|row| row[room] == EMPTY || row[room] == KINDS[room]));
    let free =
        [0, 1, 2, 3].map(|room| rows.iter().take_while(|row| row[room] == EMPTY).count() as i32);
    let waiting = || (1..).zip(position.hall).filter(|it| it.1 != EMPTY);
    let taken: u32 = waiting().map(|(x, _)| 1 << x).sum();
    let tops = (0..4)
        .filter(|&room| !is_clean[room])
        .map(|room| Point { x: door_of(KINDS[room]), y: 2 + free[room] });
    let movers = || waiting().map(|(x, _)| Point { x, y: HALL }).chain(tops.clone());
    let is_clear = |from: Point, x: i32, passing: Switch| {
        let own = if from.y == HALL { 1 << from.x } else { 0 };
        switch == Some(passing) || span(from.x, x) & taken & !own == 0
    };
    moves.clear();
    for from in movers() {
        let (room, x) = (usize::from(position.at(from) - b'A'), door_of(position.at(from)));
        let step = Move { from, to: Point { x, y: 1 + free[room] } };
        if free[room] > 0
            && (from.x != x || from.y == HALL)
            && (is_clear(from, x, Switch::PassesGoingHome)
                || from.y == HALL && switch == Some(Switch::PassesFromHall))
        {
            if is_clean[room] {
                moves.clear();
                return moves.push((step, 0));
            } else if switch == Some(Switch::EntersWithStrangers) {
                moves.push((step, 2 * free[room] + 2));
            }
        }
    }
    for from in movers().filter(|from| from.y > HALL || switch == Some(Switch::MovesAlongHall)) {
        let door = door_of(position.at(from));
        // One that is in its own room above a stranger must at least step aside.
        let least = (from.x - door).abs().max(if from.y > HALL { 2 } else { 0 });
        let may_stop = |&x: &i32| match switch {
            Some(Switch::StopsAtDoors) => x != door,
            Some(Switch::ShortHall) => !is_door(x) && (2..=10).contains(&x),
            _ => !is_door(x),
        };
        // Two in the hall that must pass each other never get home.
        let is_deadlock = |x: i32| {
            let faces = |(other, kind): (i32, u8)| {
                span(x, door) >> other & span(other, door_of(kind)) >> x & 1 == 1
            };
            !matches!(
                switch,
                Some(Switch::PassesGoingHome | Switch::PassesFromHall | Switch::MovesAlongHall)
            ) && waiting().any(faces)
        };
        for x in (1..=11).filter(may_stop) {
            if taken >> x & 1 == 0 && is_clear(from, x, Switch::PassesGoingOut) && !is_deadlock(x) {
                moves.push((
                    Move { from, to: Point { x, y: HALL } },
                    (from.x - x).abs() + (x - door).abs() - least,
                ));
            }
        }
    }
}

pub(crate) fn energy_along(mut position: Position, plan: &[Move]) -> u64 {
    let energy = |&step: &Move| {
        let kind = position.at(step.from);
        position = position.after(step);
        u64::from(steps_of(step) * energy_of(kind))
    };
    plan.iter().map(energy).sum()
}
