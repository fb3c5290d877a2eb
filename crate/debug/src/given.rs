//! An answer that a program printed, or that its owner typed.

use gridyard_core::answer::Value;
use gridyard_core::error::Error;
use serde::Serialize;
use std::fmt;

/// Unlike a right [`Value`], it may be below 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Given {
    Number(i64),
    Text(String),
}

impl Given {
    /// Reads what somebody typed for a part whose answer is `right`.
    pub(crate) fn typed(text: &str, right: &Value) -> Result<Self, Error> {
        match right {
            Value::Number(_) => whole_number(text).map(Self::Number).ok_or_else(|| {
                Error::new("give one whole number of up to 18 digits, such as 1430 or 1,430")
            }),
            Value::Text(_) => {
                Ok(Self::Text(text.replace(|it: char| it.is_whitespace() || "()".contains(it), "")))
            }
        }
    }

    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }

    /// `None` for a number below 0, which no rule gives.
    pub fn value(&self) -> Option<Value> {
        match self {
            Self::Number(number) => u64::try_from(*number).ok().map(Value::Number),
            Self::Text(text) => Some(Value::Text(text.clone())),
        }
    }
}

impl PartialEq<Value> for Given {
    fn eq(&self, value: &Value) -> bool {
        self.value().as_ref() == Some(value)
    }
}

impl fmt::Display for Given {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}

/// As a program prints it: `1430`, `1,430` or `1430.0`.
fn whole_number(text: &str) -> Option<i64> {
    let is_separator = |sign: char| matches!(sign, ',' | '_') || sign.is_whitespace();
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
    let mut groups = whole.trim_start_matches(['-', '+']).split(is_separator);
    let first = groups.next().unwrap_or_default();
    // `24,93` is two answers, and `1.000` may be a thousand.
    let is_whole = groups.all(|group| group.len() == 3 && (1..=3).contains(&first.len()))
        && matches!(fraction, "0" | "00");
    whole.replace(is_separator, "").parse().ok().filter(|_| is_whole)
}
