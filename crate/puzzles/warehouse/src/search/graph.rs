//! The states that a search has found, from either end, and the moves along a path of them.
//!
//! A state is a layout and the robot's cell, just after a push or a pull. The walks between them
//! are not kept: they are shortest walks, which can be found again.

use super::arena::Arena;
use super::floor::{FAR, Floor, Side};
use super::layouts::Layouts;
use crate::board::Move;
use crate::route;

pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub(super) layout: u32,
    pub(super) parent: u32,
    /// Another state with the same layout.
    pub(super) sibling: u32,
    /// From this side's first state.
    pub(super) cost: u32,
    /// The robot may be anywhere in the first state of the backward side, which has 0 here.
    pub(super) robot: u16,
    /// The place in `Move::ALL` of the push that led here, or that leads away to the parent.
    pub(super) way: u8,
    flags: u8,
}

const BACKWARD: u8 = 1;
const CLOSED: u8 = 2;

impl State {
    /// Its layout is for the caller to set.
    pub(super) fn new(side: Side, parent: u32, cost: u32, robot: u16, way: u8) -> Self {
        Self { layout: NONE, parent, sibling: NONE, cost, robot, way, flags: side as u8 * BACKWARD }
    }

    pub(super) fn first(side: Side, floor: &Floor) -> Self {
        Self::new(
            side,
            NONE,
            0,
            if side == Side::Forward { floor.start.robot as u16 } else { 0 },
            0,
        )
    }

    /// The moves to this state's robot, given those to each cell.
    #[inline]
    pub(super) fn walk(&self, moves: &[u16]) -> Option<u32> {
        Some(self.robot().map_or(0, |cell| moves[usize::from(cell)]))
            .filter(|&it| it != FAR)
            .map(u32::from)
    }

    #[inline]
    pub(super) fn side(&self) -> Side {
        if self.flags & BACKWARD == 0 { Side::Forward } else { Side::Backward }
    }

    #[inline]
    pub(super) fn robot(&self) -> Option<u16> {
        Some(self.robot).filter(|&cell| cell != 0)
    }

    /// It has been expanded, or need not be.
    #[inline]
    pub(super) fn is_closed(&self) -> bool {
        self.flags & CLOSED != 0
    }
}

/// A layout's notes are its newest state, and above that two numbers of the search's own.
pub(super) struct Graph {
    pub(super) layouts: Layouts,
    states: Arena<State>,
}

impl Graph {
    pub(super) fn new(floor: &Floor) -> Self {
        Self { layouts: Layouts::new(floor.words()), states: Arena::new(1) }
    }

    pub(super) fn bytes(&self) -> usize {
        self.layouts.bytes() + self.states.bytes()
    }

    pub(super) fn add_layout(&mut self, key: &[u64], [first, second]: [u16; 2]) -> u32 {
        let notes = u64::from(NONE) | u64::from(first) << 32 | u64::from(second) << 48;
        self.layouts.add(key, notes)
    }

    #[inline]
    pub(super) fn numbers(&self, layout: u32) -> [u16; 2] {
        let notes = self.layouts.notes(layout);
        [(notes >> 32) as u16, (notes >> 48) as u16]
    }

    /// The newest state of a layout, which leads to the others by `sibling`.
    #[inline]
    fn first_of(&self, layout: u32) -> u32 {
        self.layouts.notes(layout) as u32
    }

    #[inline]
    pub(super) fn states_of(&self, layout: u32) -> impl Iterator<Item = (u32, &State)> {
        let mut next = self.first_of(layout);
        std::iter::from_fn(move || {
            let state = (next != NONE).then(|| self.state(next))?;
            Some((std::mem::replace(&mut next, state.sibling), state))
        })
    }

    pub(super) fn add_state(&mut self, state: State) -> u32 {
        let number = self.states.push(&[], State { sibling: self.first_of(state.layout), ..state });
        let notes = self.layouts.notes_mut(state.layout);
        *notes = *notes >> 32 << 32 | u64::from(number);
        number
    }

    #[inline(always)]
    pub(super) fn state(&self, number: u32) -> &State {
        &self.states.get(number)[0]
    }

    /// Gives a state a new way there, and opens it again.
    pub(super) fn replace(&mut self, number: u32, state: State) {
        let kept = &mut self.states.get_mut(number)[0];
        *kept = State { sibling: kept.sibling, ..state };
    }

    /// Closes some states of a layout, and says whether any of them was closed already.
    #[inline]
    pub(super) fn close_where(&mut self, layout: u32, is_done: impl Fn(&State) -> bool) -> bool {
        let (mut next, mut was_closed) = (self.first_of(layout), false);
        while next != NONE {
            let state = &mut self.states.get_mut(next)[0];
            if is_done(state) {
                was_closed |= state.is_closed();
                state.flags |= CLOSED;
            }
            next = state.sibling;
        }
        was_closed
    }

    /// The moves through two states that have one layout and are of different sides. The backward
    /// one is `NONE` if the forward one wins.
    pub(super) fn moves(&self, floor: &Floor, one: u32, other: u32) -> Vec<Move> {
        let is_in_order = self.state(one).side() == Side::Forward;
        let (forward, backward) = if is_in_order { (one, other) } else { (other, one) };
        let line = |last: u32| {
            let state = |number: u32| (number != NONE).then(|| self.state(number));
            std::iter::successors(state(last), move |it| state(it.parent))
                .filter(|it| it.parent != NONE)
        };
        let behind =
            |it: &State| usize::from(it.robot).wrapping_sub(floor.deltas[usize::from(it.way)]);
        let mut pushes: Vec<(usize, u8)> = line(forward).map(|it| (behind(it), it.way)).collect();
        pushes.reverse();
        pushes.extend(line(backward).map(|it| (usize::from(it.robot), it.way)));
        let pushes = pushes.into_iter().map(|(from, way)| (from, Move::ALL[usize::from(way)]));
        route::with_walks(&floor.start, pushes)
    }
}
