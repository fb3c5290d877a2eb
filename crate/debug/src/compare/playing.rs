//! Plays a printed plan with a puzzle's own actions.

use gridyard_core::error::Error;
use gridyard_core::puzzle::State;

/// A line's number and its text, which is trimmed and not empty.
pub type Line = (usize, String);

/// The forms in which programs print a puzzle's plans, beyond those that its state reads.
pub struct Notation<S> {
    /// What to print: ``rides such as `up gold generator` ``.
    pub form: &'static str,
    /// Gets the first state of one part.
    pub read: fn(&S, &[Line]) -> Vec<Proposal>,
}

impl<S> Clone for Notation<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Notation<S> {}

/// One step of a printed plan.
pub struct Proposal {
    pub line: usize,
    pub step: Step,
    /// The picture that it would leave.
    pub result: Option<String>,
    /// Whether the lines so far say more than was understood, so that it must not be blamed.
    pub is_doubtful: bool,
}

impl Proposal {
    pub fn new(line: usize, step: Step) -> Self {
        Self { line, step, result: None, is_doubtful: false }
    }
}

pub enum Step {
    /// As [`State::read_actions`] takes it. It is empty for a state that is printed unchanged.
    Action(String),
    /// No action is like it, for this reason.
    Illegal(String),
    OfOtherPart,
    Unclear(Error),
}

/// How far a plan gets in one part.
pub(super) struct Attempt {
    pub(super) part: u8,
    pub(super) proposals: Vec<Proposal>,
    /// How many of those were legal, and how many steps they made.
    pub(super) taken: usize,
    pub(super) steps: usize,
    pub(super) score: u64,
    pub(super) actions: String,
    pub(super) picture: String,
    pub(super) is_won: bool,
}

/// Plays the lines from the start of one part.
pub(super) type Player = Box<dyn Fn(&[Line]) -> Attempt>;

pub(super) fn player<S: State>(first: S, part: u8, notation: Option<Notation<S>>) -> Player {
    Box::new(move |lines| {
        let mut proposals =
            notation.map_or(plainly as fn(&S, &[Line]) -> _, |it| it.read)(&first, lines);
        let (mut state, mut all, mut taken) = (first.clone(), Vec::new(), 0);
        while state.won() != Some(true)
            && let Some(Proposal { step, .. }) = proposals.get_mut(taken)
            && let Step::Action(text) = step
        {
            match state.read_actions(text).and_then(|it| state.allows(&it).map(|()| it)) {
                Ok(actions) => {
                    state.apply(&actions);
                    all.extend(actions);
                    taken += 1;
                }
                Err(error) => *step = Step::Illegal(error.message),
            }
        }
        let (actions, picture, is_won) =
            (first.write_actions(&all), state.to_text(), state.won() == Some(true));
        Attempt {
            part,
            proposals,
            taken,
            steps: all.len(),
            score: state.score(),
            actions,
            picture,
            is_won,
        }
    })
}

/// The lines that a state reads as they are. One between them that it does not may be a step too.
fn plainly<S: State>(first: &S, lines: &[Line]) -> Vec<Proposal> {
    let (mut proposals, mut is_doubtful) = (Vec::new(), false);
    for (line, text) in lines {
        if first.read_actions(text).is_ok_and(|actions| !actions.is_empty()) {
            proposals
                .push(Proposal { is_doubtful, ..Proposal::new(*line, Step::Action(text.clone())) });
        } else {
            is_doubtful = !proposals.is_empty();
        }
    }
    proposals
}
