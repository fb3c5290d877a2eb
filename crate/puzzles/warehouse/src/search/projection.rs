//! A bound on the moves along one axis, from a smaller puzzle that is solved in full beforehand.
//!
//! ```text
//! .O..O     The puzzle keeps only how many boxes each column holds, and the robot's column.
//! @O...     A real move left or right is a move of it, and one up or down changes nothing. So
//! ..O..     its distances bound the moves across, those of the rows bound the moves up and
//! 02101     down, and the two add up. Unlike a count of slides, this counts walking too.
//! ```

use super::floor::{Floor, Side};
use super::position::Position;
use crate::board::{Rule, WALL};
use rustc_hash::FxBuildHasher;
use std::collections::{HashMap, VecDeque};

/// The counts of all lines are four bits each of one word.
const MOST_LINES: usize = 16;
const MOST_BOXES: usize = 15;
const MOST_ENTRIES: u64 = 120_000;
const UNKNOWN: u8 = u8::MAX;

pub(super) struct Projection {
    /// The column or row of each cell.
    lines: Vec<u8>,
    /// What a box in each place adds to the counts.
    units: Vec<u64>,
    /// How many boxes each line has room for.
    room: Vec<u64>,
    /// The most boxes that the robot could push from each line, backwards and onwards.
    longest: Vec<[usize; 2]>,
    /// For each side, the moves that are left with the robot in each line.
    moves: HashMap<u64, [[u8; MOST_LINES]; 2], FxBuildHasher>,
}

impl Projection {
    /// `axis` is 0 for columns and 1 for rows. `None` if the table would be too large.
    pub(super) fn new(floor: &Floor, axis: usize) -> Option<Self> {
        let (tiles, boxes) = (&floor.start.tiles, floor.ends[1].len());
        let along = |cell: usize| [tiles.point(cell).x, tiles.point(cell).y][axis];
        let first = floor.cells.iter().map(|&cell| along(cell.into())).min()?;
        let count = floor.cells.iter().map(|&cell| along(cell.into()) - first + 1).max()? as usize;
        if floor.has_containers || count > MOST_LINES || boxes > MOST_BOXES {
            return None;
        }
        let lines: Vec<u8> = (0..tiles.len()).map(|cell| (along(cell) - first) as u8).collect();
        let line_of = |cell: u16| usize::from(lines[usize::from(cell)]);
        let (mut room, mut longest) = (vec![0; count], vec![[0; 2]; count]);
        floor.places.iter().for_each(|place| room[line_of(place.cell)] += 1);
        if ways_to_fill(&room, boxes) > MOST_ENTRIES {
            return None;
        }
        let most = if floor.start.rule == Rule::Classic { 1 } else { boxes };
        for (&cell, way) in floor.cells.iter().flat_map(|cell| [(cell, 0), (cell, 1)]) {
            let delta = floor.deltas[2 * axis + way];
            let nth = |nth: usize| usize::from(cell).wrapping_add(delta.wrapping_mul(nth));
            let is_open = |&at: &usize| tiles[nth(at)] != WALL && floor.can_hold_box(nth(at));
            let longest = &mut longest[line_of(cell)][way];
            *longest = (1..=most + 1).take_while(is_open).skip(1).count().max(*longest);
        }
        let units = floor.places.iter().map(|place| unit(line_of(place.cell))).collect();
        let [targets, start]: [u64; 2] =
            floor.ends.each_ref().map(|cells| cells.iter().map(|&it| unit(line_of(it))).sum());
        let mut wins = vec![targets];
        for _ in floor.ends[0].len()..boxes {
            let room = &room;
            let with_spare = |&win: &u64| {
                (0..count).filter(move |&it| held(win, it) < room[it]).map(move |it| win + unit(it))
            };
            wins = wins.iter().flat_map(with_spare).collect();
            wins.sort_unstable();
            wins.dedup();
        }
        let robot = line_of(floor.start.robot as u16);
        let mut projection = Self { lines, units, room, longest, moves: HashMap::default() };
        let anywhere = |&win: &u64| (0..count).map(move |line| (win, line));
        projection.fill(Side::Forward, wins.iter().flat_map(anywhere).collect());
        if floor.is_exact {
            projection.fill(Side::Backward, vec![(start, robot)]);
        }
        Some(projection)
    }

    /// Searches breadth-first from the states in which `side` ends, so against its own way.
    fn fill(&mut self, side: Side, ends: Vec<(u64, usize)>) {
        let Self { room, longest, moves, .. } = self;
        let mut queue = VecDeque::new();
        let mut visit = |queue: &mut VecDeque<_>, counts: u64, line: usize, distance: u8| {
            let entry = moves.entry(counts).or_insert([[UNKNOWN; MOST_LINES]; 2]);
            if entry[side as usize][line] == UNKNOWN {
                entry[side as usize][line] = distance;
                queue.push_back((counts, line, distance));
            }
        };
        ends.into_iter().for_each(|(counts, line)| visit(&mut queue, counts, line, 0));
        while let Some((counts, line, distance)) = queue.pop_front() {
            let further = (distance + 1).min(UNKNOWN - 1);
            for (way, step) in [-1, 1].into_iter().enumerate() {
                let nth = |nth: isize| line.wrapping_add_signed(step * nth);
                let next = nth(if side == Side::Backward { 1 } else { -1 });
                if next >= room.len() {
                    continue;
                }
                visit(&mut queue, counts, next, further);
                let pusher = if side == Side::Backward { line } else { next };
                for length in 1..=longest[pusher][way] as isize {
                    let (from, to) = match side {
                        Side::Backward => (next, nth(length + 1)),
                        Side::Forward => (nth(length), line),
                    };
                    if held(counts, nth(length)) == 0 {
                        break;
                    }
                    if held(counts, to) < room[to] {
                        visit(&mut queue, counts - unit(from) + unit(to), next, further);
                    }
                }
            }
        }
    }

    /// The moves along this axis that each side still needs. `None` if `side` can never end.
    #[inline]
    pub(super) fn moves(&self, position: &Position, robot: u16, side: Side) -> Option<[u32; 2]> {
        let entry = self.moves.get(&position.loads().map(|place| self.units[place]).sum())?;
        let line = usize::from(self.lines[usize::from(robot)]);
        let moves = [entry[0][line], entry[1][line]];
        let is_alive = moves[side as usize] != UNKNOWN;
        is_alive.then(|| moves.map(|it| if it == UNKNOWN { 0 } else { it.into() }))
    }

    pub(super) fn bytes(&self) -> usize {
        self.moves.capacity() * (size_of::<u64>() + 2 * MOST_LINES) * 8 / 7
    }
}

fn unit(line: usize) -> u64 {
    1 << (4 * line)
}

fn held(counts: u64, line: usize) -> u64 {
    counts >> (4 * line) & 15
}

/// How many ways there are to share out the boxes among the lines.
fn ways_to_fill(room: &[u64], boxes: usize) -> u64 {
    let mut ways = vec![0; boxes + 1];
    ways[0] = 1;
    for &room in room {
        for total in (1..=boxes).rev() {
            ways[total] += ways[total.saturating_sub(room as usize)..total].iter().sum::<u64>();
        }
    }
    ways[boxes]
}
