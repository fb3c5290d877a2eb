//! An answer that a program printed, or that its owner typed.

use gridyard_core::answer::Value;
use serde::{Serialize, Serializer};
use std::fmt;

/// Unlike a right [`Value`], it may be below 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Given {
    Number(#[serde(serialize_with = "exactly")] i64),
    Text(String),
}

/// A script cannot hold a number beyond 2^53, such as a program's "infinity", so that goes as text.
fn exactly<S: Serializer>(number: &i64, serializer: S) -> Result<S::Ok, S::Error> {
    match number.unsigned_abs() < 1 << 53 {
        true => serializer.serialize_i64(*number),
        false => serializer.collect_str(number),
    }
}

impl Given {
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
