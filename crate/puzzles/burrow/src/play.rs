//! The burrow as a game. A move is written `3,2>4,1`: from one cell of the diagram to another.

use crate::position::{EMPTY, HALL, KINDS, Position, door_of, energy_of, is_door, steps_of};
use crate::refusal::refusal;
use crate::search::cheapest;
use gridyard_core::error::ParseError;
use gridyard_core::geometry::Window;
use gridyard_core::puzzle::State;
use gridyard_core::search::{Effort, Search};
use gridyard_core::words::quoted;
use gridyard_kit::{Error, Move, Point, Rect, counted, grouped};
use serde::Serialize;

#[derive(Clone)]
pub struct Game {
    pub(crate) position: Position,
    energy: u64,
    last: Option<Move>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct BurrowScene {
    /// In reading order.
    amphipods: Vec<Amphipod>,
    /// The corners of the last move, from its start to its end.
    last_way: Vec<Point>,
    /// Each kind's sign, with the cell below its room.
    rooms: Vec<(char, Point)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Amphipod {
    sign: char,
    at: Point,
    is_home: bool,
    /// Where it may go, from left to right, and the energy that each takes.
    stops: Vec<(Point, u32)>,
}

impl Game {
    pub(crate) fn new(position: Position) -> Self {
        Self { position, energy: 0, last: None }
    }
}

pub(crate) fn write_moves(moves: &[Move]) -> String {
    moves
        .iter()
        .map(|Move { from, to }| format!("{},{}>{},{}\n", from.x, from.y, to.x, to.y))
        .collect()
}

impl State for Game {
    type Action = Move;
    type Scene = BurrowScene;

    fn read_actions(&self, text: &str) -> Result<Vec<Move>, Error> {
        let place = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            Some(Point { x: x.parse::<u8>().ok()?.into(), y: y.parse::<u8>().ok()?.into() })
        };
        let read = |word: &str| {
            let step = word
                .split_once('>')
                .and_then(|(from, to)| Some(Move { from: place(from)?, to: place(to)? }));
            step.ok_or_else(|| {
                let (at, message) = (text.find(word).unwrap_or(0), quoted(word) + " is no move");
                ParseError::new(at, message, "write `3,2>4,1`").locate(text)
            })
        };
        text.split_whitespace().map(read).collect()
    }

    fn write_actions(&self, moves: &[Move]) -> String {
        write_moves(moves)
    }

    fn label(&self, Move { from, to }: Move) -> String {
        match (to.y, to.x < from.x) {
            (HALL, true) => "↖".into(),
            (HALL, false) => "↗".into(),
            _ => KINDS
                .iter()
                .filter(|&&kind| door_of(kind) == to.x)
                .map(|&it| char::from(it))
                .collect(),
        }
    }

    fn allows(&self, moves: &[Move]) -> Result<(), Error> {
        let play = |position: Position, &step: &Move| match refusal(&position, step) {
            Some(reason) => Err(Error::new(reason.words)),
            None => Ok(position.after(step)),
        };
        moves.iter().try_fold(self.position, play).map(drop)
    }

    fn apply(&mut self, moves: &[Move]) {
        for &step in moves {
            self.energy += u64::from(steps_of(step) * energy_of(self.position.at(step.from)));
            (self.position, self.last) = (self.position.after(step), Some(step));
        }
    }

    fn score(&self) -> u64 {
        self.energy
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    fn to_text(&self) -> String {
        self.position.to_text()
    }

    fn bounds(&self) -> Rect {
        Rect { x: 0, y: 0, width: 13, height: 3 + i32::from(self.position.depth) }
    }

    fn cells(&self, window: Window) -> Vec<u16> {
        let is_drawn = |cell: Point| {
            self.bounds().contains(cell) && (cell.y <= 2 || (2..=10).contains(&cell.x))
        };
        window.sample(|cell| if is_drawn(cell) { self.position.at(cell).into() } else { 0 })
    }

    fn scene(&self) -> BurrowScene {
        let position = &self.position;
        let amphipod = |(at, kind): (Point, u8)| {
            let moves = position
                .places()
                .map(|to| Move { from: at, to })
                .filter(|&it| refusal(position, it).is_none());
            let mut stops: Vec<_> =
                moves.map(|it| (it.to, steps_of(it) * energy_of(kind))).collect();
            stops.sort_unstable();
            Amphipod { sign: kind.into(), at, is_home: position.is_home(at), stops }
        };
        let corners =
            |Move { from, to }| [from, Point { y: HALL, ..from }, Point { y: HALL, ..to }, to];
        BurrowScene {
            amphipods: position.amphipods().map(amphipod).collect(),
            last_way: self.last.into_iter().flat_map(corners).collect(),
            rooms: KINDS
                .map(|kind| (kind.into(), Point { x: door_of(kind), y: self.bounds().bottom() }))
                .into(),
        }
    }

    fn caption(&self) -> String {
        let Some(step @ Move { from, to }) = self.last else {
            return match self.position.hall == [EMPTY; 11] {
                true => "No amphipod has moved yet.".into(),
                false => "Some amphipods are in the hall already.".into(),
            };
        };
        let kind = self.position.at(to);
        let place = match to.y {
            HALL if from.x == door_of(kind) => {
                format!("leaves its own room, to wait at {},{}", to.x, to.y)
            }
            HALL => format!("comes out, to wait at {},{}", to.x, to.y),
            _ => "goes home, since its room has no stranger and the way is clear".into(),
        };
        let (steps, each) = (steps_of(step), energy_of(kind));
        format!(
            "The {} {place}: {} of {} take {}.",
            char::from(kind),
            counted(steps as usize, "step"),
            grouped(each),
            grouped(steps * each)
        )
    }

    fn inspect(&self, cell: Point) -> Option<String> {
        let words = match self.position.at(cell) {
            b'#' => return None,
            EMPTY if cell.y > HALL => {
                format!("room of the {}s", char::from(b'A' + (cell.x as u8 - 3) / 2))
            }
            EMPTY if is_door(cell.x) => "doorway, where none may stop".into(),
            EMPTY => "hall".into(),
            kind if self.position.is_home(cell) => format!("amphipod {} · home", char::from(kind)),
            kind => format!("amphipod {} · {} a step", char::from(kind), grouped(energy_of(kind))),
        };
        Some(format!("{},{} · {words}", cell.x, cell.y))
    }

    fn won(&self) -> Option<bool> {
        Some(self.position.is_won())
    }

    fn search(&self, effort: &mut Effort) -> Search<Move> {
        cheapest(self.position, None, effort)
    }
}
