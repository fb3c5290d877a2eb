//! The warehouse on the timeline: a board that remembers its last move, for the view.

use crate::board::Board;
use crate::board::Move;
use crate::board::{BOX, FLOOR, LEFT_HALF, Outcome, RIGHT_HALF, ROBOT, WALL, is_load, worth};
use crate::bumps::Bumps;
use crate::header::Header;
use crate::outside::outside;
use crate::parse;
use crate::route;
use crate::search;
use crate::warehouse::write;
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect, Window};
use gridyard_core::input::Notes;
use gridyard_core::items::Item;
use gridyard_core::puzzle::{State, WriteInput};
use gridyard_core::search::{Effort, Search};
use gridyard_core::words::{counted, listed};
use serde::Serialize;
use std::rc::Rc;

/// In a cell: a level's target is here.
const TARGET: u16 = 1 << 8;
/// In a cell: the last move pushed this load, or tried to.
const INVOLVED: u16 = 1 << 9;

/// What the warehouse's view needs besides the cells.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct WarehouseScene {
    robot: Point,
    /// The way that the last move went, or tried to.
    heading: Point,
    /// The wall that stopped the last move.
    wall: Option<Point>,
    /// Whether the last move shifted a load.
    pushed: bool,
    /// How many moves so far have shifted a load.
    pushes: usize,
    targets: usize,
    covered: usize,
}

#[derive(Clone)]
pub struct WarehouseState {
    board: Board,
    bumps: Bumps,
    score: u64,
    pushes: usize,
    last: Option<(Move, Outcome)>,
    header: Rc<Header>,
    typed: Rc<Board>,
    targets: Rc<[Point]>,
    /// For each cell, whether it lies beyond the walls of a classic level. Empty otherwise.
    is_outside: Rc<[bool]>,
}

impl WarehouseState {
    pub(super) fn new(board: Board, header: Header, typed: Board, targets: Vec<Point>) -> Self {
        let (typed, targets) = (Rc::new(typed), targets.into());
        let (header, is_outside) = (Rc::new(header), outside(&board).into());
        Self {
            score: board.score(),
            pushes: 0,
            board,
            bumps: Bumps::default(),
            last: None,
            header,
            typed,
            targets,
            is_outside,
        }
    }

    /// Each box and container with its score, row by row.
    pub(super) fn loads(&self) -> Vec<Item> {
        let load = |cell: Point| {
            let tile = self.board.tiles.tile(cell)?;
            let value = worth(tile, cell)? as u64;
            let other_half = (tile == LEFT_HALF).then_some(Point { x: cell.x + 1, ..cell });
            Some(Item { cells: [cell].into_iter().chain(other_half).collect(), value })
        };
        self.bounds().points().filter_map(load).collect()
    }

    fn covered(&self) -> usize {
        self.targets
            .iter()
            .filter(|&&target| self.board.tiles.tile(target).is_some_and(is_load))
            .count()
    }

    /// Where the loads of the last move stand now.
    fn involved(&self) -> impl Iterator<Item = usize> {
        let shift = match self.last {
            Some((step, Outcome::Pushed)) => self.board.tiles.delta(step),
            _ => 0,
        };
        self.board.involved().map(move |cell| cell.wrapping_add(shift))
    }

    fn count_involved(&self, tile: u8) -> usize {
        self.involved().filter(|&cell| self.board.tiles[cell] == tile).count()
    }

    /// `2 boxes and 1 container`, or nothing.
    fn involved_in_words(&self) -> String {
        let counts = [(BOX, "box"), (LEFT_HALF, "container")]
            .map(|(tile, noun)| (self.count_involved(tile), noun));
        let named = counts.into_iter().filter(|&(count, _)| count > 0);
        listed(&named.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>())
    }
}

impl State for WarehouseState {
    type Action = Move;
    type Scene = WarehouseScene;

    const WRITE_INPUT: Option<WriteInput<Self>> =
        Some(|first, moves| write(&first.header, &first.typed, moves, &first.targets));

    fn read_actions(&self, text: &str) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        parse::read_moves(0, text, &mut moves, &mut Notes::default())
            .map_err(|error| error.locate(text))?;
        Ok(moves)
    }

    fn write_actions(&self, moves: &[Move]) -> String {
        moves.iter().map(|step| step.sign()).collect()
    }

    fn label(&self, step: Move) -> String {
        step.sign().into()
    }

    fn apply(&mut self, moves: &[Move]) {
        for (index, &step) in moves.iter().enumerate() {
            // The view shows what the last move involved, so that one is always made.
            if index + 1 < moves.len() && self.bumps.is_blocked(&self.board, step) {
                continue;
            }
            let outcome = self.board.step(step);
            self.bumps.note(&self.board, step, outcome);
            self.last = Some((step, outcome));
            if outcome == Outcome::Pushed {
                self.pushes += 1;
                let (x, y) = step.offset();
                let loads = self.count_involved(BOX) + self.count_involved(LEFT_HALF);
                self.score = self.score.wrapping_add_signed(loads as i64 * (100 * y + x) as i64);
            }
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn bytes(&self) -> usize {
        self.board.tiles.len() + self.board.involved().size_hint().0 * size_of::<u32>()
    }

    fn to_text(&self) -> String {
        let header = Header { rule: Some(self.board.rule), ..Header::default() };
        write(&header, &self.board, &[], &self.targets)
    }

    fn bounds(&self) -> Rect {
        self.board.tiles.bounds()
    }

    fn cells(&self, window: Window) -> Vec<u16> {
        let tiles = &self.board.tiles;
        let is_blank = |index: usize| self.is_outside.get(index) == Some(&true);
        let mut cells = tiles.sample(window, |it| if is_blank(it) { 0 } else { tiles[it].into() });
        for &target in self.targets.iter() {
            window.paint(&mut cells, target.into(), |cell| *cell |= TARGET);
        }
        for load in self.involved() {
            window.paint(&mut cells, self.board.tiles.point(load).into(), |cell| *cell |= INVOLVED);
        }
        cells
    }

    fn touched(&self) -> Rect {
        let shifted = self.board.involved().chain(self.involved());
        let cells = shifted.map(|cell| Rect::from(self.board.tiles.point(cell)));
        cells.fold(self.board.robot().into(), Rect::union)
    }

    fn mover(&self) -> Option<(Point, u8)> {
        Some((self.board.robot(), ROBOT))
    }

    fn blocked_by(&self) -> Option<Point> {
        match self.last {
            Some((_, Outcome::Blocked { wall })) => Some(self.board.tiles.point(wall)),
            _ => None,
        }
    }

    fn scene(&self) -> WarehouseScene {
        WarehouseScene {
            robot: self.board.robot(),
            heading: self.last.map_or(Move::RIGHT, |(step, _)| step).heading(),
            wall: self.blocked_by(),
            pushed: matches!(self.last, Some((_, Outcome::Pushed))),
            pushes: self.pushes,
            targets: self.targets.len(),
            covered: self.covered(),
        }
    }

    fn caption(&self) -> String {
        let Point { x, y } = self.board.robot();
        let Some((step, outcome)) = self.last else {
            return format!("The bulldozer starts at {x},{y}.");
        };
        let (way, loads) = (step.name(), self.involved_in_words());
        match outcome {
            Outcome::Walked => format!("Drove {way} to {x},{y}."),
            Outcome::Pushed => format!("Pushed {loads} {way}, to stand at {x},{y}."),
            Outcome::Blocked { wall } => {
                let Point { x, y } = self.board.tiles.point(wall);
                let stopped = if loads.is_empty() { "the bulldozer" } else { &loads };
                let obstacle = if self.board.tiles[wall] == WALL { "wall" } else { "load" };
                format!("Blocked going {way}: the {obstacle} at {x},{y} stops {stopped}.")
            }
        }
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        let tile = self.board.tiles.tile(cell)?;
        let left = Point { x: cell.x - i32::from(tile == RIGHT_HALF), ..cell };
        let thing = match tile {
            FLOOR if cell == self.board.robot() => "bulldozer",
            FLOOR => "floor",
            WALL => "wall",
            BOX => "box",
            _ => "container",
        };
        let score =
            worth(self.board.tiles.tile(left)?, left).map(|score| format!(" · scores {score}"));
        let target = if self.targets.contains(&cell) { " · target" } else { "" };
        Some(format!("{},{} · {thing}{}{target}", cell.x, cell.y, score.unwrap_or_default()))
    }

    fn won(&self) -> Option<bool> {
        (!self.targets.is_empty()).then(|| self.covered() == self.targets.len())
    }

    fn search(&self, effort: &mut Effort) -> Search<Move> {
        if self.targets.is_empty() {
            return Search::NoGoal;
        }
        search::fewest_moves(&self.board, &self.targets, effort)
    }

    fn route(&self, cell: Point) -> Option<Vec<Move>> {
        route::walk(&self.board, self.board.tiles.index(cell)?)
    }

    fn delivery(&self, from: Point, to: Point) -> Option<Vec<Move>> {
        let mut moves = route::deliver(&self.board, from, to)?;
        let mut state = self.clone();
        let wins = |&step: &Move| {
            state.apply(&[step]);
            state.won() == Some(true)
        };
        if let Some(last) = moves.iter().position(wins) {
            moves.truncate(last + 1);
        }
        Some(moves)
    }
}
