//! Sets of squares are bits. Those also give the order of turns, so no list of units is kept.
//! Hit points have no say in where a unit steps, so all fights share their searches up to a death.

mod chessboard;
mod fronts;
mod stepping;

use crate::battle::{HIT_POINTS, LONGEST_SIDE, USUAL_POWER};
use crate::rule::powers;
use chessboard::{STRIDE, Squares};
use gridyard_kit::{Map, Wanted};
use stepping::Stepper;

/// For the squares of a cave, with the margin that their numbering has.
const ROOM: usize = STRIDE * (LONGEST_SIDE as usize + 2);

const ELVES: usize = 0;
const GOBLINS: usize = 1;

#[derive(Clone)]
struct Cave {
    height: usize,
    open: Squares,
    sides: [Squares; 2],
    /// For each side and square; 0 where it has no unit.
    hit_points: [[u8; ROOM]; 2],
    counts: [u32; 2],
    /// How many searches there have been, until a unit dies.
    opening_length: Option<usize>,
    full_rounds: u64,
    /// The round in which it was struck.
    last_blow: Option<u64>,
    /// Nothing moved or died in the last round.
    was_still: bool,
    /// The sides after 1, 2, 4 and so on rounds with no blow, which shows any cycle of moves.
    stand: [Squares; 2],
}

/// What one fight leaves to the next.
struct Searches {
    /// The result of each search before the first death.
    opening: Vec<Option<u16>>,
    of_side: [Stepper; 2],
}

enum Ending {
    Outcome(u64),
    ElfDies,
    /// The units stand as they did before, and no blow was struck in between.
    Never,
}

pub(crate) fn answers(map: &Map, wanted: Wanted) -> [Option<u64>; 2] {
    Cave::of(map).answers(wanted)
}

impl Cave {
    fn answers(self, wanted: Wanted) -> [Option<u64>; 2] {
        let mut searches = Searches { opening: Vec::new(), of_side: Default::default() };
        let mut fight =
            |power, may_elves_die| self.clone().fight(power, may_elves_die, &mut searches);
        let first = wanted.has(1).then(|| fight(USUAL_POWER, true));
        let mut trials = powers().filter(|_| wanted.has(2)).map(|power| fight(power, false));
        [first, trials.find(|it| !matches!(it, Ending::ElfDies))]
            .map(|ending| if let Some(Ending::Outcome(it)) = ending { Some(it) } else { None })
    }

    fn of(map: &Map) -> Self {
        let mut cave = Self {
            height: map.tiles.height(),
            open: Squares::NONE,
            sides: [Squares::NONE; 2],
            hit_points: [[0; ROOM]; 2],
            counts: [0; 2],
            opening_length: Some(0),
            full_rounds: 0,
            last_blow: None,
            was_still: false,
            stand: [Squares::NONE; 2],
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
        cave
    }

    /// Puts a unit on an open square, or with no hit points takes it off.
    #[inline(always)]
    fn toggle_unit(&mut self, side: usize, square: usize, hit_points: u8) {
        self.open.toggle(square);
        self.sides[side].toggle(square);
        self.hit_points[side][square] = hit_points;
    }

    fn fight(mut self, elf_power: u8, may_elves_die: bool, searches: &mut Searches) -> Ending {
        loop {
            if let Some(ending) = self.round(elf_power, may_elves_die, searches) {
                return ending;
            }
        }
    }

    fn round(
        &mut self,
        elf_power: u8,
        may_elves_die: bool,
        searches: &mut Searches,
    ) -> Option<Ending> {
        let mut waiting = self.sides[ELVES].with(&self.sides[GOBLINS]);
        let mut is_still = true;
        for y in 0..self.height {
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
                    && let Some(step) = self.step_from(square, side, searches)
                {
                    let hit_points = self.hit_points[side][square];
                    self.toggle_unit(side, step, hit_points);
                    self.toggle_unit(side, square, 0);
                    (square, is_still) = (step, false);
                    victim = self.weakest_beside(square, 1 - side);
                }
                let Some(victim) = victim else { continue };
                let power = if side == ELVES { elf_power } else { USUAL_POWER };
                self.last_blow = Some(self.full_rounds);
                let left = &mut self.hit_points[1 - side][victim];
                *left = left.saturating_sub(power);
                if *left > 0 {
                    continue;
                } else if side == GOBLINS && !may_elves_die {
                    return Some(Ending::ElfDies);
                }
                self.toggle_unit(1 - side, victim, 0);
                self.counts[1 - side] -= 1;
                waiting.remove(victim);
                (is_still, self.opening_length) = (false, None);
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
    fn step_from(&mut self, square: usize, side: usize, searches: &mut Searches) -> Option<usize> {
        let place = self.opening_length;
        self.opening_length = place.map(|it| it + 1);
        if let Some(known) = place.and_then(|it| searches.opening.get(it)) {
            return known.map(usize::from);
        }
        let step = searches.of_side[side].step(square, &self.open, &self.sides[1 - side]);
        searches.opening.extend(place.map(|_| step.map(|it| it as u16)));
        step
    }

    #[inline(always)]
    fn weakest_beside(&self, square: usize, side: usize) -> Option<usize> {
        // An empty square wraps round to rank last.
        let rank = |it: usize| usize::from(self.hit_points[side][it].wrapping_sub(1)) << 16 | it;
        let least = rank(square - STRIDE).min(rank(square - 1));
        let least = least.min(rank(square + 1)).min(rank(square + STRIDE));
        (least >> 16 != 255).then_some(least & 0xffff)
    }
}
