//! For a cave of up to 32 x 32, whose sets of squares are bits. Those also
//! give the order of turns, so no list of units is kept.

use crate::battle::{HIT_POINTS, USUAL_POWER};
use crate::rule::powers;
use crate::squares::{SIDE, STRIDE, Squares};
use gridyard_kit::Map;

const ELVES: usize = 0;
const GOBLINS: usize = 1;

#[derive(Clone)]
struct Cave {
    open: Squares,
    sides: [Squares; 2],
    /// For each side and square; 0 where it has no unit.
    hit_points: [[u8; STRIDE * (SIDE + 2)]; 2],
    counts: [u32; 2],
    full_rounds: u64,
    /// The round in which it was struck.
    last_blow: Option<u64>,
    /// Nothing moved or died in the last round.
    was_still: bool,
}

enum Ending {
    Outcome(u64),
    ElfDies,
    /// No blow has been struck for so long that it may never end.
    Unknown,
}

pub(crate) fn answers(map: &Map) -> [Option<u64>; 2] {
    let Some(cave) = Cave::of(map).map(Cave::after_march) else { return [None; 2] };
    let outcome = |ending| if let Ending::Outcome(it) = ending { Some(it) } else { None };
    let mut trials = powers().map(|power| cave.clone().fight(power, false));
    let flawless = trials.find(|it| !matches!(it, Ending::ElfDies));
    [outcome(cave.fight(USUAL_POWER, true)), flawless.and_then(outcome)]
}

impl Cave {
    fn of(map: &Map) -> Option<Self> {
        (map.tiles.width().max(map.tiles.height()) <= SIDE).then_some(())?;
        let mut cave = Self {
            open: Squares::NONE,
            sides: [Squares::NONE; 2],
            hit_points: [[0; STRIDE * (SIDE + 2)]; 2],
            counts: [0; 2],
            full_rounds: 0,
            last_blow: None,
            was_still: false,
        };
        for (row, y) in map.tiles.rows().zip(1..) {
            for (&sign, square) in row.iter().zip(STRIDE * y..).filter(|it| *it.0 != b'#') {
                cave.open.toggle(square);
                if let Some(side) = b"EG".iter().position(|&it| it == sign) {
                    cave.toggle_unit(side, square, HIT_POINTS);
                    cave.counts[side] += 1;
                }
            }
        }
        Some(cave)
    }

    /// Puts a unit on an open square, or with no hit points takes it off.
    #[inline(always)]
    fn toggle_unit(&mut self, side: usize, square: usize, hit_points: u8) {
        self.open.toggle(square);
        self.sides[side].toggle(square);
        self.hit_points[side][square] = hit_points;
    }

    /// The cave before the round of the first blow, which is the same at any power.
    fn after_march(mut self) -> Self {
        loop {
            let mut next = self.clone();
            if next.round(USUAL_POWER, true).is_some() || next.last_blow.is_some() || next.was_still
            {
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
        let mut waiting = Squares(std::array::from_fn(|y| self.sides[0].0[y] | self.sides[1].0[y]));
        let mut is_still = true;
        for y in 0..SIDE {
            while let Some(mut square) = waiting.first_in_row(y) {
                waiting.toggle(square);
                let side = usize::from(self.hit_points[GOBLINS][square] > 0);
                if self.counts[1 - side] == 0 {
                    let left: u32 = self.hit_points[side].iter().map(|&it| u32::from(it)).sum();
                    return Some(Ending::Outcome(self.full_rounds * u64::from(left)));
                }
                let mut victim = self.weakest_beside(square, 1 - side);
                // Whoever found no way finds none, as long as nothing moves or dies.
                if victim.is_none()
                    && !(self.was_still && is_still)
                    && let Some(step) = self.step_from(square, 1 - side)
                {
                    self.toggle_unit(side, step, self.hit_points[side][square]);
                    self.toggle_unit(side, square, 0);
                    (square, is_still) = (step, false);
                    victim = self.weakest_beside(square, 1 - side);
                }
                let Some(victim) = victim else { continue };
                let power = if side == ELVES { elf_power } else { USUAL_POWER };
                let left = &mut self.hit_points[1 - side][victim];
                (*left, self.last_blow) = (left.saturating_sub(power), Some(self.full_rounds));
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
        let peace = self.full_rounds - self.last_blow.unwrap_or(0);
        (peace > (SIDE * SIDE) as u64).then_some(Ending::Unknown)
    }

    #[inline(always)]
    fn weakest_beside(&self, square: usize, side: usize) -> Option<usize> {
        // An empty square wraps round to rank last.
        let rank = |it: usize| usize::from(self.hit_points[side][it].wrapping_sub(1)) << 16 | it;
        let least = rank(square - STRIDE).min(rank(square - 1));
        let least = least.min(rank(square + 1)).min(rank(square + STRIDE));
        (least >> 16 != 255).then_some(least & 0xffff)
    }

    fn step_from(&self, square: usize, enemy: usize) -> Option<usize> {
        let goal = self.open.nearest(square, &self.open.beside(&self.sides[enemy]))?;
        self.open.nearest(goal, &self.open.beside(&Squares::only(square)))
    }
}
