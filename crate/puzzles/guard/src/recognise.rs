//! Telling a guard's map from the prose around it, and from other maps of `.` and `#`.

use crate::layout::{LAYOUT, is_trace};
use crate::map::{FLOOR, OBSTACLE};
use crate::parse;
use gridyard_core::input::{Evidence, LineClassifier, Notes, Recogniser, filled_lines, words};

pub(crate) const RECOGNISER: Recogniser = Recogniser {
    form: "a guard's map (`.#^`)",
    first_bytes: b".#^>v<",
    lines: LineClassifier {
        continues,
        mimics_comment,
        sign_letters: b"v",
        ..LineClassifier::new(is_data, is_suspect)
    },
    evidence,
    is_unmistakable: |_| true,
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

/// The guard marks the map. Without one, floor at its edge hints at it: there must be a way out.
fn evidence(text: &str) -> Evidence {
    let of_row = |row: &str| match row {
        _ if row.bytes().any(is_guard) => Evidence::Strong,
        _ if row.starts_with('.') || row.ends_with('.') => Evidence::Fair,
        _ => Evidence::Weak,
    };
    let rows = filled_lines(text).map(|(_, line)| line).filter(|line| is_data(line));
    let best = rows.map(of_row).max().unwrap_or(Evidence::Weak);
    // A few rows of floor prove nothing beside many with a tile that this puzzle lacks.
    let is_foreign = |line: &str| !line.bytes().all(is_sign) && is_suspect(line);
    let has_foreign_rows = || filled_lines(text).any(|(_, line)| is_foreign(line));
    if best == Evidence::Fair && has_foreign_rows() { Evidence::Weak } else { best }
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
