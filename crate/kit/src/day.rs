//! What a day supplies, and what the kit asks of its kind of input.

use crate::story::Story;
use gridyard_core::about::About;
use gridyard_core::answer::{Answer, Status, Value};
use gridyard_core::editor::Editor;
use gridyard_core::error::{Error, ParseError};
use gridyard_core::geometry::Point;
use gridyard_core::input::{Notes, Recogniser};
use gridyard_core::items::{Items, Walk};
use gridyard_core::puzzle::State;
use gridyard_core::random::Rng;
use gridyard_core::tiles::Tile;
use gridyard_core::words::grouped;
use gridyard_debug::check::Shrinker;
use gridyard_debug::compare::Notation;
use gridyard_debug::follow::{RulesOfPart, Wording};
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss};

/// One day's puzzle. The functions that have a body are for what is particular to a day.
pub trait Day: Sized + 'static {
    /// [`Map`](crate::Map), [`List`](crate::List), [`Tape`](crate::Tape) or
    /// [`MapAndTape`](crate::MapAndTape).
    type Input: Form<Self>;
    /// [`Replay`](crate::Replay), unless the day can be played.
    type State: StateOf<Self>;
    /// The ways in which [`Self::run`] can be told to go wrong.
    type Switch: Copy;

    const ABOUT: About;
    /// The first is the plainest, which shrinking leaves behind.
    const TILES: &[Tile];
    /// Those that a map is parsed with: fewer, if the mover is not drawn on it.
    const INPUT_TILES: &[Tile] = Self::TILES;
    /// Whether every correct program takes the steps that [`Self::run`] tells, in their order.
    const PRESCRIBES_STEPS: bool;
    /// What a round is called, if the rule [ends any](Story::end_round).
    const ROUND: Option<&str> = None;
    /// What a trace may hold, where the tiles do not say: `the height after each rock`.
    const TRACE_FORMS: Option<&str> = None;
    /// How programs print a plan, for a day that is played.
    const NOTATION: Option<Notation<Self::State>> = None;
    /// What a program's search is held to, where pieces move one at a time for the least cost.
    const PIECE_RULES: Option<RulesOfPart<Kit<Self>>> = None;
    /// What each part's answer sums or counts, in the singular, if its rule tells of any.
    const ITEMS: [Option<&str>; 2];
    /// For each part, how a program's fault is put, where the plain words would not do.
    const WORDING: [Wording; 2] = [Wording::PLAIN; 2];
    /// The side of a real map, or the lines of a real list.
    const OFFICIAL_SIZE: usize;
    /// What [`Self::is_official`] holds to, for a solver's author.
    const OFFICIAL_SHAPE: &str;
    /// Whether a plain solver may need much time or memory for even the smallest input.
    const IS_SLOW_AT_ANY_SIZE: bool = false;
    const EDITOR: Editor<Kit<Self>> = Self::Input::EDITOR;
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

    /// The first place where an input is well formed, and yet not what the rule needs.
    fn flaw(_input: &Self::Input) -> Option<Flaw> {
        None
    }

    /// Why the input has no part 1, or no part 2, as a note.
    fn lacks(_input: &Self::Input, _part: u8) -> Option<&'static str> {
        None
    }

    /// The answers by a quicker method than [`Self::run`], which answers any wanted part that this
    /// leaves at `None`. [`Kit::hold_fast_path_to_rule`] is its test.
    fn fast_answers(_input: &Self::Input, _wanted: Wanted) -> [Option<Value>; 2] {
        [None, None]
    }

    /// What [`Self::run`] counts, unless a day has a quicker way to list it.
    fn items(input: &Self::Input, part: u8) -> Option<Items> {
        let (noun, mut story) = (Self::ITEMS[usize::from(part - 1)]?, Story::of_items());
        Self::run(input, part, None, &mut story).ok()?;
        Some(Items { noun, list: story.into_items() })
    }

    /// The walk that shows why this cell is an item or is none, where a walk decides that.
    fn walk(_input: &Self::Input, _part: u8, _cell: Point) -> Option<Walk> {
        None
    }

    /// The input at the official size, for a program that has that size written into it. An enlarged
    /// trap must still catch what the small one does.
    fn enlarged(input: &Self::Input) -> Self::Input {
        input.padded()
    }

    /// The input as a solver is given it.
    fn test_text(input: &Self::Input) -> String {
        input.write()
    }

    /// Offers smaller inputs that the kit would not think of, before it offers its own.
    fn shrink(_shrinker: &mut Shrinker<Self::Input>) -> impl Future<Output = ()> {
        async {}
    }
}

/// The parts whose answers are asked for. A fast path may give the other too, if that costs nothing.
#[derive(Clone, Copy)]
pub struct Wanted(pub(crate) [bool; 2]);

impl Wanted {
    pub fn has(self, part: u8) -> bool {
        self.0[usize::from(part - 1)]
    }

    /// Answers each of these parts by itself.
    pub fn each<T>(self, answer: impl Fn(u8) -> Option<T>) -> [Option<T>; 2] {
        [1, 2].map(|part| self.has(part).then(|| answer(part)).flatten())
    }
}

/// Where all real inputs have one count, another that is too large for an example suggests a bad paste.
pub fn note_unusual_count(count: usize, real: usize, things: &str, notes: &mut Notes) {
    if count >= real / 4 && count != real {
        let [count, real] = [count, real].map(grouped);
        notes.add(&format!(
            "This has {count} {things}, but a real input has {real}: check that it is there once, and whole."
        ));
    }
}

/// What is wrong at one place of an input.
pub struct Flaw {
    /// A cell of a map, or else `y` is the index of a line of a list.
    pub at: Point,
    pub message: String,
    pub hint: &'static str,
}

impl Flaw {
    pub fn new(at: Point, message: impl Into<String>, hint: &'static str) -> Option<Self> {
        Some(Self { at, message: message.into(), hint })
    }

    /// `rows` are the offsets and the texts of the lines that `at` counts.
    pub(crate) fn among<'a>(self, mut rows: impl Iterator<Item = (usize, &'a str)>) -> ParseError {
        let (start, row) = rows.nth(self.at.y as usize).unwrap_or_default();
        ParseError::new(start + row.len().min(self.at.x as usize), self.message, self.hint)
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
    /// For an editor, which must refuse a stroke that would leave a text that does not open.
    pub fn if_valid(text: String) -> Result<String, Error> {
        let notes = &mut Notes::default();
        match D::Input::parse(&text, notes).and_then(|input| D::check(&input, notes)) {
            Ok(()) => Ok(text),
            Err(error) => Err(Error::new(error.locate(&text).message)),
        }
    }

    /// For [`mistake!`](crate::mistake).
    pub fn answer_with(&self, switch: D::Switch, part: u8) -> FaultyAnswer {
        let answer = D::run(&self.0, part, Some(switch), &mut Story::untold());
        answer.map_err(|(status, _)| match status {
            Status::GaveUp => Miss::TooSlow,
            _ => Miss::NoAnswer,
        })
    }
}

/// For [`mistake!`](crate::mistake), whose switches need not be constants.
pub const fn count_of<S, const COUNT: usize>(_: &impl Fn() -> [S; COUNT]) -> usize {
    COUNT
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
            variants: $crate::count_of(&|| $switches),
            run: |input, trial| input.answer_with($switches[trial.variant], trial.part),
        }
    };
}

/// Declares a day's `MISTAKES` and `TRAPS`. Each mistake's example is `traps/ID.txt` in the calling
/// crate. It must have the official shape, since a solver is tried on all of them first. Any names
/// after the day are more traps, for faults that those miss.
#[macro_export]
macro_rules! mistakes {
    (@trap $id:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/traps/", $id, ".txt"))
    };
    ($day:ty $(, $also:literal)*; $($id:literal, part $part:literal, $switches:expr, $title:literal, $detail:literal;)+) => {
        pub(crate) const TRAPS: &[&str] = &[$($crate::mistakes!(@trap $id),)+ $($crate::mistakes!(@trap $also)),*];
        pub(crate) const MISTAKES: &[$crate::KnownMistake<$crate::Kit<$day>>] = &[
            $($crate::mistake! {
                id: $id, title: $title, detail: $detail, example: $crate::mistakes!(@trap $id),
                part: $part, switches: $switches,
            },)+
            $crate::KnownMistake::other_part(TRAPS[0]),
        ];
    };
}
