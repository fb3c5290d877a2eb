//! The two traits that join a puzzle to everything else.

use crate::answer::Answer;
use crate::error::{Error, Fault};
use crate::geometry::{Point, Rect, Window};
use crate::input::Notes;
use crate::registry::Scene;
use crate::search::{Effort, Search};

/// A parsed input.
pub(crate) trait Input: Sized {
    type State: State;

    /// Reads text that holds nothing but data.
    fn parse(text: &str, notes: &mut Notes) -> Result<Self, Fault>;

    /// Why the input has no part 1, or no part 2, as a note.
    fn lacks(&self, _part: u8) -> Option<&'static str> {
        None
    }

    /// Only the parts that the input has are looked at.
    fn answers(&self, effort: &mut Effort) -> [Answer; 2];

    /// The first state, and the steps that the input itself asks for.
    fn start(self, part: u8) -> (Self::State, Vec<<Self::State as State>::Action>);

    /// Applies one stroke of an editor tool and returns the new text.
    fn edit(self, tool: &str, from: Point, to: Point) -> Result<String, Error>;
}

/// A puzzle at one moment of play. A clone is a checkpoint.
pub(crate) trait State: Clone + 'static {
    type Action: Copy + PartialEq;

    /// Whether a player can choose anything, or only watch.
    const HAS_CHOICES: bool = true;
    /// Whether the input's own steps are an optimal plan, which a search must find.
    const OPENS_WITH_PLAN: bool = false;

    fn read_actions(&self, text: &str) -> Result<Vec<Self::Action>, Error>;
    fn write_actions(&self, actions: &[Self::Action]) -> String;
    /// A few characters for the strip of nearby steps.
    fn label(&self, action: Self::Action) -> String;

    /// Refuses actions that the rules forbid, were they played in turn from here.
    fn allows(&self, _actions: &[Self::Action]) -> Result<(), Error> {
        Ok(())
    }

    fn apply(&mut self, actions: &[Self::Action]);
    fn score(&self) -> u64;
    /// What a clone costs, for the timeline's budget.
    fn bytes(&self) -> usize;

    fn to_text(&self) -> String;
    /// This first state as an input whose own steps are `actions`, if inputs can hold any.
    fn to_input(&self, _actions: &[Self::Action]) -> Option<String> {
        None
    }

    /// The area worth fitting on screen, which stays the same throughout play.
    fn bounds(&self) -> Rect;
    /// The low byte of a cell is its character, and the high byte is for the puzzle's view.
    fn cells(&self, _window: Window) -> Vec<u16> {
        Vec::new()
    }
    fn scene(&self) -> Scene;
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
}
