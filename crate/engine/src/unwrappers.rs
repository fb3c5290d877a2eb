//! What the first puzzles take for data while wrappings come off.
//!
//! Releases 1 and 2 unwrapped a text with all their puzzles in mind. Their stored texts read the
//! same only if that stays so. Any later puzzle has only itself in mind.

use crate::registry::{PUZZLES_OF_VERSION_1, PUZZLES_OF_VERSION_2, RECOGNISERS};
use gridyard_core::input::{Layout, LineClassifier, Recogniser};

/// In the order of the puzzles. The starter unwraps nothing.
pub(crate) const UNWRAPPERS: &[&Recogniser] =
    if cfg!(starter) { &[] } else { &[RELEASE_1, RELEASE_1, RELEASE_1, RELEASE_2] };

const RELEASE_1: &Recogniser = &any_of_first::<PUZZLES_OF_VERSION_1>();
const RELEASE_2: &Recogniser = &any_of_first::<PUZZLES_OF_VERSION_2>();

const fn any_of_first<const COUNT: usize>() -> Recogniser {
    Recogniser {
        first_bytes: b"",
        lines: LineClassifier {
            mimics_comment: |line| first(COUNT).any(|it| (it.lines.mimics_comment)(line)),
            sign_letters: b"ov",
            ..LineClassifier::new(
                |line| first(COUNT).any(|it| (it.lines.is_data)(line)),
                |line| first(COUNT).any(|it| (it.lines.is_suspect)(line)),
            )
        },
        layout: Layout::new(|line| first(COUNT).find_map(|it| (it.layout.landmark)(line)), ""),
        is_unmistakable: |_| false,
        accepts: |_| false,
        is_trace: |_| false,
    }
}

fn first(count: usize) -> impl Iterator<Item = &'static Recogniser> {
    RECOGNISERS[..count].iter().copied()
}
