//! An interpreter's prompt, `>`, `>>` or `>>>`, which is made of a sign that can be data too.

use super::filled_lines;
use super::recogniser::LineClassifier;

/// The prompt that the lines above the data show, if they show one.
#[derive(Clone, Copy)]
pub(super) struct Prompt<'a>(Option<&'a str>);

impl<'a> Prompt<'a> {
    pub(super) fn shown_in(above: &'a str) -> Self {
        let mut first_words = filled_lines(above).filter_map(|(_, line)| line.split(' ').next());
        Self(first_words.find(|word| word.bytes().all(|sign| sign == b'>')))
    }

    pub(super) fn is_shown(self) -> bool {
        self.0.is_some()
    }

    /// Whether `line` is a prompt. It comes below the data line `last`; both are spans of `text`.
    pub(super) fn is(
        self,
        text: &str,
        (at, line): (usize, &str),
        (last_at, last): (usize, &str),
        own: &LineClassifier,
    ) -> bool {
        if let Some(command) = self.0.and_then(|it| line.strip_prefix(it)?.strip_prefix(' ')) {
            let command = command.trim_ascii();
            return !own.suspects(command) && !(own.is_suspect_below)(command);
        }
        let last_end = last_at + last.len();
        let opens_section = at > last_end + 1 && (own.allows_prose_between)(last, line);
        let has_own_space = ends_in_space(text, at + line.len(), last_end);
        match line {
            _ if self.0 == Some(line) => has_own_space || !opens_section,
            ">>>" => has_own_space,
            ">" => has_own_space && !opens_section,
            _ => false,
        }
    }
}

/// Python asks for more of a loop with three dots.
pub(super) fn continues_statement(line: &str, above: &str) -> bool {
    line == "..." && above.starts_with(">>> ") && above.contains(':')
}

/// A prompt ends in a space. That tells nothing if the data's lines do too.
pub(super) fn ends_in_space(text: &str, end: usize, data_end: usize) -> bool {
    text[end..].starts_with(' ') && !text[data_end..].starts_with(' ')
}
