//! Backslash escapes, from string literals and from Markdown.

use super::Notes;
use super::recogniser::Recogniser;
use super::rewrite::Rewriter;
use super::scan::holds;

pub(super) fn pass(out: &mut Rewriter, own: &Recogniser, notes: &mut Notes) {
    // In Markdown a backslash at the end of a line is a break, not a join.
    let joins_lines = holds(out.source(), "\\n");
    let (has_backslashes, has_spaces) = (own.has_sign(b'\\'), own.has_sign(b' '));
    // Where backslashes are data, they are escapes only if every one of them is.
    let is_escaped = || {
        let mut pieces = out.source().split("\\\\");
        pieces.all(|piece| piece.split('\\').skip(1).all(|after| after.starts_with('n')))
    };
    if has_backslashes && !is_escaped() {
        return;
    }
    let mut is_noted = false;
    out.substitute(
        |first, _| first == b'\\',
        |text| {
            let decoded = match text.starts_with("\\\n") {
                true if has_spaces && !joins_lines => Some((2, Some('\n'))),
                _ => escape(&text[1..], joins_lines),
            };
            decoded.inspect(|_| {
                notes.add_once(&mut is_noted, "Decoded backslash escapes such as `\\n`.")
            })
        },
    );
}

/// Reads what follows a backslash.
#[inline(never)]
fn escape(text: &str, joins_lines: bool) -> Option<(usize, Option<char>)> {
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
            // Haskell takes up the next line with another backslash.
            let resumed = next.strip_prefix('\\').filter(|it| !it.starts_with(['n', '\n']));
            Some((1 + text.len() - resumed.unwrap_or(next).len(), (!joins_lines).then_some('\n')))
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
