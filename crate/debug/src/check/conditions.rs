//! How a program is given its inputs, and what else is tried before it is blamed.
//!
//! Settling tries other conditions to get answers out of a program, and judging tries them to
//! clear it of a fault.

use super::line_endings::LineEndings;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Conditions {
    /// One of the driver's ways of giving a program its input, from 0.
    pub way: usize,
    pub line_endings: LineEndings,
    /// Whether small inputs are padded to the official size.
    pub is_official_size: bool,
}

/// How long a run may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Patience {
    /// A try on the off chance.
    Brief,
    /// A small input.
    Usual,
    /// The user's input, once the verdict no longer depends on it.
    Long,
    /// All the time that it needs.
    Full,
}

impl Conditions {
    /// The likeliest first: that differs only in the last newline.
    pub(super) fn with_other_line_endings(self) -> [Self; 3] {
        self.line_endings.others().map(|line_endings| Self { line_endings, ..self })
    }

    pub(super) fn padded(self) -> Self {
        Self { is_official_size: true, ..self }
    }

    /// For a small input, which is no longer small once it is padded.
    pub(super) fn patience(self) -> Patience {
        if self.is_official_size { Patience::Full } else { Patience::Usual }
    }
}
