//! Falling sand: grains enter at `500,0` and pile up on rock.

mod about;
mod bits;
mod bulk;
mod cave;
mod debug;
mod edit;
mod history;
mod parse;
mod play;
mod pour;
mod recognise;
mod repeats;

pub use cave::Cave;
use gridyard_core::tiles::{Hue, Look, Role, Tile};
pub use play::SandScene;

use gridyard_core::about::About;
use gridyard_core::answer::Answer;
use gridyard_core::editor::Editor;
use gridyard_core::error::ParseError;
use gridyard_core::input::{Notes, Recogniser};
use gridyard_core::items::{Item, Items};
use gridyard_core::puzzle::Puzzle;
use gridyard_core::search::Effort;
use play::Pile;
use pour::Pour;

impl Puzzle for Cave {
    type State = Pile;

    const ABOUT: About = about::ABOUT;
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Scenery, "#", "rock", Look::Block(Hue::Grey)),
        Tile::new(Role::Landmark, "+", "source", Look::Token(Hue::Orange)),
        Tile::new(Role::Mark, "o", "grain", Look::Patch(Hue::Yellow)),
    ];
    const RECOGNISER: Recogniser = recognise::RECOGNISER;
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        parse::cave(text, notes)
    }

    fn answer(&self, part: u8, _: &mut Effort) -> Answer {
        Ok(Pour::new(self).grains(part == 2).into())
    }

    fn answers(&self, _: &mut Effort) -> [Answer; 2] {
        let pour = Pour::new(self);
        [false, true].map(|has_floor| Ok(pour.grains(has_floor).into()))
    }

    fn items(&self, part: u8) -> Option<Items> {
        let cells = Pile::new(self.clone(), part == 2).resting_places()?;
        Some(Items { noun: "grain", list: cells.into_iter().map(Item::counted).collect() })
    }

    fn start(self, part: u8) -> (Pile, Vec<()>) {
        let pile = Pile::new(self, part == 2);
        let grains = vec![(); pile.steps()];
        (pile, grains)
    }
}
