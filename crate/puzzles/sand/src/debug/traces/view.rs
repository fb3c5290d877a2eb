//! One area of the cave, with the moment at which each of its cells fills.
//!
//! A picture needs no step number. It is right if its sand is exactly the cells that are full
//! once its latest grain has landed.

use super::locate::rock_in;
use super::pictures::{AIR, GRAIN, ROCK, SPOUT};
use crate::cave::SOURCE;
use crate::history::fall;
use crate::play::Pile;
use gridyard_core::geometry::{Point, Rect};
use gridyard_debug::compare::{cell_at, count};

/// In place of a grain's number.
const SOLID: u32 = 0;
const NEVER: u32 = u32::MAX;

pub(super) struct View {
    pub(super) area: Rect,
    pub(super) part: u8,
    /// The `y` of part 2's floor, which a picture may draw in whole, in part or not at all.
    floor: i32,
    numbers: Vec<u32>,
}

/// How a picture stands to the right pour.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    /// Right after this many grains.
    Right(usize),
    /// The same, but for the next grain, caught in the cell with this index.
    Falling(usize, usize),
    WrongSand,
    /// With how many cells of rock are missing, and how many are printed where there is none.
    WrongRock {
        missing: usize,
        stray: usize,
    },
}

impl View {
    /// `pile` is at its last step.
    pub(super) fn new(area: Rect, part: u8, pile: &Pile, rock: &[Rect], floor: i32) -> Self {
        let number = |(cell, is_rock)| match is_rock {
            true => SOLID,
            false => pile.grain_at(cell).map_or(NEVER, |number| number as u32),
        };
        let numbers = area.points().zip(rock_in(area, rock)).map(number).collect();
        Self { area, part, floor, numbers }
    }

    pub(super) fn point(&self, index: usize) -> Point {
        let Point { x, y } = cell_at(index, self.area.width as usize);
        Point { x: self.area.x + x, y: self.area.y + y }
    }

    fn index(&self, cell: Point) -> Option<usize> {
        let index = || ((cell.y - self.area.y) * self.area.width + cell.x - self.area.x) as usize;
        self.area.contains(cell).then(index)
    }

    /// How many cells lie above the floor.
    fn above_floor(&self) -> usize {
        ((self.floor - self.area.y).clamp(0, self.area.height) * self.area.width) as usize
    }

    /// Whether `sign` is at the floor's depth or below it.
    pub(super) fn has_sunk(&self, cells: &[u8], sign: u8) -> bool {
        cells[self.above_floor()..].contains(&sign)
    }

    /// Whether the last row is solid, and lies where the lowest grains of part 2 belong.
    pub(super) fn has_high_floor(&self, cells: &[u8]) -> bool {
        let last_row = &cells[cells.len() - self.area.width as usize..];
        self.area.bottom() == self.floor - 1 && count(last_row, ROCK) == last_row.len()
    }

    pub(super) fn fit(&self, cells: &[u8], pile: &Pile, rock: &[Rect]) -> Fit {
        let (above, below) = cells.split_at(self.above_floor());
        let sunk = count(below.get(self.area.width as usize..).unwrap_or_default(), ROCK);
        let (mut missing, mut stray, mut latest, mut first_gap) = (0, sunk as u32, 0, NEVER);
        for (&cell, &number) in above.iter().zip(&self.numbers) {
            missing += u32::from((number == SOLID) & (cell != ROCK) & (cell != SPOUT));
            stray += u32::from((number != SOLID) & (cell == ROCK));
            latest = latest.max(if cell == GRAIN { number } else { 0 });
            first_gap = first_gap.min(if cell == AIR { number } else { NEVER });
        }
        if missing + stray > 0 {
            return Fit::WrongRock { missing: missing as usize, stray: stray as usize };
        }
        if latest < first_gap && !below.contains(&GRAIN) {
            return Fit::Right(latest as usize);
        }
        let is_early = |&index: &usize| cells[index] == GRAIN && self.numbers[index] >= first_gap;
        let mut early = (0..cells.len()).filter(is_early);
        let (Some(index), None) = (early.next(), early.next()) else { return Fit::WrongSand };
        let rested = self.numbers.iter().filter(|&&number| number < first_gap).max();
        let rested = rested.map_or(0, |&number| number as usize);
        let is_free = |cell: Point| {
            cell.y < self.floor + i32::from(self.part == 1)
                && pile.grain_at(cell).is_none_or(|number| number > rested)
                && self.index(cell).map_or_else(
                    || !rock.iter().any(|area| area.contains(cell)),
                    |index| self.numbers[index] != SOLID,
                )
        };
        let mut path = std::iter::successors(Some(SOURCE), |&cell| fall(cell, is_free));
        let is_on_path = path.any(|cell| cell == self.point(index));
        if is_on_path { Fit::Falling(rested, index) } else { Fit::WrongSand }
    }

    /// The step at which this area holds as much sand as `cells`; `None` if it never does.
    pub(super) fn step_with_as_much(&self, cells: &[u8], total: usize) -> Option<usize> {
        let printed = count(cells, GRAIN);
        let held =
            |step| self.numbers.iter().filter(|&&it| (1..=step).contains(&(it as usize))).count();
        let (mut low, mut high) = (0, total + 1);
        while low < high {
            let middle = (low + high) / 2;
            if held(middle) < printed { low = middle + 1 } else { high = middle }
        }
        (low <= total).then_some(low)
    }

    /// The earliest grain that `cells` lacks, and its index.
    pub(super) fn first_gap(&self, cells: &[u8]) -> Option<(usize, usize)> {
        let is_gap = |&index: &usize| cells[index] == AIR && self.numbers[index] != NEVER;
        (0..cells.len()).filter(is_gap).map(|index| (self.numbers[index] as usize, index)).min()
    }

    /// The right picture after `step` grains, with the floor and the source as `like` has them.
    pub(super) fn picture(&self, step: usize, like: &[u8]) -> Vec<u8> {
        let cell = |(index, (&number, &theirs)): (usize, (&u32, &u8))| match number {
            _ if theirs == SPOUT => SPOUT,
            SOLID => ROCK,
            _ if number as usize <= step => GRAIN,
            _ if theirs == ROCK && self.point(index).y == self.floor => ROCK,
            _ => AIR,
        };
        self.numbers.iter().zip(like).enumerate().map(cell).collect()
    }
}
