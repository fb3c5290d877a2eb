//! The forms that a line of moves takes besides the plain one.

use crate::board::Move;
use gridyard_core::input::{holds_only, mentions, words};

/// What stands around and between the items of a list, in any language.
fn is_list_sign(sign: char) -> bool {
    matches!(sign, ' ' | '"' | '\'' | '`' | ',' | ';' | '(' | ')' | '[' | ']' | '{' | '}')
}

#[inline]
pub(crate) fn is_move(sign: char) -> bool {
    Move::from_loose_sign(sign).is_some()
}

pub(crate) fn is_all_moves(line: &str) -> bool {
    let is_plain = || line.starts_with(is_move) && Move::from_line(line.as_bytes()).is_some();
    (line.len() > 16 && is_plain()) || line.chars().all(is_move)
}

/// What follows `name =` or `name:`, or else the whole line.
fn value_of(line: &str) -> &str {
    let sign = memchr::memrchr2(b'=', b':', line.as_bytes());
    let assigned = sign.map(|at| (&line[..at], &line[at + 1..])).filter(|(name, value)| {
        let is_arrow = name.ends_with(' ') && value.starts_with("> ");
        words(name).next().is_some()
            && !is_arrow
            && !name.contains(['^', '\'', '"', '#', '@', ','])
            && !name.contains("<<")
            && !name.trim_ascii_start().starts_with(['<', '>'])
            && !name.split(' ').any(|word| !word.is_empty() && word.chars().all(is_move))
    });
    assigned.map_or(line, |(_, value)| value.trim_ascii_start().trim_start_matches("vec!"))
}

/// The moves in `['<', 'v']`, `<, v` or `moves = ['<']`, with the list's own signs.
pub(crate) fn list_in(line: &str) -> Option<&str> {
    if holds_only(line.as_bytes(), b"<>^v") {
        return None;
    }
    let list = value_of(line);
    let has = |sign| memchr::memchr(sign, list.as_bytes()).is_some();
    let is_list = has(b',') || (has(b'[') && (has(b'\'') || has(b'"')));
    let is_sound = || list.chars().all(|sign| is_list_sign(sign) || is_move(sign));
    (is_list && is_sound() && list.contains(is_move)).then_some(list)
}

/// A program's own list of the four directions: `DIRS = ['^', '>', 'v', '<']`.
pub(crate) fn is_legend(line: &str) -> bool {
    let value = value_of(line);
    value.len() < line.len()
        && Move::ALL.iter().all(|step| value.matches(step.sign()).count() == 1)
        && list_in(line).is_some()
        && !mentions(line, "moves")
}

/// Whether a list of moves starts with its name.
pub(crate) fn has_name(line: &str) -> bool {
    value_of(line).len() < line.len()
}

/// Moves that were given a name: `moves = ">>"`.
pub(crate) fn is_named(line: &str) -> bool {
    let value = value_of(line);
    mentions(&line[..line.len() - value.len()], "moves movements directions dirs instructions")
        && value.contains(is_move)
        && value.chars().all(|sign| is_move(sign) || is_list_sign(sign))
}

/// Moves in words or initials: `up, up, left` or `moves = ["U", "L"]`.
pub(crate) fn is_spelled_out(line: &str) -> bool {
    const NAMES: &str = "up down left right north south east west u d l r n s e w";
    let value = value_of(line);
    let is_first = |(index, word)| !words(value).take(index).any(|earlier| earlier == word);
    // A program's own list of the directions has each of them once.
    let is_legend =
        || has_name(line) && !mentions(line, "moves") && words(value).enumerate().all(is_first);
    words(value).nth(1).is_some()
        && words(value).all(|word| mentions(word, NAMES))
        && value.chars().all(|sign| sign.is_ascii_alphanumeric() || is_list_sign(sign))
        && !is_legend()
}

/// A few moves among words: `v> (2 moves)`, `then > v >`. A lone `>` is not that, nor is a
/// sentence that names each sign once.
pub(crate) fn is_among_words(line: &str) -> bool {
    let after_prompt = line.trim_start_matches('>').strip_prefix(' ').unwrap_or(line);
    let tokens = after_prompt.split(|sign| " \"'`:=,;()".contains(sign));
    let tokens: Vec<&str> = tokens.filter(|token| !token.is_empty()).collect();
    let shortest = if mentions(line, "moves") { 1 } else { 2 };
    let is_sentence = words(line).nth(4).is_some();
    tokens.split(|token| !token.chars().all(is_move)).any(|run| {
        let repeats = (1..run.len()).take(5).any(|at| run[..at].contains(&run[at]));
        run.iter().any(|token| token.len() >= shortest)
            || repeats
            || (run.len() > 1 && !is_sentence)
    })
}
