//! An input, and its text.

use crate::board::{Board, Move, Rule};
use crate::header::Header;
use gridyard_core::geometry::Point;

/// A warehouse as typed.
#[derive(Clone)]
pub struct Warehouse {
    pub(crate) header: Header,
    pub(crate) board: Board,
    pub(crate) moves: Vec<Move>,
    /// How many moves each line of them held.
    pub(crate) move_lines: Vec<u32>,
    /// Not empty in a level.
    pub(crate) targets: Vec<Point>,
}

impl Warehouse {
    /// The board on which `part` starts. A level, or a map with containers, is never widened.
    pub(crate) fn board_for(&self, part: u8) -> Board {
        let is_widened = part == 2 && !self.board.is_wide() && self.targets.is_empty();
        let mut board = if is_widened { self.board.widened() } else { self.board.clone() };
        board.rule = self.rule();
        board
    }

    /// Only a level has a choice, so no header can change the answers to a puzzle input.
    pub(crate) fn rule(&self) -> Rule {
        self.header.rule.filter(|_| !self.targets.is_empty()).unwrap_or_default()
    }

    /// The moves as they were split into lines.
    pub(crate) fn lines_of_moves(&self) -> impl Iterator<Item = &[Move]> {
        let mut rest = self.moves.as_slice();
        self.move_lines.iter().map_while(move |&length| rest.split_off(..length as usize))
    }

    /// The text of a warehouse that was changed, so without the par that was claimed for it.
    pub(crate) fn to_text(&self) -> String {
        write(&Header { par: None, ..self.header.clone() }, &self.board, &self.moves, &self.targets)
    }
}

pub(crate) fn write(header: &Header, board: &Board, moves: &[Move], targets: &[Point]) -> String {
    const MOVES_PER_LINE: usize = 1_000;
    let mut text = header.to_text() + &board.to_text();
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
