//! Telling a guard's map from the prose around it, and from other maps of `.` and `#`.

use crate::layout::{LAYOUT, is_trace};
use crate::map::{FLOOR, OBSTACLE};
use crate::parse::{self, SIDE_OF_A_REAL_MAP};
use gridyard_core::input::{LineClassifier, Notes, Recogniser, filled_lines, holds_only, words};

pub(crate) const RECOGNISER: Recogniser = Recogniser {
    first_bytes: b".#^>v<",
    lines: LineClassifier {
        continues,
        mimics_comment,
        sign_letters: b"v",
        ..LineClassifier::new(is_data, is_suspect)
    },
    is_unmistakable,
    layout: LAYOUT,
    accepts: |data| parse::map(data, &mut Notes::default()).is_ok(),
    is_trace,
};

pub(crate) fn is_guard(sign: u8) -> bool {
    matches!(sign, b'^' | b'>' | b'v' | b'V' | b'<')
}

pub(crate) fn is_sign(sign: u8) -> bool {
    matches!(sign, FLOOR | OBSTACLE) || is_guard(sign)
}

/// The guard marks the map, where other days have no arrow or many. The top of a real map, which
/// may lack the guard, is known by its width.
fn is_unmistakable(data: &str) -> bool {
    let is_real_row =
        |row: &str| row.len() == SIDE_OF_A_REAL_MAP as usize && holds_only(row.as_bytes(), b".#");
    match b"^>vV<".map(|sign| data.matches(char::from(sign)).take(4).count()).iter().sum() {
        0 => filled_lines(data).next().is_some_and(|(_, row)| is_real_row(row)),
        guards => guards < 4,
    }
}

/// Solid `#` could be a rule, and arrows alone a prompt.
pub(crate) fn is_data(line: &str) -> bool {
    let kinds = [line.contains('.'), line.contains('#'), line.bytes().any(is_guard)];
    line.bytes().all(is_sign)
        && (kinds[0] && line.len() > 3 || kinds.iter().filter(|&&it| it).count() > 1)
}

fn is_suspect(line: &str) -> bool {
    let tiles = line.bytes().filter(|sign| matches!(*sign, FLOOR | OBSTACLE)).count();
    let signs = line.bytes().filter(|&sign| is_sign(sign)).count();
    let is_row = |run: &[u8]| {
        run.len() >= 4 && run.contains(&FLOOR) && run.iter().any(|&it| it != FLOOR && it != b'v')
    };
    (tiles > 0 && 2 * signs > line.chars().count()) || runs_of_signs(line).any(is_row)
}

/// Beside a row, a line could be one more if it is as wide, or holds a run of signs that is.
fn continues(line: &str, neighbour: &str) -> bool {
    let is_framing = line.ends_with(':') || line.starts_with(['`', '~']) || line.contains(' ');
    let is_as_wide = line.chars().count() == neighbour.len() && !is_framing;
    let is_word = |word: &str| word.len() >= 3 && word.bytes().any(|it| it != word.as_bytes()[0]);
    let holds_row = |run: &[u8]| run.len() >= neighbour.len() && run.contains(&FLOOR);
    neighbour.bytes().all(is_sign)
        && (is_as_wide && !words(line).any(is_word) || runs_of_signs(line).any(holds_row))
}

/// `#` and `>` can start a row.
fn mimics_comment(line: &str) -> bool {
    matches!(line.as_bytes(), [b'#' | b'>', next, ..] if is_sign(*next))
}

fn runs_of_signs(line: &str) -> impl Iterator<Item = &[u8]> {
    line.as_bytes().split(|&sign| !is_sign(sign))
}
