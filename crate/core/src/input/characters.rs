//! Line endings, exotic spaces, invisible marks and typographic stand-ins become plain ASCII.

use super::Notes;
use super::rewrite::Rewriter;
use super::scan::{find_pair, holds};
use crate::encoding::IGNORED_MARK;
use crate::error::ends_line;
use crate::terminal::code_at;

pub(super) const LINE_ENDINGS: &str = "Read CRLF or other line endings as plain ones.";
const SPACES: &str = "Read tabs or unusual spaces as plain spaces.";
const INVISIBLE: &str = "Ignored invisible characters.";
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
    let is_unusual = |byte: u8, _| !(b' '..=b'~').contains(&byte) & (byte != b'\n');
    let (mut at, mut noted) = (0, "");
    while let Some(unusual) = find_pair(text.as_bytes(), at, is_unusual) {
        let (length, note) = replace_at(out, unusual);
        // Millions of changes in a row may have the same note.
        if let Some(note) = note.filter(|&note| !std::ptr::eq(note, noted)) {
            notes.add(note);
            noted = note;
        }
        at = unusual + length;
    }
}

/// Returns how many bytes it read, and the note on any change.
#[inline(never)]
fn replace_at(out: &mut Rewriter, at: usize) -> (usize, Option<&'static str>) {
    let rest = &out.source()[at..];
    let character = rest.chars().next().unwrap_or_default();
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
        // Any other code moves the cursor, so the text around it is not what was on the screen.
        '\x1b' => code_at(rest).filter(|code| code.ends_with(['m', 'K'])).map(|code| {
            length = code.len();
            ("", COLOURS)
        }),
        '\u{feff}' => Some(("", IGNORED_MARK)),
        'ï' if rest.starts_with("ï»¿") => {
            length = "ï»¿".len();
            Some(("", IGNORED_MARK))
        }
        // Some tools end a file with these. Anywhere else they mean damage.
        '\0' | '\x1a' if rest.len() <= 3 && rest[1..].trim_ascii().is_empty() => {
            Some(("", INVISIBLE))
        }
        '！'..='～' => char::from_u32(character as u32 - 0xfee0)
            .map(|narrow| (&*narrow.encode_utf8(buffer), TYPOGRAPHY)),
        _ => stand_in(character),
    };
    if let Some((plain, _)) = change {
        out.replace(at, at + length, plain);
    }
    (length, change.map(|(_, note)| note))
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

/// UTF-16 or UTF-32 that something took for single bytes has zeros between all its letters.
fn is_misread_wide_text(text: &str) -> bool {
    let letters = || text.split('\0').filter(|piece| !piece.is_empty());
    let has_zeros = memchr::memchr(0, text.as_bytes()).is_some();
    has_zeros
        && !holds(text, "\0\0\0\0")
        && letters().skip(1).all(|piece| piece.len() == 1)
        && letters().next().is_some_and(|first| first.chars().count() <= 3)
}
