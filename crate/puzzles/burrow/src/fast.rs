//! The search for the least waste, with a position in one word and no plan kept.
//!
//! An amphipod that is home never matters again. So a position is only the hall, and for each room
//! how many of those that must leave it are still there. Moves home are no states of their own.

use crate::position::{HALL, KINDS, Position, door_of, energy_of, span};
use rustc_hash::FxBuildHasher;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

/// A bit for each column of the hall where one may stop.
const STOPS: u32 = 0b1101_0101_0110;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    /// Two bits for each column: the kind that stands there.
    kinds: u32,
    /// A bit for each column that is taken.
    taken: u16,
    /// Four bits for each room: how many must still leave it.
    leavers: u16,
}

/// For each room, the kinds that must leave it, the deepest first.
type Rooms = [[usize; 4]; 4];

#[inline(always)]
fn door(kind: usize) -> u32 {
    door_of(KINDS[kind % 4]) as u32
}

#[inline(always)]
fn columns(mut bits: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let column = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(column)
    })
}

impl State {
    #[inline(always)]
    fn leavers(self, room: usize) -> usize {
        usize::from(self.leavers >> (4 * room) & 15)
    }

    #[inline(always)]
    fn kind_at(self, column: u32) -> usize {
        (self.kinds >> (2 * column) & 3) as usize
    }

    #[inline(always)]
    fn toggle(&mut self, column: u32, kind: usize) {
        self.taken ^= 1 << column;
        self.kinds ^= (kind as u32) << (2 * column);
    }

    /// The stops that can be reached from a door.
    #[inline(always)]
    fn stops_from(self, door: u32) -> u32 {
        let taken = u32::from(self.taken) | 1 | 1 << 12;
        let (left, right) = ((taken & ((1 << door) - 1)).ilog2(), (taken >> door).trailing_zeros());
        STOPS & span(left + 1, door + right - 1)
    }

    /// Makes every move home, and those that they clear the way for.
    #[inline(always)]
    fn send_home(&mut self, rooms: &Rooms) {
        let can_go = |state: Self, from: u32, kind: usize| {
            let others = u32::from(state.taken) & !(1 << from);
            (state.leavers(kind) == 0) & (span(from, door(kind)) & others == 0)
        };
        while (0..4).any(|room| self.leavers(room) == 0) {
            let before = *self;
            for column in columns(self.taken.into()) {
                if can_go(*self, column, self.kind_at(column)) {
                    self.toggle(column, self.kind_at(column));
                }
            }
            for (room, kinds) in rooms.iter().enumerate() {
                while self.leavers(room) > 0
                    && can_go(*self, door(room), kinds[self.leavers(room) - 1])
                {
                    self.leavers -= 1 << (4 * room);
                }
            }
            if *self == before {
                return;
            }
        }
    }

    /// Whether the one that has just stopped at `column` can never get home.
    #[inline(always)]
    fn is_stuck(self, column: u32, rooms: &Rooms) -> bool {
        let kind = self.kind_at(column);
        let ahead = span(column, door(kind)) & u32::from(self.taken) & !(1 << column);
        if columns(ahead).any(|it| span(it, door(self.kind_at(it))) >> column & 1 == 1) {
            return true;
        }
        // It cuts the hall in two. Until it is home, all on its room's side that belong in its room,
        // or on the other side, must wait: those in the hall, and all that must leave its room.
        let side = if door(kind) > column { span(column + 1, 11) } else { span(0, column - 1) };
        let must_wait = |other: usize| other == kind || side >> door(other) & 1 == 0;
        let in_hall =
            columns(side & u32::from(self.taken)).filter(|&it| must_wait(self.kind_at(it)));
        let in_room = rooms[kind][..self.leavers(kind)].iter().filter(|&&it| must_wait(it));
        in_hall.count() + in_room.count() > (side & STOPS).count_ones() as usize
    }
}

/// `None` if the position cannot be won.
pub(crate) fn least_energy(position: &Position) -> Option<u64> {
    let (mut start, mut rooms, mut entering) = (State::default(), Rooms::default(), [0; 4]);
    // What each must spend with nothing in its way.
    let mut energy = 0;
    let amphipods: Vec<_> = position.amphipods().filter(|it| !position.is_home(it.0)).collect();
    for &(place, sign) in amphipods.iter().rev() {
        let (kind, column) = (usize::from(sign - b'A'), place.x as u32);
        let mut along = column.abs_diff(door(kind));
        if place.y == HALL {
            start.toggle(column, kind);
        } else {
            let room = (place.x as usize - 3) / 2;
            rooms[room][start.leavers(room)] = kind;
            start.leavers += 1 << (4 * room);
            along = along.max(2);
        }
        entering[kind] += 1;
        energy += energy_of(sign) * ((place.y - HALL) as u32 + along + entering[kind]);
    }
    start.send_home(&rooms);
    least_waste(start, &rooms).map(|waste| (energy + waste).into())
}

fn least_waste(start: State, rooms: &Rooms) -> Option<u32> {
    let energies = KINDS.map(energy_of);
    let mut least = HashMap::with_capacity_and_hasher(4_096, FxBuildHasher);
    let mut queue = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((Reverse(waste), state)) = queue.pop() {
        if state == State::default() {
            return Some(waste);
        } else if least.get(&state).is_some_and(|&it| it < waste) {
            continue;
        }
        for room in (0..4).filter(|&room| state.leavers(room) > 0) {
            let kind = rooms[room][state.leavers(room) - 1];
            let (from, to) = (door(room), door(kind));
            for column in columns(state.stops_from(from)) {
                let mut next = State { leavers: state.leavers - (1 << (4 * room)), ..state };
                next.toggle(column, kind);
                if next.is_stuck(column, rooms) {
                    continue;
                }
                next.send_home(rooms);
                let detour = from.abs_diff(column) + column.abs_diff(to) - from.abs_diff(to).max(2);
                let waste = waste + detour * energies[kind];
                let known = least.entry(next).or_insert(u32::MAX);
                if waste < *known {
                    *known = waste;
                    queue.push((Reverse(waste), next));
                }
            }
        }
    }
    None
}
