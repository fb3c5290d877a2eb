//! The guard: walks straight, turns right at each obstacle, and can be trapped by one more.
//!
//! In this crate a *trap* is a cell where one more obstacle sends the guard round in a loop.

mod about;
mod debug;
mod edit;
mod layout;
mod loops;
mod map;
mod parse;
mod play;
mod recognise;
mod route;

pub use map::Map;
pub use play::GuardScene;

use gridyard_core::about::About;
use gridyard_core::answer::{Answer, Status};
use gridyard_core::editor::Editor;
use gridyard_core::error::ParseError;
use gridyard_core::input::{Notes, Recogniser};
use gridyard_core::items::{Item, Items};
use gridyard_core::puzzle::Puzzle;
use gridyard_core::search::Effort;
use gridyard_core::tiles::{Hue, Look, Role, Tile};
use loops::LoopFinder;
use play::{Action, GuardState};
use route::Route;

impl Puzzle for Map {
    type State = GuardState;

    const ABOUT: About = about::ABOUT;
    const TILES: &[Tile] = &[
        Tile::FLOOR,
        Tile::new(Role::Scenery, "#", "obstacle", Look::Block(Hue::Grey)),
        Tile::new(Role::Mover, "^>v<", "guard", Look::Token(Hue::Blue)),
        Tile::new(Role::Mark, "X", "visited cell", Look::Trail(Hue::Blue)),
        Tile::new(Role::Mark, "Oo", "added obstacle", Look::Token(Hue::Orange)),
    ];
    const RECOGNISER: Recogniser = recognise::RECOGNISER;
    const EDITOR: Option<Editor<Self>> = Some(edit::EDITOR);

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        parse::map(text, notes)
    }

    fn answer(&self, part: u8, effort: &mut Effort) -> Answer {
        let [first, second] = self.answers(effort);
        if part == 1 { first } else { second }
    }

    fn answers(&self, _: &mut Effort) -> [Answer; 2] {
        let route = Route::walk(self, None);
        if let Some(reason) = route.describe_loop() {
            return [(); 2].map(|()| Err((Status::Impossible, reason.clone())));
        }
        let finder = LoopFinder::new(self);
        let (mut visited, mut traps) = (0, 0);
        route.for_each_first_visit(
            self,
            #[inline(always)]
            |visit| {
                visited += 1;
                traps += u64::from(finder.is_trap(visit));
            },
        );
        [visited, traps].map(|count: u64| Ok(count.into()))
    }

    fn items(&self, part: u8) -> Option<Items> {
        let route = Some(Route::walk(self, None)).filter(|it| it.loop_start.is_none())?;
        let (noun, cells) = match part {
            1 => ("visited cell", route.first_visits(self).iter().map(|it| it.cell).collect()),
            _ => ("obstacle", loops::traps(self, &route)),
        };
        Some(Items { noun, list: cells.into_iter().map(Item::counted).collect() })
    }

    fn start(self, part: u8) -> (GuardState, Vec<Action>) {
        GuardState::start(self, part)
    }
}
