//! Joins a day to the traits that the engine and the debugger work with.

use crate::day::{Day, Form, Kit, StateOf, Wanted};
use crate::story::Story;
use gridyard_core::about::About;
use gridyard_core::answer::{Answer, NO_SUCH_PART, Value};
use gridyard_core::editor::Editor;
use gridyard_core::error::ParseError;
use gridyard_core::geometry::Point;
use gridyard_core::input::{Notes, Recogniser};
use gridyard_core::items::{Costs, Items, Walk};
use gridyard_core::puzzle::{Puzzle, State};
use gridyard_core::random::Rng;
use gridyard_core::search::Effort;
use gridyard_core::tiles::Tile;
use gridyard_debug::Debuggable;
use gridyard_debug::check::{Cases, Generator, Shrinker};
use gridyard_debug::compare::Notation;
use gridyard_debug::follow::{RulesOfPart, Wording};
use gridyard_debug::mistakes::KnownMistake;

impl<D: Day> Kit<D> {
    pub(crate) fn parts(&self) -> Wanted {
        Wanted([1, 2].map(|part| self.lacks(part).is_none()))
    }

    pub(crate) fn fast_answer(&self, part: u8) -> Option<Value> {
        let [first, second] = D::fast_answers(&self.0, Wanted([part == 1, part == 2]));
        if part == 1 { first } else { second }
    }

    pub(crate) fn or_by_rule(&self, fast: Option<Value>, part: u8) -> Answer {
        fast.map_or_else(|| D::run(&self.0, part, None, &mut Story::untold()), Ok)
    }
}

impl<D: Day> Puzzle for Kit<D> {
    type State = D::State;

    const ABOUT: About = D::ABOUT;
    const TILES: &[Tile] = D::TILES;
    const RECOGNISER: Recogniser = D::Input::RECOGNISER;
    const EDITOR: Option<Editor<Self>> = Some(D::EDITOR);
    const PRESCRIBES_STEPS: bool = D::PRESCRIBES_STEPS;
    const ROUND: Option<&str> = D::ROUND;
    const TRACE_FORMS: Option<&str> = D::TRACE_FORMS;

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError> {
        let input = D::Input::parse(text, notes)?;
        D::check(&input, notes).map(|()| Self(input))
    }

    fn lacks(&self, part: u8) -> Option<&'static str> {
        D::lacks(&self.0, part)
    }

    fn answer(&self, part: u8, _: &mut Effort) -> Answer {
        self.or_by_rule(self.fast_answer(part), part)
    }

    fn answers(&self, _: &mut Effort) -> [Answer; 2] {
        let [first, second] = D::fast_answers(&self.0, self.parts());
        [(first, 1), (second, 2)].map(|(fast, part)| {
            self.lacks(part).map_or_else(|| self.or_by_rule(fast, part), |_| NO_SUCH_PART)
        })
    }

    fn items(&self, part: u8) -> Option<Items> {
        D::items(&self.0, part)
    }

    fn walk(&self, part: u8, cell: Point) -> Option<Walk> {
        D::walk(&self.0, part, cell)
    }

    fn costs(&self, part: u8) -> Option<Costs> {
        let mut story = Story::of_costs();
        D::run(&self.0, part, None, &mut story).ok()?;
        story.into_costs()
    }

    fn start(self, part: u8) -> (D::State, Vec<<D::State as State>::Action>) {
        D::State::start(self.0, part)
    }
}

impl<D: Day> Debuggable for Kit<D> {
    const NOTATION: Option<Notation<D::State>> = D::NOTATION;
    const MISTAKES: &[KnownMistake<Self>] = D::MISTAKES;
    const CASES: Option<Cases> = Some(Cases::of::<Self>());
    const WORDING: [Wording; 2] = D::WORDING;
    const PIECE_RULES: Option<RulesOfPart<Self>> = D::PIECE_RULES;
}

impl<D: Day> Generator for Kit<D> {
    type Sample = D::Input;

    const OFFICIAL_SHAPE: &str = D::OFFICIAL_SHAPE;
    const TRAPS: &[&str] = D::TRAPS;
    const IS_SLOW_AT_ANY_SIZE: bool = D::IS_SLOW_AT_ANY_SIZE;

    fn sample_of(Self(input): Self) -> D::Input {
        input
    }

    fn random(rng: &mut Rng, scale: usize) -> D::Input {
        D::generate(rng, scale)
    }

    fn write(input: &D::Input, is_official_size: bool) -> Result<String, &'static str> {
        D::is_official(input)?;
        let enlarged = is_official_size.then(|| D::enlarged(input));
        enlarged.as_ref().map_or(Ok(()), D::is_official)?;
        Ok(D::test_text(enlarged.as_ref().unwrap_or(input)))
    }

    async fn shrink(shrinker: &mut Shrinker<D::Input>, _: u8) {
        D::shrink(shrinker).await;
        D::Input::shrink(shrinker).await;
    }
}
