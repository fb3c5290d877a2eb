//! What a check comes to. Each driver words it for its own controls.

use super::line_endings::LineEndings;
use super::run::Response;
use super::shrink::Case;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Conclusion {
    #[cfg_attr(feature = "typescript", tsify(type = "CheckVerdict"))]
    pub verdict: Verdict,
    /// `None` if there is no input of the user's own, or it was not reached.
    pub own: Option<OwnResult>,
    /// How many inputs the program got right before the verdict.
    pub passed: usize,
    /// Which number was taken for the last right answer.
    pub read: Option<String>,
    pub caveats: Vec<Caveat>,
    /// How the program was given its input in the end.
    pub way: usize,
    pub line_endings: LineEndings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CheckVerdict"))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Verdict {
    Right,
    /// Right on every input that it finished in time.
    TooSlow,
    Wrong(Counterexample),
    /// Nothing is known of the program's logic.
    CannotTest(Obstacle),
    Interrupted,
}

/// What the program did with the user's own input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum OwnResult {
    Right,
    /// It fails on the file as it is saved.
    RightOnlyWith(LineEndings),
    Wrong,
    Crash,
    TooSlow,
    /// It printed no number, or several of which the right one is not the likeliest.
    Unclear,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Counterexample {
    pub case: Case,
    #[cfg_attr(feature = "typescript", tsify(type = "CheckResponse"))]
    pub response: Response,
    /// Other inputs, and the answers that the program gave to them: the wrong ones first.
    #[serde(skip)]
    pub others: Vec<(String, i64)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Obstacle {
    /// It printed this number whatever the input was.
    SameAnswer(i64),
    /// The same input gave different numbers, so those may be times.
    Unrepeatable,
    /// Its number is never right, and nothing says that it is meant as the answer.
    NeverRight {
        likeliest: String,
    },
    /// The right number was printed, but this one is likelier to be meant.
    Unclear {
        likeliest: String,
    },
    /// Its answers are those of the other part.
    OtherPart,
    /// It is right on the user's input, and on no other. With what it did with one of those.
    OnlyOwnInput(#[cfg_attr(feature = "typescript", tsify(type = "CheckResponse"))] Response),
    /// It gives no answer, and was not seen to read its input. With what it did instead.
    NeverReads(#[cfg_attr(feature = "typescript", tsify(type = "CheckResponse"))] Response),
    /// These three stop it on every input. Each has how it ended.
    MissingFile(String),
    MissingModule(String),
    FailedAssertion(String),
}

/// What to bear in mind about a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Caveat {
    /// The program is right only with these, so it was given them.
    NeedsLineEndings(LineEndings),
    /// It fails on small inputs, so it was given only inputs of the official size.
    NeedsOfficialSize,
    /// It read the inputs, but gave no answer to any.
    NeverAnswered,
    MayOnlyBeSlow,
    ShrinkingRanOutOfTime,
    ShrinkingInterrupted,
    /// The counterexample could not be shrunk, so it is not for posting.
    StillOwnInput,
}
