//! The two traits that join a puzzle to everything else. docs/adding-a-puzzle.md walks through them.

use crate::about::About;
use crate::answer::{Answer, NO_SUCH_PART, check_part};
use crate::editor::Editor;
use crate::error::{Error, ParseError};
use crate::geometry::{Point, Rect, Window};
use crate::input::{Notes, Reader, Recogniser};
use crate::items::{Costs, Items, Walk};
use crate::search::{Effort, Search};
use crate::tiles::Tile;

/// A puzzle, whose values are its parsed inputs.
pub trait Puzzle: Sized + 'static {
    type State: State;

    const ABOUT: About;
    /// Every sign that its boards can hold. Empty if it has no cells.
    const TILES: &[Tile] = &[];
    const RECOGNISER: Recogniser;
    const EDITOR: Option<Editor<Self>> = None;
    /// Whether every correct program takes the steps of the replay, in its order. If not, the
    /// order is only ours, and a program can be held to nothing but the end.
    const PRESCRIBES_STEPS: bool = true;
    /// What a [round](State::ends_round) is called, if its steps come in rounds.
    const ROUND: Option<&str> = None;
    /// What a trace may hold, where the tiles do not say: `the height after each rock`.
    const TRACE_FORMS: Option<&str> = None;

    /// Reads text that holds nothing but data.
    fn parse(text: &str, notes: &mut Notes) -> Result<Self, ParseError>;

    /// Why the input has no part 1, or no part 2, as a note.
    fn lacks(&self, _part: u8) -> Option<&'static str> {
        None
    }

    /// The answer to a part that the input has.
    fn answer(&self, part: u8, effort: &mut Effort) -> Answer;

    /// Both answers. Worth overriding where the two share their work.
    fn answers(&self, effort: &mut Effort) -> [Answer; 2] {
        [1, 2].map(|part| match self.lacks(part) {
            Some(_) => NO_SUCH_PART,
            None => self.answer(part, effort),
        })
    }

    /// What the answer sums or counts, if it is a sum or a count.
    fn items(&self, _part: u8) -> Option<Items> {
        None
    }

    /// The walk that shows why this cell is an item or is none, where a walk decides that.
    fn walk(&self, _part: u8, _cell: Point) -> Option<Walk> {
        None
    }

    /// Only where the answer is the cost of a cheapest route.
    fn costs(&self, _part: u8) -> Option<Costs> {
        None
    }

    /// The first state, and the steps that the input itself asks for.
    fn start(self, part: u8) -> (Self::State, Vec<<Self::State as State>::Action>);
}

/// A reader that knows no other puzzle.
pub fn reader_of<P: Puzzle>() -> Reader {
    Reader::new(const { &[&P::RECOGNISER] }).choosing(0)
}

/// Cleans and parses `text`, and also returns the notes on it. `reader` must have chosen `P`.
pub fn read<P: Puzzle>(reader: Reader, text: &str) -> Result<(P, Vec<String>), Error> {
    reader.read(text, |_, data, notes| P::parse(data, notes)).result
}

/// Refuses a part that the input does not have.
pub fn require_part(input: &impl Puzzle, part: u8) -> Result<(), Error> {
    check_part(part)?;
    input.lacks(part).map_or(Ok(()), |reason| {
        Err(Error::new(format!("this input has no part {part}")).with_hint(reason))
    })
}

/// Writes a first state as an input whose own steps are these actions.
pub type WriteInput<S> = fn(&S, &[<S as State>::Action]) -> String;

/// A puzzle at one moment of play. A clone is a checkpoint.
pub trait State: Clone + 'static {
    type Action: Copy;
    /// What the puzzle's view needs besides the cells.
    type Scene;

    /// Only for a puzzle whose inputs can hold steps.
    const WRITE_INPUT: Option<WriteInput<Self>> = None;

    /// Whether a player can choose anything, or only watch.
    fn has_choices(&self) -> bool {
        true
    }

    fn read_actions(&self, text: &str) -> Result<Vec<Self::Action>, Error>;
    fn write_actions(&self, actions: &[Self::Action]) -> String;
    /// A few characters for the strip of nearby steps.
    fn label(&self, action: Self::Action) -> String;

    /// Refuses actions that the rules forbid, were they played in turn from here.
    fn allows(&self, _actions: &[Self::Action]) -> Result<(), Error> {
        Ok(())
    }

    /// What would have come of a refused action, where that shows why it is refused.
    fn refused_scene(&self, _action: Self::Action) -> Option<Self::Scene> {
        None
    }

    fn apply(&mut self, actions: &[Self::Action]);
    fn score(&self) -> u64;
    /// What a clone costs, for the timeline's budget.
    fn bytes(&self) -> usize;

    fn to_text(&self) -> String;

    /// The area worth fitting on screen, which stays the same throughout play.
    fn bounds(&self) -> Rect;
    /// The low byte of a cell is its character, and the high byte is for the puzzle's view.
    fn cells(&self, _window: Window) -> Vec<u16> {
        Vec::new()
    }
    /// An area that holds every cell which the last action changed. A small one makes it cheap to
    /// read a long run.
    fn touched(&self) -> Rect {
        self.bounds()
    }
    /// The cell of the [mover](crate::tiles::Role::Mover), which `cells` leaves out, and its sign.
    fn mover(&self) -> Option<(Point, u8)> {
        None
    }
    /// Where several things move that `cells` leaves out, all of them, with the mover.
    fn figures(&self) -> &[(Point, u8)] {
        &[]
    }
    /// The cells that a thing went through in the last action, where a program may be caught drawing it.
    fn passed(&self) -> Vec<Point> {
        Vec::new()
    }
    /// The cell that stopped the last action, if it changed nothing.
    fn blocked_by(&self) -> Option<Point> {
        None
    }
    /// Whether the last action completes a round: several steps that programs often take as one.
    fn ends_round(&self) -> bool {
        false
    }
    fn scene(&self) -> Self::Scene;
    /// One sentence on what the last action did.
    fn caption(&self) -> String;
    /// A few words on one cell.
    fn inspect(&self, cell: Point) -> Option<String>;

    /// Whether the goal is reached; `None` when there is no goal.
    fn won(&self) -> Option<bool> {
        None
    }

    /// The fewest actions that reach the goal from here.
    fn search(&self, _effort: &mut Effort) -> Search<Self::Action> {
        Search::NoGoal
    }

    /// The shortest way to `cell` that disturbs nothing.
    fn route(&self, _cell: Point) -> Option<Vec<Self::Action>> {
        None
    }

    /// Actions that bring the thing at `from` to `to`. They end early if they reach the goal.
    fn delivery(&self, _from: Point, _to: Point) -> Option<Vec<Self::Action>> {
        None
    }
}
