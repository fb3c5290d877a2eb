//! The warehouse: a robot pushes boxes and containers around a map.

mod about;
mod board;
mod bumps;
mod debug;
mod edit;
mod final_score;
mod header;
mod layout;
mod lines;
#[cfg(test)]
mod long_chains;
mod moves;
mod outside;
pub mod pack;
mod parse;
mod play;
mod recognise;
mod route;
mod search;
mod unused;
mod warehouse;

use gridyard_core::tiles::{Hue, Look, Role, Tile};
pub use play::WarehouseScene;
pub use warehouse::Warehouse;

use board::Move;
use gridyard_core::about::About;
use gridyard_core::answer::{Answer, NO_SUCH_PART};
use gridyard_core::editor::Editor;
use gridyard_core::error::ParseError;
use gridyard_core::input::{Notes, Recogniser};
use gridyard_core::items::Items;
use gridyard_core::puzzle::{Puzzle, State};
use gridyard_core::search::Effort;
use play::WarehouseState;

impl Puzzle for Warehouse {
    type State = WarehouseState;

    const ABOUT: About = about::ABOUT;
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Scenery, "#", "wall", Look::Block(Hue::Grey)),
        Tile::new(Role::Piece, "O", "box", Look::Block(Hue::Orange)),
        Tile::new(Role::Piece, "[]", "container", Look::Block(Hue::Blue)),
        Tile::new(Role::Mover, "@", "robot", Look::Token(Hue::Yellow)),
    ];
    const RECOGNISER: Recogniser = recognise::RECOGNISER;
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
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

    fn answer(&self, part: u8, effort: &mut Effort) -> Answer {
        let [first, second] = self.answers(effort);
        if part == 1 { first } else { second }
    }

    fn answers(&self, _: &mut Effort) -> [Answer; 2] {
        let board = |part| self.lacks(part).is_none().then(|| self.board_for(part));
        let [first, second] = final_score::scores(board(1), board(2), &self.moves);
        let answer = |part, score: u64| {
            if self.lacks(part).is_some() { NO_SUCH_PART } else { Ok(score.into()) }
        };
        [answer(1, first), answer(2, second)]
    }

    fn items(&self, part: u8) -> Option<Items> {
        let (mut end, moves) = self.clone().start(part);
        end.apply(&moves);
        Some(Items { noun: "box", list: end.loads() })
    }

    fn start(self, part: u8) -> (WarehouseState, Vec<Move>) {
        let board = self.board_for(part);
        (WarehouseState::new(board, self.header, self.board, self.targets), self.moves)
    }
}
