//! How a file ends its lines. A program that is right on its owner's file may rely on either choice.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct LineEndings {
    is_crlf: bool,
    ends_last_line: bool,
}

impl LineEndings {
    /// As the puzzle's site serves them.
    pub const USUAL: Self = Self { is_crlf: false, ends_last_line: true };

    pub fn of(text: &str) -> Self {
        Self { is_crlf: text.contains("\r\n"), ends_last_line: text.ends_with('\n') }
    }

    /// A paste may lose a file's carriage returns and its last newline, but gains no last newline.
    pub(super) fn allowed_by_paste(self, pasted: &str) -> Self {
        Self { ends_last_line: self.ends_last_line || pasted.ends_with('\n'), ..self }
    }

    pub(super) fn plain(self) -> Self {
        Self { is_crlf: false, ..self }
    }

    pub(super) fn others(self) -> [Self; 3] {
        [(false, true), (true, false), (true, true)].map(|(other_kind, other_end)| Self {
            is_crlf: self.is_crlf != other_kind,
            ends_last_line: self.ends_last_line != other_end,
        })
    }

    pub fn apply(self, text: &str) -> String {
        let newline = if self.is_crlf { "\r\n" } else { "\n" };
        let lines: Vec<&str> = text.trim_end_matches(['\r', '\n']).lines().collect();
        lines.join(newline) + if self.ends_last_line { newline } else { "" }
    }

    /// `Windows line endings and no last newline`.
    pub fn describe(self) -> String {
        let kind = if self.is_crlf { "Windows" } else { "Unix" };
        format!(
            "{kind} line endings and {} last newline",
            if self.ends_last_line { "a" } else { "no" }
        )
    }
}
