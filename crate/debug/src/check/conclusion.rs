//! What a check comes to. Each driver words it for its own controls, and decides nothing.

use super::conditions::Conditions;
use super::line_endings::LineEndings;
use super::reading::PrintedLine;
use super::run::{Answer, Response};
use super::shrink::Case;
use crate::given::Given;
use crate::mistakes::Mistake;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Conclusion {
    #[cfg_attr(feature = "typescript", tsify(type = "CheckVerdict"))]
    pub verdict: Verdict,
    /// Which of the settings' `own_inputs` is the user's, and what the program did with it.
    pub own: Option<(usize, OwnResult)>,
    /// What it gave for that input.
    pub own_answer: Option<Given>,
    /// How many inputs the program got right before the verdict.
    pub passed: usize,
    pub caveats: Vec<Caveat>,
    pub settled: Settled,
    /// Each input that it answered rightly, as it was given, in the order of the runs.
    pub right_inputs: Vec<String>,
}

/// How a program is run and read, once and for all inputs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Settled {
    pub conditions: Conditions,
    /// What it printed for a small input, and which of that is taken for its answer.
    pub printed: Vec<PrintedLine>,
    /// Whether the part asks for a text such as `7,3`, and not for a number.
    pub is_text: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "CheckVerdict"))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Verdict {
    /// On the small inputs, and on one of the official size.
    Right,
    /// Right on every input that it finished, which was not all.
    TooSlow(Untested),
    Wrong(Counterexample),
    CannotTest(Hindrance),
    /// Stopped before anything could be said.
    Interrupted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Untested {
    Everything,
    OfficialSize,
    SomeSmallInputs,
}

/// What the program did with the user's own input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum OwnResult {
    Right,
    /// It fails on the file as it is saved, or pasted.
    RightOnlyWith(LineEndings),
    Wrong,
    Crash,
    NoAnswer,
    NotFinished,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Counterexample {
    pub case: Case,
    #[cfg_attr(feature = "typescript", tsify(type = "CheckResponse"))]
    pub response: Response,
    /// The known mistakes that give every answer which the program gave, and how many those were.
    pub mistakes: Vec<Mistake>,
    pub inputs_compared: usize,
    /// Each wrong answer but that to the user's own input, the smallest input first.
    pub wrong_answers: Vec<(String, Given)>,
}

/// Why nothing can be said of the program's logic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(
    tag = "kind",
    content = "detail",
    rename_all = "camelCase",
    rename_all_fields = "camelCase"
)]
pub enum Hindrance {
    /// It printed this whatever the input was.
    SameAnswer {
        value: Given,
        has_read_input: bool,
    },
    /// Which number is its answer: the likeliest, or one that does better?
    Unclear {
        #[cfg_attr(feature = "typescript", tsify(type = "PrintedAnswer"))]
        likeliest: Answer,
        #[cfg_attr(feature = "typescript", tsify(type = "PrintedAnswer | null"))]
        rival: Option<Answer>,
    },
    /// Its answers are those of the other part.
    OtherPart,
    /// It reads its input and ends well, but prints nothing that could be an answer.
    NoAnswer,
    /// It is right on the user's input, and on no other of any size. With what it did with one.
    OnlyOwnInput(#[cfg_attr(feature = "typescript", tsify(type = "CheckResponse"))] Response),
    /// It gives no answer, and was not seen to read its input. With what it did instead.
    NeverReads(#[cfg_attr(feature = "typescript", tsify(type = "CheckResponse"))] Response),
    /// The driver lacks what it needs.
    Unsupported(String),
    /// These stop it on every input. Each has how it ended.
    CallFails(String),
    NeedsArgument(String),
    AsksQuestion(String),
    MissingFile(String),
    MissingModule(String),
    FailedAssertion(String),
}

/// What to bear in mind about a verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", content = "detail", rename_all = "camelCase")]
pub enum Caveat {
    /// The program is right only with these, so it was given them.
    NeedsLineEndings(LineEndings),
    /// It fails on small inputs, so it was given only inputs of the official size.
    NeedsOfficialSize,
    /// With how it ended.
    CrashesAfterAnswer(String),
    /// It read the inputs, but gave no answer to any.
    NeverAnswered,
    MayOnlyBeSlow,
    /// The time for small inputs ran out among the random ones.
    FewerSmallInputs,
    /// The generated input that follows the user's own, where that has the official size.
    SecondInputUnfinished,
    ShrinkingRanOutOfTime,
    ShrinkingInterrupted,
    /// The counterexample could not be shrunk, so it is not for posting.
    StillOwnInput,
}

impl Settled {
    pub fn answer(&self) -> Option<&Answer> {
        self.printed.iter().find(|it| it.is_taken).map(|it| &it.answer)
    }
}

impl OwnResult {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::RightOnlyWith(_))
    }
}
