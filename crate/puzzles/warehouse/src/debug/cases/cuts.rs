//! Ways to make a warehouse smaller.
//!
//! Taking a move out changes all that follows, so blind cuts seldom keep a fault. The best ones
//! know the rules, and leave the same situation at the last move.

use super::sample::{WarehouseSample, inside_of};
use crate::board::{FLOOR, LEFT_HALF, Move, Outcome};
use gridyard_kit::{Map, Point, Shrinker, Tile};

pub(super) async fn round(
    shrinker: &mut Shrinker<WarehouseSample>,
    part: u8,
    tiles: &'static [Tile],
) {
    // The first wrong move is usually early, and everything after it can go.
    let (mut passes, mut fails) = (0, shrinker.best.moves.len());
    while passes + 1 < fails {
        let length = ((passes + fails) / 2).min(2 * passes + 1);
        if shrinker.attempt(|sample| sample.moves.drain(length..).count() > 0).await {
            fails = length;
        } else {
            passes = length;
        }
    }
    shrinker.attempt(|sample| sample.straighten(part)).await;
    shrinker.attempt(|sample| sample.clear_untouched(part)).await;
    shrinker.within(|it| &mut it.inside, async |map| Map::shrink_tiles(map, tiles).await).await;
    // While there is much to remove, removing single moves would take too many runs.
    let shortest_run = |count: usize| if count > 100 { count / 24 } else { 1 };
    let moves = shortest_run(shrinker.best.moves.len());
    shrinker.remove_runs(moves, |it| it.moves.len(), |it, run| drop(it.moves.drain(run))).await;
    let furthest = shrinker.best.moves.len().min(400);
    for count in (1..furthest).rev().step_by(shortest_run(furthest)) {
        if shrinker.attempt(|sample| sample.skip_ahead(count, part)).await {
            break;
        }
    }
}

impl WarehouseSample {
    /// Drops every blocked move but the last, and every walk that ends where it began.
    fn straighten(&mut self, part: u8) -> bool {
        let (mut board, count) = (self.board(part), self.moves.len());
        let steps: Vec<Move> = self.steps().collect();
        let Some((last, steps)) = steps.split_last() else { return false };
        // Each place since the last push, and how many moves lead to it.
        let mut trail = vec![(board.robot, 0)];
        self.moves.clear();
        for &step in steps {
            if board.step(step) == Outcome::Pushed {
                trail.clear();
            }
            self.moves.push(step.byte());
            match trail.iter().position(|&(place, _)| place == board.robot) {
                Some(known) => {
                    self.moves.truncate(trail[known].1);
                    trail.truncate(known + 1);
                }
                None => trail.push((board.robot, self.moves.len())),
            }
        }
        self.moves.push(last.byte());
        self.moves.len() < count
    }

    /// Clears whatever no move comes up against.
    fn clear_untouched(&mut self, part: u8) -> bool {
        let (mut board, before) = (self.board(part), self.inside.clone());
        before.cells().for_each(|cell| self.inside.set(cell, FLOOR));
        for step in self.moves.iter().copied().filter_map(Move::from_byte) {
            let robot = board.robot;
            board.step(step);
            for cell in board.involved().chain([robot]) {
                let Point { x, y } = board.tiles.point(cell.wrapping_add(board.tiles.delta(step)));
                let touched = Point { x: x / i32::from(part) - 1, y: y - 1 };
                self.inside.set(touched, before.at(touched));
            }
        }
        self.inside.tiles[..] != before.tiles[..]
    }

    /// Starts from the map after `count` moves. A wide one must be narrowed again, which is
    /// possible only if no container stands between two columns; the robot can walk the rest.
    fn skip_ahead(&mut self, count: usize, part: u8) -> bool {
        let (mut board, before, scale) = (self.board(part), self.moves.len(), i32::from(part));
        for step in self.moves.drain(..count).filter_map(Move::from_byte) {
            board.step(step);
        }
        self.inside = inside_of(&board, scale);
        if board.robot().x % scale > 0 {
            self.moves.insert(0, Move::RIGHT.byte());
        }
        let mut containers = memchr::memchr_iter(LEFT_HALF, &board.tiles);
        self.moves.len() < before && containers.all(|it| board.tiles.point(it).x % scale == 0)
    }
}
