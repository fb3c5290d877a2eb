//! Printed maps: a trail of visited cells, or obstacles drawn as `O`.

use super::expected::{Expected, Overlap};
use crate::map::{FLOOR, Map, OBSTACLE};
use crate::parse::facing_of;
use gridyard_core::geometry::Point;
use gridyard_debug::compare::{cell_at, read_row};
use std::collections::VecDeque;

pub(super) const MARK: u8 = b'X';
pub(super) const RING: u8 = b'O';

#[derive(Default)]
pub(super) struct Maps {
    /// The last rows, as many as the map has at most. A separator can pass for a row, so a map is
    /// taken only where the obstacles line up.
    rows: VecDeque<Vec<u8>>,
    /// How many maps with a trail there were.
    pub(super) trails: usize,
    /// The whole trail if one was printed, and otherwise the last.
    pub(super) trail: Option<Trail>,
    /// Whether a trail had fewer cells than the one before.
    pub(super) has_restarted: bool,
    /// The added obstacles of the maps that have one each.
    pub(super) single_obstacles: Vec<Point>,
    /// Those of the last map that has several.
    pub(super) obstacles: Vec<Point>,
    /// Whether there were rows enough for a map, but with other obstacles.
    pub(super) has_foreign_map: bool,
}

pub(super) struct Trail {
    pub(super) overlap: Overlap,
    /// Whether the guard is drawn at its end, as in mid-walk.
    pub(super) has_guard: bool,
    marks: usize,
}

impl Maps {
    /// Takes the line if it could be a row.
    pub(super) fn line(&mut self, line: &[u8], expected: &Expected) -> bool {
        let (tiles, mut row) = (&expected.map.tiles, Vec::new());
        let is_rule = line.iter().all(|&sign| sign == b'-');
        if is_rule || !read_row(line, tiles.width(), &mut row, tile, |_| true) {
            // Some programs end each row with two newlines.
            if !line.is_empty() {
                self.rows.clear();
            }
            return false;
        }
        self.rows.push_back(row);
        if self.rows.len() == tiles.height() {
            if self.shows(&expected.map) {
                let cells = Vec::from(std::mem::take(&mut self.rows)).concat();
                self.take(&cells, expected);
            } else {
                self.has_foreign_map = true;
                self.rows.pop_front();
            }
        }
        true
    }

    /// One obstacle may have been added, and a faulty walk may have marked some of the others.
    fn shows(&self, map: &Map) -> bool {
        let (mut added, mut kept, mut marked) = (0, 0, 0);
        for (&right, &shown) in map.tiles.rows().flatten().zip(self.rows.iter().flatten()) {
            match (right, shown) {
                (OBSTACLE, OBSTACLE) => kept += 1,
                (OBSTACLE, FLOOR) => return false,
                (OBSTACLE, _) => marked += 1,
                (_, OBSTACLE) if added == 1 => return false,
                (_, OBSTACLE) => added += 1,
                _ => {}
            }
        }
        marked <= kept
    }

    fn take(&mut self, cells: &[u8], expected: &Expected) {
        let map = &expected.map;
        let cells_with = |is_wanted: &dyn Fn(u8) -> bool| -> Vec<Point> {
            let indices = (0..cells.len()).filter(|&index| is_wanted(cells[index]));
            indices.map(|index| cell_at(index, map.tiles.width())).collect()
        };
        let mut added = cells_with(&|sign| sign == RING || sign == OBSTACLE);
        added.retain(|&cell| map.is_floor(cell));
        let marked = cells_with(&|sign| sign != FLOOR && sign != OBSTACLE);
        // Some programs draw the trail itself in `O`.
        let likeness = |part| expected.overlap(part, added.iter().copied()).likeness();
        if !added.is_empty() && (added.len() == 1 || likeness(2) >= likeness(1)) {
            match added[..] {
                [_] if self.single_obstacles.len() > 4 * cells.len() => {}
                [single] => self.single_obstacles.push(single),
                _ => self.obstacles = added,
            }
            return;
        }
        // And some draw the obstacles in `X`.
        let drawn = || marked.iter().copied().filter(|&cell| cell != map.start);
        let [trail, loops] = [1, 2].map(|part| expected.overlap(part, drawn()));
        let is_of_loops = loops.is_whole()
            || !trail.is_beginning() && loops.likeness() > trail.likeness().max(50);
        if is_of_loops && cells.contains(&MARK) && loops.hits > 0 && !trail.is_whole() {
            self.obstacles = drawn().collect();
            return;
        }
        let mut arrows = cells_with(&|sign| facing_of(sign).is_some());
        arrows.retain(|&cell| cell != map.start);
        if marked.iter().all(|&cell| cell == map.start) && expected.cells(1).len() > 1 {
            return;
        }
        // With no trail behind the guard, a map shows only how far the guard has come.
        let is_bare =
            arrows.len() == 1 && marked.iter().all(|&it| it == map.start || it == arrows[0]);
        let overlap = match expected.place(1, arrows.first().copied().unwrap_or(map.start)) {
            Some(place) if is_bare => {
                expected.overlap(1, expected.cells(1)[..=place].iter().copied())
            }
            None if is_bare => return,
            _ => expected.overlap(1, marked.iter().copied()),
        };
        self.trails += 1;
        self.has_restarted |= self.trail.as_ref().is_some_and(|last| last.marks > marked.len());
        if !self.trail.as_ref().is_some_and(|last| last.overlap.is_whole()) {
            self.trail = Some(Trail { overlap, has_guard: arrows.len() == 1, marks: marked.len() });
        }
    }
}

pub(super) fn tile(sign: u8) -> Option<u8> {
    match sign {
        FLOOR | OBSTACLE | b'^' | b'>' | b'v' | b'<' => Some(sign),
        b' ' => Some(FLOOR),
        b'O' | b'o' | b'0' => Some(RING),
        b'X' | b'x' | b'*' | b'+' | b'|' | b'-' | b'@' => Some(MARK),
        _ => None,
    }
}
