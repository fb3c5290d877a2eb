//! One part's answer, or why it has none.

use crate::error::Error;
use serde::Serialize;
use std::fmt;

/// What a part asks for: a number, or a short text such as `7,3`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Value {
    Number(u64),
    Text(String),
}

impl Value {
    /// Both parts' values, or neither.
    pub fn pair(numbers: Option<[u64; 2]>) -> [Option<Self>; 2] {
        [0, 1].map(|part| numbers.map(|it| it[part].into()))
    }

    pub fn number(&self) -> Option<u64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl PartialEq<u64> for Value {
    fn eq(&self, number: &u64) -> bool {
        self.number() == Some(*number)
    }
}

/// How the hunt for an answer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Solved,
    /// Proved to have no answer.
    Impossible,
    /// The search ran out of budget, so nothing is known.
    GaveUp,
    NotApplicable,
}

/// One part's value, or its status and the reason.
pub type Answer = Result<Value, (Status, String)>;

/// Stands in for the answer to a part that the input lacks.
pub const NO_SUCH_PART: Answer = Err((Status::NotApplicable, String::new()));

/// Refuses any part but 1 and 2.
pub fn check_part(part: u8) -> Result<(), Error> {
    match part {
        1 | 2 => Ok(()),
        _ => Err(Error::new(format!("there is no part {part}")).with_hint("choose 1 or 2")),
    }
}
