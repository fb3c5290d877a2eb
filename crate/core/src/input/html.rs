//! Entities, and the few tags that wrap an input copied from a page's source.

use super::Notes;
use super::rewrite::Rewriter;

/// `<v>` is three moves, so only tags known by name are taken for tags.
const INLINE_TAGS: [&str; 9] = ["code", "em", "strong", "span", "b", "i", "tt", "samp", "kbd"];
const BLOCK_TAGS: [&str; 13] = [
    "br",
    "pre",
    "p",
    "div",
    "li",
    "ul",
    "ol",
    "body",
    "html",
    "details",
    "summary",
    "blockquote",
    "textarea",
];
const LONGEST_NAME: usize = 10;
const LONGEST_TAG: usize = 200;

const ENTITIES: [(&str, char); 19] = [
    ("lt", '<'),
    ("gt", '>'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("ensp", ' '),
    ("emsp", ' '),
    ("num", '#'),
    ("commat", '@'),
    ("period", '.'),
    ("comma", ','),
    ("hat", '^'),
    ("lsqb", '['),
    ("rsqb", ']'),
    ("lbrack", '['),
    ("rbrack", ']'),
    ("rarr", '→'),
    ("newline", '\n'),
];

pub(super) fn pass(out: &mut Rewriter, notes: &mut Notes) {
    // No known tag starts with the move `v`.
    let starts_name = |it: u8| it.is_ascii_alphabetic() & (it != b'v');
    let may_open = |first, second| {
        (first == b'&') & (starts_name(second) | (second == b'#'))
            | (first == b'<') & (starts_name(second) | (second == b'/'))
    };
    let (mut has_entity, mut has_tag) = (false, false);
    out.substitute(may_open, |text| {
        let (found, is_noted, note) = match text.strip_prefix('&') {
            Some(name) => (entity(name), &mut has_entity, "Decoded HTML entities such as `&gt;`."),
            None => (tag(&text[1..]), &mut has_tag, "Ignored HTML tags."),
        };
        found.inspect(|_| notes.add_once(is_noted, note))
    });
}

/// Reads what follows a `&`.
#[inline(never)]
fn entity(text: &str) -> Option<(usize, Option<char>)> {
    let name = &text[..text.bytes().take(10).position(|byte| byte == b';')?];
    let meaning = match name.strip_prefix('#') {
        Some(number) => char::from_u32(match number.strip_prefix(['x', 'X']) {
            Some(hex) => u32::from_str_radix(hex, 16).ok()?,
            None => number.parse().ok()?,
        })?,
        None => ENTITIES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?.1,
    };
    Some((name.len() + 2, Some(meaning)))
}

/// Reads what follows a `<`.
#[inline(never)]
fn tag(text: &str) -> Option<(usize, Option<char>)> {
    let opened = text.strip_prefix('/').unwrap_or(text);
    let name = &opened
        [..opened.bytes().take(LONGEST_NAME + 1).position(|byte| !byte.is_ascii_alphabetic())?];
    let is_among = |tags: &[&str]| tags.iter().any(|tag| tag.eq_ignore_ascii_case(name));
    let is_block = !is_among(&INLINE_TAGS);
    if is_block && !is_among(&BLOCK_TAGS) {
        return None;
    }
    let end =
        text.bytes().take(LONGEST_TAG).position(|byte| matches!(byte, b'>' | b'<' | b'\n'))?;
    let attributes = text[text.len() - opened.len() + name.len()..end].trim_ascii();
    let is_tag = text[end..].starts_with('>')
        && (matches!(attributes, "" | "/") || attributes.contains('='));
    let ends_line = text[end + 1..].starts_with('\n');
    is_tag.then_some((end + 2, (is_block && !ends_line).then_some('\n')))
}
