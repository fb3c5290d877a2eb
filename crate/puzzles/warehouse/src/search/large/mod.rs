//! The fewest moves on a map that is too large for tables of distances, by breadth-first search.
//!
//! ```text
//! layout 0    layout 1      Most moves only walk, and leave the loads where they are. So each
//! ++O...      .++O..        layout of loads is kept once, with a bit for every cell (`+`) in
//! ++#...  ->  ..#...        which the robot has stood among them. A walk only sets a bit.
//! ```
//!
//! Walks and pushes both cost one move and share a queue, so the first win found is a shortest.
//! A state is the position just after a push. Nothing else is remembered about the way, since
//! the walks between pushes are shortest walks, which can be found again.

mod layouts;

use super::reach::{NO_WAY, Outlook, Reach};
use crate::board::{Board, FLOOR, Move, Outcome, WALL};
use crate::route;
use gridyard_core::search::{Effort, Search};
use layouts::Layouts;

// A state on a large map is dear, so a count of states alone bounds neither time nor memory.
/// Moves tried, plus the words and loads that pushes read.
const MOST_WORK: usize = 600_000_000;
const WORK_BETWEEN_CLOCKS: usize = 1 << 20;
/// Positions that are equally many moves from the start.
const MOST_IN_LAYER: usize = 1 << 21;
const MOST_MOVES: usize = 1_000_000;

struct State {
    layout: u32,
    parent: u32,
    /// The cell from which the robot pushed, times four, plus the move's place in `Move::ALL`.
    push: u32,
}

pub(super) fn fewest_moves(start: &Board, reach: &Reach, effort: &mut Effort) -> Search<Move> {
    let mut layouts = Layouts::new(start);
    let deltas = Move::ALL.map(|step| start.tiles.delta(step));
    let push_work = layouts.words() + layouts.loads().count();
    let mut states = vec![State { layout: 0, parent: 0, push: 0 }];
    let (mut layer, mut next) = (vec![(0, start.robot as u32)], Vec::new());
    let (mut work, mut next_clock) = (0, WORK_BETWEEN_CLOCKS);
    for _ in 0..MOST_MOVES {
        for &(state, robot) in &layer {
            let layout = states[state as usize].layout;
            for (way, step) in Move::ALL.into_iter().enumerate() {
                work += 1;
                let is_time_to_look = work >= next_clock;
                if is_time_to_look {
                    next_clock = work + WORK_BETWEEN_CLOCKS;
                }
                let is_late = is_time_to_look && effort.is_late();
                if work > MOST_WORK || is_late || next.len() == MOST_IN_LAYER {
                    return Search::GaveUp(states.len());
                }
                let ahead = (robot as usize).wrapping_add(deltas[way]);
                if start.tiles[ahead] == WALL {
                    continue;
                }
                if layouts.tile(layout, ahead) == FLOOR {
                    if layouts.visit(layout, ahead) {
                        next.push((state, ahead as u32));
                    }
                    continue;
                }
                work += push_work;
                if layouts.play(layout, robot as usize, step) != Outcome::Pushed {
                    continue;
                }
                let push = robot << 2 | way as u32;
                match reach.outlook(layouts.loads()) {
                    Outlook::Won => return Search::Solved(moves(start, &states, state, push)),
                    Outlook::Lost => continue,
                    Outlook::Open => {}
                }
                let Some(layout) = layouts.keep() else { return Search::GaveUp(states.len()) };
                if layouts.visit(layout, ahead) {
                    if !effort.affords(states.len() + 1) {
                        return Search::GaveUp(states.len());
                    }
                    // Doubling would leave as much again behind, and wasm never gives memory back.
                    if states.len() == 1 << 18 {
                        states.reserve_exact(Effort::BUDGET);
                    }
                    next.push((states.len() as u32, ahead as u32));
                    states.push(State { layout, parent: state, push });
                }
            }
        }
        if next.is_empty() {
            return Search::Impossible(NO_WAY.into());
        }
        std::mem::swap(&mut layer, &mut next);
        next.clear();
    }
    Search::GaveUp(states.len())
}

/// Replays the pushes that led to `state` and then the `last`, with the walks between them.
fn moves(start: &Board, states: &[State], mut state: u32, last: u32) -> Vec<Move> {
    let mut pushes = vec![last];
    while state != 0 {
        pushes.push(states[state as usize].push);
        state = states[state as usize].parent;
    }
    let pushes = pushes.iter().rev().map(|&it| (it as usize >> 2, Move::ALL[it as usize & 3]));
    route::with_walks(start, pushes)
}
