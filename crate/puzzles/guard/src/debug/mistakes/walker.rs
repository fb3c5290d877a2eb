//! A plain walk under rules that may be wrong.

use crate::map::{FLOOR, Facing, Map, OBSTACLE};
use gridyard_core::geometry::Point;
use gridyard_debug::mistakes::Miss;
use rustc_hash::FxBuildHasher;
use std::collections::HashSet;

/// How many steps all the walks of one trial may take. A real map needs a fifth of this.
const WORK_LIMIT: usize = 100_000_000;

#[derive(Clone, Copy)]
pub(super) struct Rules {
    /// After a turn the guard steps ahead without looking.
    pub(super) turns_blindly: bool,
    pub(super) negative_index: NegativeIndex,
    pub(super) loop_test: LoopTest,
}

pub(super) const CORRECT: Rules = Rules {
    turns_blindly: false,
    negative_index: NegativeIndex::IsOutside,
    loop_test: LoopTest::SameTurn,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum NegativeIndex {
    IsOutside,
    /// The look ahead wraps, but a step there is still seen to leave the map.
    WrapsLook,
    /// The guard walks on until an index is out of range even from the far end, as in Python.
    WrapsWalk,
}

/// What is taken for a loop. A real loop passes each of these tests too.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LoopTest {
    SameTurn,
    SameCell,
    /// A set of positions is asked again after a turn, which always finds the guard's own cell.
    AnyTurn,
    TurnInSameCell,
    SameObstacle,
    AddedObstacleTwice,
}

pub(super) struct Walker<'a> {
    map: &'a Map,
    rules: Rules,
    work: usize,
    seen: HashSet<(i32, i32, usize), FxBuildHasher>,
}

impl<'a> Walker<'a> {
    pub(super) fn new(map: &'a Map, rules: Rules) -> Self {
        Self { map, rules, work: 0, seen: HashSet::default() }
    }

    /// The cell of the map that `cell` indexes.
    pub(super) fn wrapped(&self, Point { x, y }: Point) -> Point {
        let size = self.map.tiles.bounds();
        Point {
            x: if x < 0 { x + size.width } else { x },
            y: if y < 0 { y + size.height } else { y },
        }
    }

    /// Whether the walk is taken for a loop. `visit` is shown the start and each cell stepped to.
    pub(super) fn loops(
        &mut self,
        extra: Option<Point>,
        mut visit: impl FnMut(Point),
    ) -> Result<bool, Miss> {
        let Rules { turns_blindly, negative_index, loop_test } = self.rules;
        let (tiles, size) = (&self.map.tiles, self.map.tiles.bounds());
        let reach = i32::from(negative_index == NegativeIndex::WrapsWalk);
        let is_on_map = |Point { x, y }: Point| {
            (-reach * size.width..size.width).contains(&x)
                && (-reach * size.height..size.height).contains(&y)
        };
        let (mut here, mut facing, mut extra_bumps) = (self.map.start, self.map.facing, 0);
        self.seen.clear();
        while is_on_map(here) {
            if loop_test != LoopTest::SameCell {
                for _ in 0..self.free_cells_ahead(here, facing, extra) {
                    visit(here);
                    here = facing.advance(here, 1);
                }
            }
            visit(here);
            if loop_test == LoopTest::SameCell && !self.seen.insert((here.x, here.y, ANY_FACING)) {
                return Ok(true);
            }
            loop {
                let ahead = facing.advance(here, 1);
                let looked = if negative_index == NegativeIndex::IsOutside {
                    ahead
                } else {
                    self.wrapped(ahead)
                };
                if tiles.tile(looked) != Some(OBSTACLE) && Some(looked) != extra {
                    break;
                }
                extra_bumps += usize::from(Some(looked) == extra);
                if self.repeats_turn(here, facing)
                    || (loop_test == LoopTest::AddedObstacleTwice && extra_bumps > 1)
                {
                    return Ok(true);
                }
                facing = facing.turned_right();
                if turns_blindly {
                    break;
                }
            }
            here = facing.advance(here, 1);
            self.work += 1;
            if self.work > WORK_LIMIT {
                return Err(Miss::TooSlow);
            }
        }
        Ok(false)
    }

    /// Over plain floor all rules agree, so the walk crosses it without asking them.
    fn free_cells_ahead(&mut self, here: Point, facing: Facing, extra: Option<Point>) -> usize {
        let tiles = &self.map.tiles;
        let Some(mut index) = tiles.index(here) else { return 0 };
        let extra = extra.and_then(|cell| tiles.index(cell));
        let (delta, mut count) = (tiles.delta(facing.direction()), 0);
        loop {
            index = index.wrapping_add(delta);
            if tiles[index] != FLOOR || Some(index) == extra {
                self.work += count;
                return count;
            }
            count += 1;
        }
    }

    fn repeats_turn(&mut self, here: Point, facing: Facing) -> bool {
        let (Point { x, y }, facing) = match self.rules.loop_test {
            LoopTest::AnyTurn => return true,
            LoopTest::TurnInSameCell => (here, ANY_FACING),
            LoopTest::SameObstacle => (facing.advance(here, 1), ANY_FACING),
            _ => (here, facing.quarters()),
        };
        !self.seen.insert((x, y, facing))
    }
}

/// In `seen`, stands for a facing that was not recorded.
const ANY_FACING: usize = 4;
