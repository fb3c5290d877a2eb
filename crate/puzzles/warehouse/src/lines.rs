//! Telling a warehouse's lines from the prose around them.

use crate::header::is_header_line;
use crate::moves::{self, is_all_moves, is_move};
use crate::parse::{is_tile, target_list};
use gridyard_core::input::{LineClassifier, words};

pub(crate) const LINES: LineClassifier = LineClassifier {
    is_data,
    is_header: is_header_line,
    is_suspect,
    is_suspect_below,
    continues,
    allows_prose_between: is_map_then_moves,
    mimics_comment,
    sign_letters: b"ov",
};

/// `#` is also a wall, unless a word follows it, and `>` is also a move.
fn mimics_comment(line: &str) -> bool {
    let mut signs = line.chars();
    match (signs.next(), signs.next()) {
        (Some('#'), Some(next)) => !next.is_ascii_alphanumeric() || matches!(next, 'O' | 'o'),
        (Some('>'), Some(next)) => is_move(next),
        _ => false,
    }
}

pub(crate) fn is_data(line: &str) -> bool {
    if is_all_moves(line) {
        // Fewer could be a prompt: `>`, `>>>`.
        return line.len() > 3;
    }
    let tiles = line.bytes().filter(|&byte| is_tile(byte)).count();
    let is_sound = tiles == line.len() && line.contains('#') && line.contains(['.', 'O', '[']);
    let is_walled = line.starts_with('#') && line.ends_with('#');
    let has_blank_floor = || is_walled && tiles + line.matches(' ').count() == line.len();
    is_sound || (line.contains('@') && (3 * tiles >= 2 * line.len() || has_blank_floor()))
}

fn is_suspect(line: &str) -> bool {
    const CODE: [&str; 11] =
        ["[", "]", "];", "],", "])", "]);", "]]", "[[", "-->", "<!--", "<?php"];
    let is_windows_prompt = line.as_bytes().get(1) == Some(&b':') && line.ends_with('>');
    let is_attribute = line
        .strip_prefix('@')
        .is_some_and(|it| it.starts_with(|sign| matches!(sign, 'a'..='n' | 'p'..='z')));
    let is_code =
        CODE.contains(&line) || (line.ends_with("= [") && !line.contains(['#', '\'', '"']));
    if is_code || moves::is_legend(line) || is_windows_prompt || is_attribute || is_prompt(line) {
        return false;
    }
    if moves::is_named(line) || moves::list_in(line).is_some() {
        return true;
    }
    let is_word = |word: &str| {
        word.bytes().filter(|it| !b"OoVv".contains(it)).count() >= 2 && word.len() >= 3
    };
    let starts_with =
        |start: &str| line.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
    if starts_with("target") && (target_list(line).is_some() || line.contains(',')) {
        return true;
    }
    if "targets".starts_with(line)
        || (line.len() > 1 && line.bytes().all(|it| b"UDLRudlr ".contains(&it)))
    {
        return true;
    }
    if !words(line).any(is_word) {
        let is_sign =
            |sign: char| is_move(sign) || (sign.is_ascii() && sign != 'o' && is_tile(sign as u8));
        return line.contains(is_sign);
    }
    // Among words, only a stretch that no prose would hold counts.
    let moves = line.split(|sign| !is_move(sign)).any(|run| run.chars().count() >= 4);
    let tiles = line.as_bytes().split(|&byte| byte == b'o' || !is_tile(byte));
    let row = { tiles }.any(|run| run.len() >= 4 && run.iter().any(|&tile| tile != run[0]));
    let is_heredoc = line.starts_with("<<")
        && !line.ends_with(is_move)
        && line[2..].bytes().all(|it| !it.is_ascii_lowercase());
    let is_unbroken = !line.contains(' ') && !is_heredoc;
    let damaged_moves =
        is_unbroken && (line.starts_with(['<', '>', '^']) || line.ends_with(['<', '>', '^']));
    let damaged_row =
        is_unbroken && line.starts_with('#') && (line.ends_with('#') || line.starts_with("##"));
    moves || row || damaged_moves || damaged_row
}

/// `~/aoc>` or `ghci>`, with or without a command, or `>>>` with a name.
fn is_prompt(line: &str) -> bool {
    if let Some(name) = line.strip_prefix(">>> ") {
        return name.chars().all(|sign| sign.is_ascii_alphabetic() && !is_move(sign));
    }
    let Some((name, command)) = line.split_once('>') else { return false };
    let letters = name.chars().filter(|&it| it.is_ascii_alphabetic() && !is_move(it)).count();
    let is_plain = |part: &str| !part.contains(['<', '>', '^', '#', '"', '\'']);
    (name.starts_with(['~', '/']) || (letters >= 2 && !name.ends_with(' ')))
        && (command.is_empty() || command.starts_with(' '))
        && is_plain(name)
        && is_plain(command)
        && !moves::is_among_words(command)
        && !moves::is_named(line)
        && !name.contains("vvv")
        && !name.contains("..")
}

fn is_suspect_below(line: &str) -> bool {
    (moves::is_among_words(line) && !moves::is_legend(line)) || moves::is_spelled_out(line)
}

pub(crate) fn could_be_moves(line: &str) -> bool {
    is_suspect(line) || is_suspect_below(line) || moves::is_legend(line)
}

/// Beside a row, a line could be one more if it holds a stretch of tiles as long. Beside one that
/// is not solid wall, so could anything as wide. And the four directions could be the moves.
fn continues(line: &str, neighbour: &str) -> bool {
    if !neighbour.bytes().all(is_tile) {
        return false;
    }
    let mut stretches = line.as_bytes().split(|&byte| byte == b'o' || !is_tile(byte));
    let holds_row = stretches.any(|stretch| stretch.len() >= neighbour.len());
    let is_open = neighbour.bytes().any(|tile| tile != b'#');
    let is_framing = line.ends_with(':') || line.starts_with(['`', '~']) || line.contains(' ');
    let is_as_wide = line.chars().count() == neighbour.len() && !is_framing;
    // A heading, `#### Input`, stands apart from a map that has its own top wall.
    moves::is_legend(line)
        || (is_open && (is_as_wide || holds_row))
        || (holds_row && !line.starts_with('#'))
}

/// A label such as `Moves:` may stand between the map and the moves.
fn is_map_then_moves(above: &str, below: &str) -> bool {
    let is_plain = below.chars().all(|sign| sign == ' ' || is_move(sign));
    above.bytes().all(|tile| tile == b'#') && (is_plain || moves::list_in(below).is_some())
}
