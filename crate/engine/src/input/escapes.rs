//! Backslash escapes, from string literals and from Markdown. No puzzle's data has a backslash.

use super::Notes;
use super::rewrite::Rewriter;

pub(super) fn pass(out: &mut Rewriter, notes: &mut Notes) {
    out.substitute([b'\\'; 2], |text| {
        escape(&text[1..]).inspect(|_| notes.add("Decoded backslash escapes such as `\\n`."))
    });
}

/// Reads what follows a backslash.
fn escape(text: &str) -> Option<(usize, Option<char>)> {
    let coded = |digits: &str, length: usize| {
        let character = char::from_u32(u32::from_str_radix(digits, 16).ok()?)?;
        Some((length, Some(character)))
    };
    match text.bytes().next()? {
        b'n' => Some((2, Some('\n'))),
        b'r' => Some((2, Some('\r'))),
        b't' | b's' => Some((2, Some(' '))),
        // A line that continues on the next, whose indentation does not count.
        b'\n' | b' ' => {
            let next = text.trim_start_matches(' ').strip_prefix('\n')?.trim_start_matches(' ');
            Some((1 + text.len() - next.len(), None))
        }
        b'x' => coded(text.get(1..3)?, 4),
        b'u' if text[1..].starts_with('{') => {
            let end = text.bytes().take(9).position(|byte| byte == b'}')?;
            coded(&text[2..end], end + 2)
        }
        b'u' => coded(text.get(1..5)?, 6),
        sign if sign.is_ascii_punctuation() => Some((2, Some(char::from(sign)))),
        _ => None,
    }
}
