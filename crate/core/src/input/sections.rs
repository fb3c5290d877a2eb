//! Where one input ends and the next begins, in a text that holds several.
//!
//! A new section starts at a landmark that the last one has already, at another puzzle's
//! landmark, or, where an input has nothing that it can hold only once, after a heading or after
//! more blank lines than its other lines have between them.

use super::comments::is_remark;
use super::dividers::is_divider;
use super::recogniser::{Layout, Recogniser};
use super::surroundings::unlabelled;
use super::{filled_lines, lines, names_an_input};
use std::cell::LazyCell;

/// A text is not searched for more than this many.
const MOST_SECTIONS: usize = 100;

pub(super) struct Section {
    /// The place of its puzzle among those that were looked for.
    pub(super) puzzle: usize,
    /// The first section starts at 0, and each ends where the next starts.
    pub(super) start: usize,
    pub(super) end: usize,
    /// The offset of its first landmark.
    pub(super) landmark: usize,
    /// The offset of a blank line above it, if no more than that parts it from the one before.
    pub(super) blank_line: Option<usize>,
}

/// The sections of an unwrapped text that these puzzles have, and whether they are all of them.
pub(super) fn split(text: &str, puzzles: &[&Recogniser]) -> (Vec<Section>, bool) {
    let mut sections: Vec<Section> = Vec::new();
    let (mut keys, mut previous_end, mut has_title) = (Vec::new(), 0, false);
    let spacing = LazyCell::new(|| spacing(text, puzzles));
    for (at, line) in filled_lines(text) {
        let mut recognisers = puzzles.iter().enumerate();
        let Some((puzzle, own, column, key)) = recognisers.find_map(|(place, it)| {
            let data = unlabelled(line, &it.lines);
            let landmark = (it.layout.landmark)(data)?;
            Some((place, *it, line.len() - data.len() + landmark.column, landmark.key))
        }) else {
            continue;
        };
        let gap = &text[previous_end..at];
        has_title |= sections.is_empty() && !gap.trim_ascii().is_empty();
        let mut blank_line = None;
        let start = match sections.last() {
            None => Some(0),
            Some(last) if last.puzzle != puzzle => {
                // Any input may start just below another puzzle's landmark.
                let own = Recogniser { layout: Layout { may_touch: true, ..own.layout }, ..*own };
                Some(top(gap, line, &own).unwrap_or(gap.len()))
            }
            Some(_) if key.is_some() => keys.contains(&key).then(|| top(gap, line, own)).flatten(),
            Some(_) if has_heading(gap, has_title, own) => top(gap, line, own).or(Some(gap.len())),
            Some(_) => {
                let blanks = longest_blank_run(gap);
                let names_a_piece =
                    || filled_lines(gap).any(|(_, it)| (own.layout.names_a_piece)(it));
                if blanks > 0 && blanks > *spacing && !names_a_piece() {
                    let blank = lines(gap).skip(1).find(|(_, it)| it.trim_ascii().is_empty());
                    blank_line = blank.map(|(at, _)| previous_end + at);
                }
                blank_line.and(top(gap, line, own).or(Some(gap.len())))
            }
        };
        if let Some(start) = start {
            let start = if sections.is_empty() { 0 } else { previous_end + start };
            if let Some(last) = sections.last_mut() {
                last.end = start;
            }
            if sections.len() == MOST_SECTIONS {
                return (sections, false);
            }
            sections.push(Section {
                puzzle,
                start,
                end: text.len(),
                landmark: at + column,
                blank_line,
            });
            keys.clear();
        }
        if !keys.contains(&key) {
            keys.push(key);
        }
        previous_end = at + line.len();
    }
    (sections, true)
}

/// `gap` runs from the end of one line to the start of another.
fn blank_lines(gap: &str) -> usize {
    let blanks = gap.split('\n').skip(1).filter(|it| it.trim_ascii().is_empty());
    blanks.count().saturating_sub(1)
}

/// Rows with no landmark may be in `gap` too, each with its own spacing.
fn longest_blank_run(gap: &str) -> usize {
    let whole_lines = gap.rsplit('\n').skip(1).take(gap.matches('\n').count().saturating_sub(1));
    let runs = whole_lines.scan(0, |run, line| {
        *run = if line.trim_ascii().is_empty() { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.max().unwrap_or(0)
}

/// The fewest blank lines between two lines of data: 1 in a double-spaced paste. One gap alone
/// shows no spacing.
fn spacing(text: &str, puzzles: &[&Recogniser]) -> usize {
    let data = filled_lines(text).filter(|(_, line)| puzzles.iter().any(|it| it.is_data(line)));
    let (mut fewest, mut gaps, mut previous_end) = (usize::MAX, 0, None);
    for (at, line) in data {
        if let Some(end) = previous_end.replace(at + line.len()) {
            fewest = fewest.min(blank_lines(&text[end..at]));
            gaps += 1;
        }
        if fewest == 0 {
            break;
        }
    }
    if gaps > 1 { fewest } else { 0 }
}

/// Where in `gap` the input starts whose landmark is in `line`, just after the gap. `None` if its
/// lines reach up to the landmark before the gap.
fn top(gap: &str, line: &str, own: &Recogniser) -> Option<usize> {
    let (mut start, mut below) = (gap.rfind('\n')? + 1, line);
    while let Some(end) = gap[..start - 1].rfind('\n') {
        let above = gap[end + 1..start - 1].trim_ascii();
        if !(own.layout.belongs_above)(unlabelled(above, &own.lines), below) {
            return Some(start);
        }
        (start, below) = (end + 1, above);
    }
    own.layout.may_touch.then_some(start)
}

/// Whether the lines between two lines of data announce another input.
fn has_heading(gap: &str, has_title: bool, own: &Recogniser) -> bool {
    let is_set_apart = blank_lines(gap) > 0;
    filled_lines(gap).any(|(_, line)| match line {
        _ if is_divider(line) || line.starts_with(">>> ") => true,
        _ if own.lines.suspects(line) => false,
        _ if (own.layout.names_a_piece)(line) => false,
        _ if names_an_input(line) => true,
        _ if is_remark(line) => is_set_apart && has_title,
        _ => is_set_apart || line.ends_with(':') || line.starts_with(['=', '_']),
    })
}

/// Whether a text that this puzzle's parser takes as it is may still be several inputs. A parser
/// sees any landmark that is there twice, so that leaves blank lines among lines that have none.
pub(super) fn may_be_several(text: &str, own: &Recogniser) -> bool {
    let first = filled_lines(text).find_map(|(_, line)| (own.layout.landmark)(line));
    first.is_some_and(|it| it.key.is_none())
        && memchr::memmem::find(text.trim_ascii_end().as_bytes(), b"\n\n").is_some()
        // The starter leaves a doubt to the whole engine.
        && (cfg!(starter) || split(text, &[own]).0.len() > 1)
}
