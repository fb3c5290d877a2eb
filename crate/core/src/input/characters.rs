//! Line endings, exotic spaces, invisible marks and typographic stand-ins become plain ASCII.

use super::Notes;
use super::rewrite::Rewriter;
use crate::error::ends_line;

const LINE_ENDINGS: &str = "Read CRLF or other line endings as plain ones.";
const SPACES: &str = "Read tabs or unusual spaces as plain spaces.";
const INVISIBLE: &str = "Ignored invisible characters.";
const MARK: &str = "Ignored a byte order mark.";
const COLOURS: &str = "Ignored terminal colour codes.";
const TYPOGRAPHY: &str = "Read typographic quotes, dashes or full-width signs as plain ones.";
const WIDE: &str = "Read the text as UTF-16 or UTF-32.";

pub(super) fn pass(out: &mut Rewriter, notes: &mut Notes) {
    let text = out.source();
    if is_misread_wide_text(text) {
        notes.add(WIDE);
        let mark = text.len() - text.trim_start_matches(['\u{fffd}', 'ÿ', 'þ', '\0']).len();
        out.delete(0, mark);
        memchr::memchr_iter(0, text.as_bytes())
            .filter(|&at| at >= mark)
            .for_each(|at| out.delete(at, at + 1));
        return;
    }
    let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\n');
    let mut at = 0;
    while let Some(plain) = text.as_bytes()[at..].iter().position(|byte| !is_plain(byte)) {
        at += plain;
        let rest = &text[at..];
        let Some(character) = rest.chars().next() else { break };
        let (mut length, buffer) = (character.len_utf8(), &mut [0; 4]);
        let change = match character {
            '\r' if rest.trim_start_matches('\r').starts_with('\n') => {
                length = rest.len() - rest.trim_start_matches('\r').len() + 1;
                Some(("\n", LINE_ENDINGS))
            }
            '\r' => {
                length = rest.len() - rest.trim_start_matches('\r').len();
                Some((if length > 1 { "\n\n" } else { "\n" }, LINE_ENDINGS))
            }
            _ if ends_line(character) || matches!(character, '\x0b' | '\x0c') => {
                Some(("\n", LINE_ENDINGS))
            }
            '\x1b' => colour_code(rest).map(|code| {
                length = code;
                ("", COLOURS)
            }),
            '\u{feff}' => Some(("", MARK)),
            'ï' if rest.starts_with("ï»¿") => {
                length = "ï»¿".len();
                Some(("", MARK))
            }
            // Some tools end a file with these. Anywhere else they mean damage.
            '\0' | '\x1a' if rest.len() <= 3 && rest[1..].trim_ascii().is_empty() => {
                Some(("", INVISIBLE))
            }
            '！'..='～' => char::from_u32(character as u32 - 0xfee0)
                .map(|narrow| (&*narrow.encode_utf8(buffer), TYPOGRAPHY)),
            _ => stand_in(character),
        };
        if let Some((plain, note)) = change {
            notes.add(note);
            out.replace(at, at + length, plain);
        }
        at += length;
    }
}

fn stand_in(character: char) -> Option<(&'static str, &'static str)> {
    Some(match character {
        '\t' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}' => (" ", SPACES),
        '\u{202f}' | '\u{205f}' | '\u{2800}' | '\u{3000}' => (" ", SPACES),
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' => ("", INVISIBLE),
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' => {
            ("", INVISIBLE)
        }
        '‘' | '’' => ("'", TYPOGRAPHY),
        '“' | '”' | '„' => ("\"", TYPOGRAPHY),
        '\u{2010}'..='\u{2015}' | '−' => ("-", TYPOGRAPHY),
        '…' => ("...", TYPOGRAPHY),
        _ => return None,
    })
}

/// The length of an ANSI colour sequence such as `ESC [1;32m`.
fn colour_code(text: &str) -> Option<usize> {
    let parameters = text.strip_prefix("\x1b[")?;
    let rest = parameters.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';');
    rest.starts_with(['m', 'K']).then(|| text.len() - rest.len() + 1)
}

/// UTF-16 or UTF-32 that something took for single bytes has zeros between all its letters.
fn is_misread_wide_text(text: &str) -> bool {
    let letters = || text.split('\0').filter(|piece| !piece.is_empty());
    let has_zeros = memchr::memchr(0, text.as_bytes()).is_some();
    has_zeros
        && !text.contains("\0\0\0\0")
        && letters().skip(1).all(|piece| piece.len() == 1)
        && letters().next().is_some_and(|first| first.chars().count() <= 3)
}
