//! One battle, turn by turn.

use crate::pathing::{Move, Pathfinder};
use crate::switch::Switch;
use gridyard_kit::{Map, Point, Status, Story, counted, grouped};
use std::collections::HashSet;

pub(crate) const LONGEST_SIDE: i32 = 127;
pub(crate) const HIT_POINTS: u8 = 200;
pub(crate) const USUAL_POWER: u8 = 3;

#[derive(Clone, Copy)]
struct Unit {
    sign: u8,
    square: usize,
    /// Where it stood before the first round.
    home: usize,
    hit_points: u8,
}

/// What a unit did in its turn.
#[derive(Clone, Copy)]
struct Turn {
    unit: Unit,
    from: Point,
    step: Option<(Move, Point)>,
    /// The victim afterwards, where it is, how many enemies were in reach, and how many as weak.
    blow: Option<(Unit, Point, usize, usize)>,
}

pub(crate) struct Battle<'a> {
    map: &'a Map,
    switch: Option<Switch>,
    elf_power: u8,
    board: Vec<u8>,
    units: Vec<Unit>,
    pathfinder: Pathfinder,
    pub(crate) full_rounds: u64,
    pub(crate) dead_elves: usize,
}

impl<'a> Battle<'a> {
    pub(crate) fn new(map: &'a Map, elf_power: u8, switch: Option<Switch>) -> Self {
        let board = map.tiles.to_vec();
        let unit =
            |square| Unit { sign: board[square], square, home: square, hit_points: HIT_POINTS };
        let units = (0..board.len()).filter(|&it| b"EG".contains(&board[it])).map(unit).collect();
        let pathfinder = Pathfinder::new(map);
        Self { map, switch, elf_power, board, units, pathfinder, full_rounds: 0, dead_elves: 0 }
    }

    /// Of one side.
    pub(crate) fn hit_points(&self, sign: u8) -> u64 {
        self.units.iter().filter(|it| it.sign == sign).map(|it| u64::from(it.hit_points)).sum()
    }

    pub(crate) fn outcome(&self) -> u64 {
        self.full_rounds * (self.hit_points(b'E') + self.hit_points(b'G'))
    }

    /// Fights to the end, or until more elves have died than may.
    pub(crate) fn fight(
        &mut self,
        may_die: usize,
        story: &mut Story,
    ) -> Result<(), (Status, String)> {
        // Where the units stood after each round since the last blow.
        let mut stands = HashSet::new();
        loop {
            let before = self.hit_points(b'E') + self.hit_points(b'G');
            if !self.round(story) || self.dead_elves > may_die {
                return Ok(());
            }
            self.full_rounds += 1;
            story.end_round();
            if self.hit_points(b'E') + self.hit_points(b'G') < before {
                stands.clear();
            } else if !stands
                .insert(self.units.iter().map(|it| (it.square, it.sign)).collect::<Vec<_>>())
            {
                let round = grouped(self.full_rounds);
                return Err((
                    Status::Impossible,
                    format!(
                        "the battle never ends: from round {round} on, no unit gets to an enemy."
                    ),
                ));
            }
        }
    }

    /// Returns whether it was a full round.
    fn round(&mut self, story: &mut Story) -> bool {
        for dead in self.units.extract_if(.., |it| it.hit_points == 0) {
            self.board[dead.square] =
                if self.board[dead.square] == b'x' { b'.' } else { self.board[dead.square] };
        }
        match self.switch {
            Some(Switch::NeverResorted) => {}
            Some(Switch::ColumnsFirst) => {
                self.units.sort_by_key(|it| self.map.tiles.point(it.square))
            }
            _ => self.units.sort_by_key(|it| it.square),
        }
        let mut has_begun = false;
        let mut is_over = self.is_over();
        for place in 0..self.units.len() {
            if self.units[place].hit_points == 0 && self.switch != Some(Switch::DeadAct) {
                continue;
            } else if is_over {
                self.full_rounds +=
                    u64::from(has_begun && self.switch == Some(Switch::LastRoundCounts(true)));
                return false;
            }
            let turn = self.take_turn(place);
            (has_begun, is_over) =
                (true, turn.blow.is_some_and(|it| it.0.hit_points == 0) && self.is_over());
            if story.is_watched() && (turn.step.is_some() || turn.blow.is_some()) {
                self.tell(turn, story);
            }
        }
        has_begun && !(is_over && self.switch == Some(Switch::LastRoundCounts(false)))
    }

    fn is_over(&self) -> bool {
        self.hit_points(b'E') == 0 || self.hit_points(b'G') == 0
    }

    fn take_turn(&mut self, place: usize) -> Turn {
        let (mut unit, tiles) = (self.units[place], &self.map.tiles);
        let (from, enemy) = (tiles.point(unit.square), b'E' + b'G' - unit.sign);
        let is_engaged =
            self.pathfinder.around(unit.square).iter().any(|&it| self.board[it] == enemy);
        let may_move = !is_engaged && unit.hit_points > 0;
        let step = may_move
            .then(|| self.pathfinder.choose(&self.board, unit.square, enemy, self.switch))
            .flatten();
        if let Some(Move { way, .. }) = step {
            self.board[unit.square] = b'.';
            unit.square = unit.square.wrapping_add(tiles.delta(way.direction()));
            (self.board[unit.square], self.units[place]) = (unit.sign, unit);
        }
        let may_attack = step.is_none() || self.switch != Some(Switch::NoAttackAfterMove);
        let blow = may_attack.then(|| self.attack(unit)).flatten();
        Turn { unit, from, step: step.map(|it| (it, self.map.tiles.point(it.goal))), blow }
    }

    fn attack(&mut self, unit: Unit) -> Option<(Unit, Point, usize, usize)> {
        let (around, enemy) = (self.pathfinder.around(unit.square), b'E' + b'G' - unit.sign);
        let living_at =
            |square| self.units.iter().position(|it| it.square == square && it.hit_points > 0);
        let in_reach =
            around.map(|square| (self.board[square] == enemy).then(|| living_at(square)).flatten());
        let in_reach = || in_reach.into_iter().flatten().map(|place| (place, self.units[place]));
        let (place, weakest) = in_reach().min_by_key(|(_, it)| match self.switch {
            Some(Switch::IgnoresHitPoints) => (0, it.square),
            Some(Switch::AttacksEldest) => (it.hit_points, it.home),
            Some(Switch::AttacksLast) => (it.hit_points, !it.square),
            _ => (it.hit_points, it.square),
        })?;
        let (count, as_weak) = (
            in_reach().count(),
            in_reach().filter(|it| it.1.hit_points == weakest.hit_points).count(),
        );
        let victim = &mut self.units[place];
        victim.hit_points = victim.hit_points.saturating_sub(if enemy == b'G' {
            self.elf_power
        } else {
            USUAL_POWER
        });
        if victim.hit_points == 0 {
            self.board[victim.square] =
                if self.switch == Some(Switch::DeadBlock) { b'x' } else { b'.' };
            self.dead_elves += usize::from(enemy == b'E');
        }
        Some((*victim, self.map.tiles.point(victim.square), count, as_weak))
    }

    pub(crate) fn show_all(&self, story: &mut Story) {
        self.units.iter().for_each(|&unit| self.show(unit, story));
    }

    fn show(&self, Unit { sign, square, hit_points, .. }: Unit, story: &mut Story) {
        let cell = self.map.tiles.point(square);
        story.replace(cell, if hit_points > 0 { sign } else { b'.' }, hit_points);
        if hit_points > 0 {
            let power = if sign == b'E' { self.elf_power } else { USUAL_POWER };
            story.remark(cell, move || {
                format!("{}, and a power of {power}", counted(hit_points.into(), "hit point"))
            });
        }
    }

    fn tell(&self, turn: Turn, story: &mut Story) {
        let (at, round) = (self.map.tiles.point(turn.unit.square), self.full_rounds + 1);
        if let Some((_, goal)) = turn.step {
            story.replace(turn.from, b'.', 0);
            self.show(turn.unit, story);
            story.point(at, goal);
            story.glide(turn.from, at);
        }
        if let Some((victim, cell, ..)) = turn.blow {
            self.show(victim, story);
            story.strike(at, cell);
        }
        story.set_total(self.outcome());
        story.end_frame(turn.unit.sign, move || format!("Round {round}: {}", turn.in_words()));
    }
}

fn name(sign: u8) -> &'static str {
    if sign == b'E' { "elf" } else { "goblin" }
}

impl Turn {
    fn in_words(self) -> String {
        let mut sentences = Vec::new();
        if let Some((Move { way, distance, goals, ways, .. }, Point { x, y })) = self.step {
            let which = match goals {
                1 => "the nearest square in range".into(),
                _ => format!("the first in reading order of {goals} nearest squares"),
            };
            let tie = if ways > 1 {
                format!(" Of {ways} equal first steps, that one comes first.")
            } else {
                String::new()
            };
            sentences
                .push(format!("steps {} for {x},{y}, {which}, {distance} away.{tie}", way.name()));
        }
        if let Some((victim, Point { x, y }, in_reach, as_weak)) = self.blow {
            let why = match (in_reach, as_weak) {
                (1, _) => String::new(),
                (_, 1) => format!(", the weakest of {in_reach}"),
                _ => format!(", the first in reading order of {as_weak} as weak"),
            };
            let result = match victim.hit_points {
                0 => "it dies".into(),
                left => format!("{left} left"),
            };
            sentences.push(format!("hits the {} at {x},{y}{why}: {result}.", name(victim.sign)));
        }
        format!(
            "the {} at {},{} {}",
            name(self.unit.sign),
            self.from.x,
            self.from.y,
            sentences.join(" It ")
        )
    }
}
