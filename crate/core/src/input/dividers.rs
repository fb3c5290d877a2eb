//! Lines that stand between two things.

use super::BOUNDARY;

/// Whether a line can only stand between two things: a fence, a rule or the name of a file.
pub(super) fn is_divider(line: &str) -> bool {
    let is_rule = line.len() >= 3 && line.chars().all(|sign| "-=_*─".contains(sign));
    line == BOUNDARY || is_rule || is_fence(line) || is_file_heading(line)
}

/// How `head` and `tail` name each of several files.
pub(super) fn is_file_heading(line: &str) -> bool {
    line.starts_with("==> ") && line.ends_with(" <==")
}

pub(super) fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(['`', '~']);
    line.len() - language.len() >= 3
        && language.trim_ascii().bytes().all(|it| it.is_ascii_alphanumeric())
}
