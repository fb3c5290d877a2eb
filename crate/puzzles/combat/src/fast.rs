//! Sets of squares are bits. Those also give the order of turns, so no list of units is kept.

use crate::battle::{HIT_POINTS, LONGEST_SIDE, USUAL_POWER};
use crate::rule::powers;
use crate::squares::{STRIP, Squares};
use gridyard_kit::{Map, Wanted};

const MOST_STRIPS: usize = LONGEST_SIDE as usize / STRIP;
/// Room for the squares of one strip, with the margin that their numbering has.
const PER_STRIP: usize = Squares::<1>::STRIDE * (STRIP + 2);
const ELVES: usize = 0;
const GOBLINS: usize = 1;

#[derive(Clone)]
struct Cave<const N: usize> {
    longest_side: usize,
    open: Squares<N>,
    sides: [Squares<N>; 2],
    /// For each side and square; 0 where it has no unit.
    hit_points: [[[[u8; PER_STRIP]; N]; N]; 2],
    counts: [u32; 2],
    full_rounds: u64,
    /// The round in which it was struck.
    last_blow: Option<u64>,
    /// Nothing moved or died in the last round.
    was_still: bool,
    /// The sides after 1, 2, 4 and so on rounds with no blow, which shows any cycle of moves.
    stand: [Squares<N>; 2],
}

enum Ending {
    Outcome(u64),
    ElfDies,
    /// The units stand as they did before, and no blow was struck in between.
    Never,
}

pub(crate) fn answers(map: &Map, wanted: Wanted) -> [Option<u64>; 2] {
    match map.tiles.width().max(map.tiles.height()) {
        side @ ..=STRIP => Cave::<1>::of(map, side).answers(wanted),
        side => Cave::<MOST_STRIPS>::of(map, side).answers(wanted),
    }
}

impl<const N: usize> Cave<N> {
    const STRIDE: usize = Squares::<N>::STRIDE;

    fn answers(self, wanted: Wanted) -> [Option<u64>; 2] {
        let cave = self.after_march();
        wanted.each(|part| {
            let mut trials = powers().map(|power| cave.clone().fight(power, false));
            let ending = match part {
                1 => cave.clone().fight(USUAL_POWER, true),
                _ => trials.find(|it| !matches!(it, Ending::ElfDies))?,
            };
            if let Ending::Outcome(it) = ending { Some(it) } else { None }
        })
    }

    fn of(map: &Map, longest_side: usize) -> Self {
        let mut cave = Self {
            longest_side,
            open: Squares::NONE,
            sides: [Squares::NONE; 2],
            hit_points: [[[[0; PER_STRIP]; N]; N]; 2],
            counts: [0; 2],
            full_rounds: 0,
            last_blow: None,
            was_still: false,
            stand: [Squares::NONE; 2],
        };
        for (row, y) in map.tiles.rows().zip(1..) {
            for (&sign, square) in row.iter().zip(Self::STRIDE * y..).filter(|it| *it.0 != b'#') {
                cave.open.toggle(square);
                if let Some(side) = b"EG".iter().position(|&it| it == sign) {
                    cave.toggle_unit(side, square, HIT_POINTS);
                    cave.counts[side] += 1;
                }
            }
        }
        cave
    }

    #[inline(always)]
    fn hit_points(&mut self, side: usize) -> &mut [u8] {
        self.hit_points[side].as_flattened_mut().as_flattened_mut()
    }

    /// Puts a unit on an open square, or with no hit points takes it off.
    #[inline(always)]
    fn toggle_unit(&mut self, side: usize, square: usize, hit_points: u8) {
        self.open.toggle(square);
        self.sides[side].toggle(square);
        self.hit_points(side)[square] = hit_points;
    }

    /// The cave before the round of the first blow, which is the same at any power.
    fn after_march(mut self) -> Self {
        loop {
            let mut next = self.clone();
            if next.round(USUAL_POWER, true).is_some() || next.last_blow.is_some() {
                return self;
            }
            self = next;
        }
    }

    fn fight(mut self, elf_power: u8, may_elves_die: bool) -> Ending {
        loop {
            if let Some(ending) = self.round(elf_power, may_elves_die) {
                return ending;
            }
        }
    }

    fn round(&mut self, elf_power: u8, may_elves_die: bool) -> Option<Ending> {
        let mut waiting = self.sides[ELVES].with(&self.sides[GOBLINS]);
        let mut is_still = true;
        for y in 0..self.longest_side {
            while let Some(mut square) = waiting.first_in_row(y) {
                waiting.toggle(square);
                let side = usize::from(self.hit_points(GOBLINS)[square] > 0);
                if self.counts[1 - side] == 0 {
                    let left: u32 = self.hit_points(side).iter().map(|&it| u32::from(it)).sum();
                    return Some(Ending::Outcome(self.full_rounds * u64::from(left)));
                }
                let mut victim = self.weakest_beside(square, 1 - side);
                // Whoever found no way finds none, as long as nothing moves or dies.
                if victim.is_none()
                    && !(self.was_still && is_still)
                    && let Some(step) = self.step_from(square, 1 - side)
                {
                    let hit_points = self.hit_points(side)[square];
                    self.toggle_unit(side, step, hit_points);
                    self.toggle_unit(side, square, 0);
                    (square, is_still) = (step, false);
                    victim = self.weakest_beside(square, 1 - side);
                }
                let Some(victim) = victim else { continue };
                let power = if side == ELVES { elf_power } else { USUAL_POWER };
                self.last_blow = Some(self.full_rounds);
                let left = &mut self.hit_points(1 - side)[victim];
                *left = left.saturating_sub(power);
                if *left > 0 {
                    continue;
                } else if side == GOBLINS && !may_elves_die {
                    return Some(Ending::ElfDies);
                }
                self.toggle_unit(1 - side, victim, 0);
                self.counts[1 - side] -= 1;
                waiting.remove(victim);
                is_still = false;
            }
        }
        (self.full_rounds, self.was_still) = (self.full_rounds + 1, is_still);
        let peace = self.full_rounds - self.last_blow.map_or(0, |round| round + 1);
        if peace > 1 && self.sides == self.stand {
            return Some(Ending::Never);
        } else if peace.is_power_of_two() {
            self.stand = self.sides;
        }
        None
    }

    #[inline(always)]
    fn weakest_beside(&mut self, square: usize, side: usize) -> Option<usize> {
        // An empty square wraps round to rank last.
        let mut rank =
            |it: usize| usize::from(self.hit_points(side)[it].wrapping_sub(1)) << 16 | it;
        let least = rank(square - Self::STRIDE).min(rank(square - 1));
        let least = least.min(rank(square + 1)).min(rank(square + Self::STRIDE));
        (least >> 16 != 255).then_some(least & 0xffff)
    }

    fn step_from(&self, square: usize, enemy: usize) -> Option<usize> {
        let goal = self.open.nearest_beside(&self.sides[enemy], square, self.longest_side)?;
        self.open.nearest_beside(&Squares::only(square), goal, self.longest_side)
    }
}
