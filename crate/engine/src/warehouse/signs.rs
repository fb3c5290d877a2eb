//! Telling a warehouse's lines from the prose around them.

use super::parse::{is_tile, loose_move, target_list};
use crate::input::{Signs, words};

pub(crate) const SIGNS: Signs =
    Signs { first_bytes: b"#.O[@", is_data, is_suspect, continues, is_seam };

fn is_move(sign: char) -> bool {
    loose_move(sign).is_some()
}

fn is_data(line: &str) -> bool {
    if line.chars().all(is_move) {
        // Fewer could be a prompt: `>`, `>>>`.
        return line.len() > 3;
    }
    let tiles = line.bytes().filter(|&byte| is_tile(byte)).count();
    let is_sound = tiles == line.len() && line.contains('#') && line.contains(['.', 'O', '[']);
    is_sound || (line.contains('@') && 3 * tiles >= 2 * line.len())
}

fn is_suspect(line: &str) -> bool {
    const CODE: [&str; 12] =
        ["[", "]", "];", "],", "])", "]);", "]]", "[[", "-->", "<!--", "<#", "#>"];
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
        return line.contains(is_sign) && !CODE.contains(&line);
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

/// Beside a row that is not solid wall, anything as wide as it could be one more row.
fn continues(line: &str, neighbour: &str) -> bool {
    let is_open_row = neighbour.bytes().all(is_tile) && neighbour.bytes().any(|tile| tile != b'#');
    let is_framing = line.ends_with(':') || line.starts_with(['`', '~']) || line.contains(' ');
    is_open_row && line.chars().count() == neighbour.len() && !is_framing
}

/// A label such as `Moves:` may stand between the map and the moves.
fn is_seam(above: &str, below: &str) -> bool {
    above.bytes().all(|tile| tile == b'#') && below.chars().all(|sign| sign == ' ' || is_move(sign))
}
