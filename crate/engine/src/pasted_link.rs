//! Finding a link in text that chat, mail or Markdown has escaped, wrapped and punctuated.

use crate::input::may_be_input;
use gridyard_core::input::head;
use percent_encoding::percent_decode_str;

/// A text is searched for no more links than this.
const MOST_FRAGMENTS: usize = 4;
/// A link starts within this many bytes of the start of a paste.
const LONGEST_PREAMBLE: usize = 2_000;
/// With fewer characters after it, `#1.` in a sentence is a number.
const SHORTEST_PAYLOAD: usize = 12;
const ENTITIES: [(&str, &str); 4] =
    [("&#95;", "_"), ("&#x5F;", "_"), ("&#45;", "-"), ("&#35;", "#")];

/// Whether a text is a link, sound or not. An input that has a link in a comment is an input.
pub fn is_link(text: &str) -> bool {
    let head = restore(head(text, LONGEST_PREAMBLE));
    let is_alone = !head.trim_ascii().contains([' ', '\n']);
    let has_payload = |fragment: &str| {
        let payload = fragment.split_once('.').and_then(|(_, rest)| pieces(rest).next());
        payload.is_some_and(|it| is_alone || it.len() >= SHORTEST_PAYLOAD)
    };
    fragments(&head).any(has_payload) && !may_be_input(text)
}

/// Undoes percent-encoding, which a redirect may apply twice, and drops escapes and invisible marks.
pub(crate) fn restore(text: &str) -> String {
    let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let text =
        ENTITIES.iter().fold(decoded(&decoded(text)), |text, (from, to)| text.replace(from, to));
    let is_noise =
        |sign| matches!(sign, '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    // Mail in quoted-printable ends each broken line with `=`.
    text.replace(is_noise, "").replace("=\r\n", "").replace("=\n", "")
}

/// What follows each `#` that has a version after it.
pub(crate) fn fragments(text: &str) -> impl Iterator<Item = &str> {
    let has_version = |rest: &&str| {
        let after = rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        after.len() < rest.len() && after.trim_start().starts_with('.')
    };
    let all = text.match_indices('#').map(|(at, _)| text[at + 1..].trim_start());
    all.filter(has_version).take(MOST_FRAGMENTS)
}

/// The runs of base64url that `text` starts with, across line breaks and a quotation's margins.
pub(crate) fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.starts_with(char::is_whitespace) {
            rest = rest.trim_start_matches(|sign: char| sign.is_whitespace() || sign == '>');
        }
        let is_payload = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
        let piece;
        (piece, rest) = rest.split_at(rest.bytes().take_while(is_payload).count());
        (!piece.is_empty()).then_some(piece)
    })
}
