//! How a puzzle describes itself, to the page and the command line.

use serde::Serialize;

pub struct About {
    /// The name in JSON, in links and on the command line. It never changes.
    pub id: &'static str,
    pub title: &'static str,
    pub nouns: Nouns,
    /// Two or three sentences for Help.
    pub rules: &'static str,
    /// When Advent of Code published it.
    pub year: u16,
    pub day: u8,
    /// Whether an input is sentences, which a text box should wrap.
    pub is_prose: bool,
    pub answer: AnswerKind,
    /// Whether a list of actions means the same in both parts.
    pub parts_share_steps: bool,
    /// At least two. The first has both answers, and is what the catalog shows and opens.
    pub examples: &'static [Example],
}

impl About {
    pub fn source(&self) -> Source {
        let Self { year, day, .. } = self;
        Source {
            label: format!("{year} day {day}"),
            url: format!("https://adventofcode.com/{year}/day/{day}"),
        }
    }
}

/// What things are called, in the singular.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Nouns {
    pub input: &'static str,
    pub step: &'static str,
    /// What the score counts, if it counts anything.
    pub score: Option<&'static str>,
    /// The label of the score, with a capital.
    pub score_label: &'static str,
    /// What the [labels](crate::puzzle::State::label) of the steps mean, in a few words.
    pub legend: &'static str,
}

/// Where the puzzle was published.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Source {
    pub label: String,
    pub url: String,
}

/// How a part's answer shows on its timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AnswerKind {
    /// The score after the input's own steps.
    FinalScore,
    /// The length of an optimal plan. The input has no steps, so that plan takes their place.
    FewestSteps,
    /// The least score with which the goal is reached. Here too a plan takes the place of steps.
    LeastScore,
    /// A cell that the last step names, as `x,y`.
    FinalCell,
}

impl AnswerKind {
    /// Whether the answer is that of an optimal plan, of which there may be many.
    pub const fn is_of_plan(self) -> bool {
        matches!(self, Self::FewestSteps | Self::LeastScore)
    }
}

/// An input of our own, for the gallery and the tests.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Example {
    /// Its file in the puzzle's `examples` folder, without `.txt`.
    pub name: &'static str,
    pub title: &'static str,
    pub blurb: &'static str,
    pub text: &'static str,
    /// The part to open it on.
    pub part: u8,
}

/// An [`Example`] whose text is `examples/NAME.txt` in the calling crate.
#[macro_export]
macro_rules! example {
    ($name:literal, part $part:literal, $title:literal, $blurb:literal) => {
        $crate::about::Example {
            name: $name,
            title: $title,
            blurb: $blurb,
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/", $name, ".txt")),
            part: $part,
        }
    };
}
