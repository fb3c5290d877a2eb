//! Ways to make a warehouse smaller.
//!
//! Taking a move out changes all that follows, so blind cuts seldom keep a fault. The best ones
//! know the rules, and leave the same situation at the last move.

use super::sample::WarehouseSample;
use crate::board::Board;
use crate::board::Move;
use crate::board::{BOX, FLOOR, LEFT_HALF, Outcome, ROBOT, WALL};
use gridyard_core::geometry::Point;
use gridyard_debug::check::Shrinker;
use std::ops::Range;

pub(super) async fn round(shrinker: &mut Shrinker<WarehouseSample>, part: u8) {
    // The first wrong move is usually early, and everything after it can go.
    let (mut passes, mut fails) = (0, shrinker.best.moves.len());
    while passes + 1 < fails {
        let length = ((passes + fails) / 2).min(2 * passes + 1);
        if shrinker.attempt(|sample| sample.keep_moves(|index| index < length)).await {
            fails = length;
        } else {
            passes = length;
        }
    }
    shrinker.attempt(|sample| sample.straighten(part)).await;
    shrinker.attempt(|sample| sample.clear_untouched(part)).await;
    // While there is much to remove, removing single items would take too many runs.
    let shortest_run = |count: usize| if count > 100 { count / 24 } else { 1 };
    let tiles = shortest_run(shrinker.best.things().len());
    shrinker
        .remove_runs(
            tiles,
            |sample| sample.things().len(),
            |sample, run| {
                sample.things()[run].iter().for_each(|&(x, y)| sample.rows[y][x] = FLOOR);
            },
        )
        .await;
    let moves = shortest_run(shrinker.best.moves.len());
    shrinker
        .remove_runs(
            moves,
            |sample| sample.moves.len(),
            |sample, run| drop(sample.moves.drain(run)),
        )
        .await;
    let furthest = shrinker.best.moves.len().min(400);
    for count in (1..furthest).rev().step_by(shortest_run(furthest)) {
        if shrinker.attempt(|sample| sample.skip_ahead(count, part)).await {
            break;
        }
    }
    crop(shrinker).await;
}

/// Takes out rows and columns, as many of each in a square map.
async fn crop(shrinker: &mut Shrinker<WarehouseSample>) {
    let size = |sample: &WarehouseSample| [sample.rows[0].len(), sample.rows.len()];
    let mut count = shrinker.best.rows.len() / 2;
    while count > 0 {
        let [width, height] = size(&shrinker.best);
        // Empty lines and those at the edge lose least; in a small map every line is worth a try.
        let spans = |axis: usize| {
            let last = [width, height][axis].saturating_sub(count + 1);
            let is_empty = |start: &usize| shrinker.best.is_empty(axis, *start..start + count);
            let starts: Vec<usize> = match last {
                _ if count == 1 && last <= 10 => (1..=last).collect(),
                0 => Vec::new(),
                _ => (1..=last).find(is_empty).into_iter().chain([last, 1]).collect(),
            };
            starts.into_iter().map(|start| start..start + count)
        };
        let mut cuts: Vec<_> =
            spans(0).flat_map(|x| spans(1).map(move |y| (x.clone(), y))).collect();
        if width != height {
            cuts.extend(spans(0).map(|x| (x, 0..0)).chain(spans(1).map(|y| (0..0, y))));
        }
        let mut is_cut = false;
        for (columns, rows) in cuts {
            is_cut = is_cut || shrinker.attempt(|sample| sample.cut(columns, rows)).await;
        }
        count = if is_cut { count } else { count / 2 };
    }
}

impl WarehouseSample {
    fn board(&self, part: u8) -> Board {
        let board = Board::from_rows(&self.rows);
        if part == 2 { board.widened() } else { board }
    }

    /// The boxes and the walls inside the outer one.
    fn things(&self) -> Vec<(usize, usize)> {
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let inside = (1..height - 1).flat_map(|y| (1..width - 1).map(move |x| (x, y)));
        inside.filter(|&(x, y)| matches!(self.rows[y][x], BOX | WALL)).collect()
    }

    /// Whether these columns, or on `axis` 1 these rows, hold only floor inside the outer wall.
    fn is_empty(&self, axis: usize, lines: Range<usize>) -> bool {
        let across = 1..[self.rows.len(), self.rows[0].len()][axis] - 1;
        let tile = |line: usize, at: usize| {
            if axis == 0 { self.rows[at][line] } else { self.rows[line][at] }
        };
        lines.into_iter().all(|line| across.clone().all(|at| tile(line, at) == FLOOR))
    }

    fn cut(&mut self, columns: Range<usize>, rows: Range<usize>) -> bool {
        self.rows.drain(rows);
        self.rows.iter_mut().for_each(|row| drop(row.drain(columns.clone())));
        true
    }

    fn keep_moves(&mut self, is_kept: impl Fn(usize) -> bool) -> bool {
        let count = self.moves.len();
        self.moves = (0..count).filter(|&index| is_kept(index)).map(|it| self.moves[it]).collect();
        self.moves.len() < count
    }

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
        let mut board = self.board(part);
        let mut is_touched = vec![vec![false; self.rows[0].len()]; self.rows.len()];
        for step in self.steps() {
            let robot = board.robot;
            board.step(step);
            for cell in board.involved().chain([robot]) {
                let Point { x, y } = board.tiles.point(cell.wrapping_add(board.tiles.delta(step)));
                is_touched[y as usize][x as usize / usize::from(part)] = true;
            }
        }
        let mut idle = self.things();
        idle.retain(|&(x, y)| !is_touched[y][x]);
        idle.iter().for_each(|&(x, y)| self.rows[y][x] = FLOOR);
        !idle.is_empty()
    }

    /// Starts from the map after `count` moves. A wide one must be narrowed again, which is
    /// possible only if no container stands between two columns; the robot can walk the rest.
    fn skip_ahead(&mut self, count: usize, part: u8) -> bool {
        let (mut board, before) = (self.board(part), self.moves.len());
        for step in self.moves.drain(..count).filter_map(Move::from_byte) {
            board.step(step);
        }
        let scale = usize::from(part);
        if board
            .tiles
            .rows()
            .any(|row| part == 2 && row.iter().skip(1).step_by(2).any(|&it| it == LEFT_HALF))
        {
            return false;
        }
        let narrow = |&tile: &u8| if tile == LEFT_HALF { BOX } else { tile };
        self.rows =
            board.tiles.rows().map(|row| row.iter().step_by(scale).map(narrow).collect()).collect();
        let Point { x, y } = board.robot();
        self.rows[y as usize][x as usize / scale] = ROBOT;
        if !(x as usize).is_multiple_of(scale) {
            self.moves.insert(0, Move::RIGHT.byte());
        }
        self.moves.len() < before
    }
}
