//! The warehouse: a robot pushes boxes and containers around a map.

pub(crate) mod board;
mod edit;
mod moves;
mod parse;
mod play;
mod route;
mod search;
mod signs;
mod sprint;

pub(crate) use board::Board;
pub(crate) use moves::Move;
pub use play::WarehouseScene;
pub(crate) use signs::SIGNS;

use crate::answer::{Answer, NO_SUCH_PART};
use crate::error::{Error, Fault};
use crate::geometry::Point;
use crate::input::Notes;
use crate::puzzle::Input;
use crate::search::Effort;
use play::Yard;

/// A warehouse as typed.
#[derive(Clone)]
pub(crate) struct Warehouse {
    pub(crate) board: Board,
    pub(crate) moves: Vec<Move>,
    /// Not empty in a level.
    pub(crate) targets: Vec<Point>,
}

impl Warehouse {
    /// The board on which `part` starts.
    pub(crate) fn board_for(&self, part: u8) -> Board {
        let is_widened = part == 2 && self.lacks(1).is_none() && self.lacks(2).is_none();
        if is_widened { self.board.widened() } else { self.board.clone() }
    }

    pub(crate) fn to_text(&self) -> String {
        write(&self.board, &self.moves, &self.targets)
    }
}

impl Input for Warehouse {
    type State = Yard;

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, Fault> {
        parse::warehouse(text, notes)
    }

    fn lacks(&self, part: u8) -> Option<&'static str> {
        match (part, self.board.is_wide()) {
            (1, true) => {
                Some("The map already holds `[]`, so its score is part 2 and it has no part 1.")
            }
            (2, false) if !self.targets.is_empty() => {
                Some("A level is never widened, so it has no part 2.")
            }
            _ => None,
        }
    }

    fn answers(&self, _: &mut Effort) -> [Answer; 2] {
        let board = |part| self.lacks(part).is_none().then(|| self.board_for(part));
        let [first, second] = sprint::scores(board(1), board(2), &self.moves);
        let answer =
            |part, score| if self.lacks(part).is_some() { NO_SUCH_PART } else { Ok(score) };
        [answer(1, first), answer(2, second)]
    }

    fn start(self, part: u8) -> (Yard, Vec<Move>) {
        (Yard::new(self.board_for(part), self.board, self.targets), self.moves)
    }

    fn edit(self, tool: &str, from: Point, to: Point) -> Result<String, Error> {
        edit::stroke(self, tool, from, to)
    }
}

fn write(board: &Board, moves: &[Move], targets: &[Point]) -> String {
    const MOVES_PER_LINE: usize = 1_000;
    let mut text = board.to_text();
    if !moves.is_empty() || !targets.is_empty() {
        text.push('\n');
    }
    for line in moves.chunks(MOVES_PER_LINE) {
        text.extend(line.iter().map(|step| step.sign()).chain(['\n']));
    }
    if !targets.is_empty() {
        text.push_str("targets:");
        text.extend(targets.iter().map(|Point { x, y }| format!(" {x},{y}")));
        text.push('\n');
    }
    text
}
