//! Every layout of loads that can be reached from a start, in order of the fewest moves to it.
//!
//! The search ignores the targets, so one run gives the par of every choice of targets. It is
//! breadth-first over single moves, and takes all the walks that follow one push at once.

use crate::cells::{Cells, Direction, each, neighbours};
use crate::level::{Level, Loads, Push};
use rustc_hash::FxHashMap;

/// A position just after a push.
struct State {
    layout: u32,
    parent: u32,
    bulldozer: u8,
    direction: Direction,
}

pub(crate) struct Layout {
    pub(crate) loads: Loads,
    pub(crate) moves: u32,
    first_state: u32,
    visited: Cells,
}

#[derive(Default)]
pub(crate) struct Space {
    floor: Cells,
    pub(crate) layouts: Vec<Layout>,
    states: Vec<State>,
    numbers: FxHashMap<Loads, u32>,
}

impl Space {
    /// Makes only the pushes that are `allowed`. False if there are more than `budget` states.
    pub(crate) fn explore(
        &mut self,
        level: &Level,
        budget: usize,
        allowed: impl Fn(&Push) -> bool,
    ) -> bool {
        self.restart(level);
        let (mut layer, mut next) = (vec![(0, level.bulldozer)], Vec::new());
        let mut moves = 0;
        while !layer.is_empty() && self.states.len() <= budget {
            moves += 1;
            for (state, places) in layer.drain(..) {
                let layout = &mut self.layouts[self.states[state as usize].layout as usize];
                let loads = layout.loads;
                let walked = neighbours(places) & level.floor & !loads.cells() & !layout.visited;
                if walked != 0 {
                    layout.visited |= walked;
                    next.push((state, walked));
                }
                for direction in Direction::ALL {
                    for first in each(direction.shift(places) & loads.cells()) {
                        let push = loads.push(first, direction, level.floor).filter(&allowed);
                        let added = push.and_then(|push| self.add(&push, state, moves));
                        next.extend(added.map(|state| (state, first)));
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next);
        }
        self.states.len() <= budget
    }

    fn restart(&mut self, &Level { floor, loads, bulldozer, .. }: &Level) {
        self.floor = floor;
        self.layouts.clear();
        self.layouts.push(Layout { loads, moves: 0, first_state: 0, visited: bulldozer });
        self.states.clear();
        self.states.push(State { layout: 0, parent: 0, bulldozer: 0, direction: Direction::Up });
        self.numbers.clear();
        self.numbers.insert(loads, 0);
    }

    /// The number of the state after the push, if it is new.
    #[inline(always)]
    fn add(&mut self, push: &Push, parent: u32, moves: u32) -> Option<u32> {
        let state = self.states.len() as u32;
        let layout = *self.numbers.entry(push.after).or_insert_with(|| {
            self.layouts.push(Layout { loads: push.after, moves, first_state: state, visited: 0 });
            self.layouts.len() as u32 - 1
        });
        let visited = &mut self.layouts[layout as usize].visited;
        if *visited & push.first != 0 {
            return None;
        }
        *visited |= push.first;
        let bulldozer = push.first.trailing_zeros() as u8;
        self.states.push(State { layout, parent, bulldozer, direction: push.direction });
        Some(state)
    }

    pub(crate) fn state_count(&self) -> usize {
        self.states.len()
    }

    pub(crate) fn first_win(&self, level: &Level) -> Option<&Layout> {
        self.layouts.iter().find(|layout| level.is_won_by(layout.loads))
    }

    /// The pushes of a shortest way to the layout.
    pub(crate) fn pushes_to(&self, layout: &Layout) -> Vec<Push> {
        let mut pushes = Vec::new();
        let mut number = layout.first_state;
        while number != 0 {
            let State { parent, bulldozer, direction, .. } = self.states[number as usize];
            let before = self.layouts[self.states[parent as usize].layout as usize].loads;
            pushes.extend(before.push(1 << bulldozer, direction, self.floor));
            number = parent;
        }
        pushes.reverse();
        pushes
    }
}
