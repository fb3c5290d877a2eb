//! The right run of one part, kept as a few numbers a move.
//!
//! A printed board is reduced to the same fingerprint, so any number of readings can be
//! followed at once with no board of their own. Real boards are replayed only for the report.

use crate::board::Board;
use crate::board::Move;
use crate::board::{FLOOR, Outcome, ROBOT, worth};
use gridyard_core::geometry::Point;
use gridyard_debug::hash;
use std::cell::OnceCell;
use std::rc::Rc;

/// What a trace shows of each moment.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Facet {
    Board,
    BoardWithoutRobot,
    Position,
    Score,
}

#[derive(Clone, Copy)]
struct Moment {
    tiles: u32,
    /// The low bits are enough to tell scores apart.
    score: u32,
    robot: u32,
}

pub(super) struct Run {
    pub(super) part: u8,
    pub(super) moves: Rc<Vec<Move>>,
    pub(super) width: usize,
    pub(super) height: usize,
    start: Board,
    moments: OnceCell<Vec<Moment>>,
}

impl Run {
    pub(super) fn new(part: u8, start: Board, moves: Rc<Vec<Move>>) -> Self {
        let (width, height) =
            (start.tiles.bounds().width as usize, start.tiles.bounds().height as usize);
        Self { part, moves, width, height, start, moments: OnceCell::new() }
    }

    pub(super) fn last(&self) -> usize {
        self.moves.len()
    }

    /// What a correct program shows after `step` moves.
    pub(super) fn shows(&self, facet: Facet, step: usize) -> u32 {
        let moment = self.moments.get_or_init(|| self.record())[step];
        match facet {
            Facet::Board => moment.tiles.wrapping_add(mark(moment.robot as usize, ROBOT)),
            Facet::BoardWithoutRobot => moment.tiles,
            Facet::Position => moment.robot,
            Facet::Score => moment.score,
        }
    }

    pub(super) fn final_score(&self) -> u64 {
        self.board_at(self.last()).score()
    }

    pub(super) fn board_at(&self, step: usize) -> Board {
        let mut board = self.start.clone();
        for step in (1..=step).filter(|&step| !self.is_idle(step)) {
            board.step(self.moves[step - 1]);
        }
        board
    }

    pub(super) fn is_idle(&self, step: usize) -> bool {
        self.shows(Facet::Position, step) == self.shows(Facet::Position, step - 1)
    }

    /// Row by row, with the robot.
    pub(super) fn cells(&self, board: &Board) -> Vec<u8> {
        let mut cells = board.to_text().into_bytes();
        cells.retain(|&cell| cell != b'\n');
        cells
    }

    pub(super) fn start_cells(&self) -> Vec<u8> {
        self.cells(&self.start)
    }

    pub(super) fn place(&self, Point { x, y }: Point) -> usize {
        y as usize * self.width + x as usize
    }

    fn record(&self) -> Vec<Moment> {
        let mut board = self.start.clone();
        let robot = self.place(board.robot());
        let tiles = fingerprint(&self.cells(&board)).wrapping_sub(mark(robot, ROBOT));
        let mut now = Moment { tiles, score: board.score() as u32, robot: robot as u32 };
        let mut moments = Vec::with_capacity(self.last() + 1);
        moments.push(now);
        let mut blocked = None;
        for &step in self.moves.iter() {
            if blocked != Some(step) {
                let outcome = board.step(step);
                blocked = matches!(outcome, Outcome::Blocked { .. }).then_some(step);
                now.robot = self.place(board.robot()) as u32;
                if outcome == Outcome::Pushed {
                    self.follow_push(&board, step, &mut now);
                }
            }
            moments.push(now);
        }
        moments
    }

    fn follow_push(&self, board: &Board, step: Move, now: &mut Moment) {
        for from in board.involved() {
            let to = from.wrapping_add(board.tiles.delta(step));
            let (tile, from, to) =
                (board.tiles[to], board.tiles.point(from), board.tiles.point(to));
            let change = mark(self.place(to), tile).wrapping_sub(mark(self.place(from), tile));
            now.tiles = now.tiles.wrapping_add(change);
            let gain = worth(tile, to).unwrap_or(0) - worth(tile, from).unwrap_or(0);
            now.score = now.score.wrapping_add_signed(gain);
        }
    }
}

pub(super) fn fingerprint(cells: &[u8]) -> u32 {
    let marks = cells.iter().enumerate().map(|(place, &tile)| mark(place, tile));
    marks.fold(0, u32::wrapping_add)
}

fn mark(place: usize, tile: u8) -> u32 {
    u32::from(tile != FLOOR) * hash((place as u64) << 8 | u64::from(tile)) as u32
}
