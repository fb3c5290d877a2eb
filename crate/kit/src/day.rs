//! What a day supplies, and what the kit asks of its kind of input.

use crate::story::Story;
use fastrand::Rng;
use gridyard_core::about::About;
use gridyard_core::answer::{Answer, Status};
use gridyard_core::editor::Editor;
use gridyard_core::error::ParseError;
use gridyard_core::geometry::Point;
use gridyard_core::input::{Notes, Recogniser};
use gridyard_core::items::{Items, Walk};
use gridyard_core::puzzle::State;
use gridyard_core::tiles::Tile;
use gridyard_debug::check::Shrinker;
use gridyard_debug::follow::Wording;
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss};

/// One day's puzzle. The functions that have a body are for what is particular to a day.
pub trait Day: Sized + 'static {
    /// [`Map`](crate::Map) or [`List`](crate::List).
    type Input: Form<Self>;
    /// [`Replay`](crate::Replay), unless the day can be played.
    type State: StateOf<Self>;
    /// The ways in which [`Self::run`] can be told to go wrong.
    type Switch: Copy;

    const ABOUT: About;
    /// The first is the plainest, which shrinking leaves behind.
    const TILES: &[Tile];
    /// What each part's answer sums or counts, in the singular, if its rule tells of any.
    const ITEMS: [Option<&str>; 2];
    /// For each part, how a program's fault is put, where the plain words would not do.
    const WORDING: [Wording; 2] = [Wording::PLAIN; 2];
    /// The side of a real map, or the lines of a real list.
    const OFFICIAL_SIZE: usize;
    /// What [`Self::is_official`] holds to, for a solver's author.
    const OFFICIAL_SHAPE: &str;
    /// The input that a new drawing starts from.
    const BLANK: &str;
    /// Small inputs of the official shape, which together catch every known mistake.
    const TRAPS: &[&str];
    /// Each is made with [`mistake!`](crate::mistake).
    const MISTAKES: &[KnownMistake<Kit<Self>>];

    /// The plain rule, which tells `story` what it does. With a `switch` it makes that mistake, and
    /// must still end. An answer is never found with one.
    fn run(
        input: &Self::Input,
        part: u8,
        switch: Option<Self::Switch>,
        story: &mut Story,
    ) -> Answer;

    /// A random input. `scale` runs from 0 for the smallest to 100 for one like a real input.
    fn generate(rng: &mut Rng, scale: usize) -> Self::Input;

    /// Whether a solver may be blamed for this input, or else why not: `its guard never leaves`.
    /// It must hold for every real input.
    fn is_official(input: &Self::Input) -> Result<(), &'static str>;

    /// Whether no other day's input looks like this text, which may be damaged. Only then does it
    /// open without its day being named.
    fn is_unmistakable(data: &str) -> bool;

    /// Refuses an input that is past the day's limits, or notes what is odd about it.
    fn check(_input: &Self::Input, _notes: &mut Notes) -> Result<(), ParseError> {
        Ok(())
    }

    /// A fast path, which a test must hold to [`Self::run`].
    fn answers(input: &Self::Input) -> [Answer; 2] {
        [1, 2].map(|part| Self::run(input, part, None, &mut Story::untold()))
    }

    /// Likewise.
    fn items(input: &Self::Input, part: u8) -> Option<Items> {
        let (noun, mut story) = (Self::ITEMS[usize::from(part - 1)]?, Story::of_items());
        Self::run(input, part, None, &mut story).ok()?;
        Some(Items { noun, list: story.into_items() })
    }

    /// The walk that shows why this cell is an item or is none, where a walk decides that.
    fn walk(_input: &Self::Input, _part: u8, _cell: Point) -> Option<Walk> {
        None
    }

    /// The input at the official size, for a program that has that size written into it.
    fn enlarged(input: &Self::Input) -> Self::Input {
        input.padded()
    }

    /// Offers smaller inputs that the kit would not think of, before it offers its own.
    fn shrink(_shrinker: &mut Shrinker<Self::Input>) -> impl Future<Output = ()> {
        async {}
    }
}

/// A day's parsed input, as the puzzle that the engine registers.
pub struct Kit<D: Day>(pub D::Input);

/// A kind of input.
pub trait Form<D: Day>: Clone + 'static {
    const RECOGNISER: Recogniser;
    const EDITOR: Editor<Kit<D>>;

    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError>;
    fn write(&self) -> String;
    /// Filled up to the official size, if it is smaller.
    fn padded(&self) -> Self;
    /// Draws the board as it is before the rule runs.
    fn set_scene(&self, story: &mut Story);
    fn shrink(shrinker: &mut Shrinker<Self>) -> impl Future<Output = ()>;
}

/// A state on the timeline that can start from a day's input.
pub trait StateOf<D: Day>: State {
    /// The first state, and the steps of the right run.
    fn start(input: D::Input, part: u8) -> (Self, Vec<Self::Action>);
}

impl<D: Day> Kit<D> {
    /// For [`mistake!`](crate::mistake).
    pub fn answer_with(&self, switch: D::Switch, part: u8) -> FaultyAnswer {
        let answer = D::run(&self.0, part, Some(switch), &mut Story::untold());
        answer.map_err(|(status, _)| match status {
            Status::GaveUp => Miss::TooSlow,
            _ => Miss::NoAnswer,
        })
    }
}

/// A known mistake, as the switches that make it. People write one mistake in several ways, and
/// any of them may match. `example` is a tiny input that shows it in `part`.
#[macro_export]
macro_rules! mistake {
    (id: $id:expr, title: $title:expr, detail: $detail:expr, example: $example:expr,
     part: $part:expr, switches: $switches:expr $(,)?) => {
        $crate::KnownMistake {
            id: $id,
            title: $title,
            detail: $detail,
            example: $example,
            part: $part,
            variants: $switches.len(),
            run: |input, trial| input.answer_with($switches[trial.variant], trial.part),
        }
    };
}
