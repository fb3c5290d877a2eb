//! The codes with which a program colours its text, or moves a terminal's cursor.

use anstyle_parse::state::{State, state_change};
use std::borrow::Cow;

const ESCAPE: char = '\x1b';

/// The code that `text` starts with, such as `ESC [1;32m`, unless its line ends first.
pub fn code_at(text: &str) -> Option<&str> {
    let (mut state, rest) = (State::Escape, text.strip_prefix(ESCAPE)?);
    let mut line = rest.bytes().take_while(|byte| !matches!(byte, b'\n' | b'\r'));
    let last = line.position(|byte| {
        state = match state_change(state, byte).0 {
            State::Anywhere => state,
            next => next,
        };
        state == State::Ground
    })?;
    text.get(..last + 2)
}

/// A code that is cut off takes the rest of the line with it, as it would in a terminal.
pub fn without_codes(line: &str) -> Cow<'_, str> {
    if !line.contains(ESCAPE) {
        return line.into();
    }
    let (mut plain, mut rest) = (String::new(), line);
    while let Some(at) = rest.find(ESCAPE) {
        plain += &rest[..at];
        rest = code_at(&rest[at..]).map_or("", |code| &rest[at + code.len()..]);
    }
    (plain + rest).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_of_every_kind_go_and_the_text_between_them_stays() {
        for line in [
            "\x1b[1;38;5;208m#\x1b[m\x1b(Bé.",
            "\x1b[?25l\x1b[2J\x1b[H#é.\x1b[K",
            "\x1b]0;step 12\x07#é.",
            "\x1b]8;;https://example.org\x1b\\#é.\x1b]8;;\x1b\\",
            "#é.\x1b[3",
        ] {
            assert_eq!(without_codes(line), "#é.", "{line:?}");
        }
        assert_eq!(code_at("\x1b[3\n2m"), None);
    }
}
