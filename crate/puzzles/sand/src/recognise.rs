//! Telling rock paths from the prose around them.

use gridyard_core::input::{Evidence, LineClassifier, Recogniser, words};

pub(crate) const RECOGNISER: Recogniser = Recogniser {
    form: "rock paths for sand (`498,4 -> 498,6`)",
    first_bytes: b"0123456789-",
    lines: LineClassifier::new(is_data, is_suspect),
    // No other puzzle has a line like a rock path.
    evidence: |_| Evidence::Strong,
};

fn has_arrow(line: &str) -> bool {
    line.contains("->") || line.contains("=>") || line.contains(['→', '⟶', '➔', '⇒'])
}

fn has_point(line: &str) -> bool {
    let is_digit = |sign: char| sign.is_ascii_digit();
    line.match_indices(',').any(|(at, _)| {
        let after = line[at + 1..].trim_ascii_start();
        line[..at].trim_ascii_end().ends_with(is_digit)
            && after.trim_start_matches('-').starts_with(is_digit)
    })
}

fn starts_with_number(line: &str) -> bool {
    line.strip_prefix('-').unwrap_or(line).starts_with(|sign: char| sign.is_ascii_digit())
}

fn is_data(line: &str) -> bool {
    let is_lone_point = || line.matches(',').count() == 1 && words(line).next().is_none();
    starts_with_number(line) && has_point(line) && (has_arrow(line) || is_lone_point())
}

fn is_suspect(line: &str) -> bool {
    let letters: usize = words(line).map(str::len).sum();
    if letters <= 2 {
        // `p1: 24` is an answer, and `-->` ends a comment.
        let is_labelled = letters > 0 && line.contains([':', '=']) && !line.contains(',');
        let has_digit = line.bytes().any(|byte| byte.is_ascii_digit());
        return (has_digit && !is_labelled) || (has_arrow(line) && line != "-->");
    }
    let first_word = words(line).next().unwrap_or_default().to_ascii_lowercase();
    let is_answer =
        matches!(first_word.as_str(), "part" | "answer" | "result" | "expected" | "got");
    let is_sentence = words(line).nth(2).is_some() && !starts_with_number(line);
    let points = line.matches(',').count();
    has_point(line)
        && if is_answer { has_arrow(line) && points > 1 } else { has_arrow(line) || !is_sentence }
}
