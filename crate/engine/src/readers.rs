//! The readers of a text: today's, and those that know only the puzzles of an earlier release.
//!
//! Releases 1 and 2 unwrapped a text with all their puzzles in mind. Their stored texts read the
//! same only if that stays so. Any later puzzle has only itself in mind.

use crate::registry::{Kind, PUZZLES_OF_VERSION_1, PUZZLES_OF_VERSION_2, RECOGNISERS};
use gridyard_core::input::{Layout, LineClassifier, Reader, Recogniser};

/// Reads a text as whichever puzzle it turns out to be.
pub(crate) const READER: Reader = Reader::new(RECOGNISERS).unwrapping_with(UNWRAPPERS);
/// Knows no puzzle that came after format version 1.
pub(crate) const READER_OF_VERSION_1: Reader =
    Reader::new(RECOGNISERS.split_at(PUZZLES_OF_VERSION_1).0).unwrapping_with(UNWRAPPERS);
pub(crate) const READER_OF_VERSION_2: Reader =
    Reader::new(RECOGNISERS.split_at(PUZZLES_OF_VERSION_2).0).unwrapping_with(UNWRAPPERS);

impl Kind {
    /// Reads every text as this puzzle.
    pub(crate) fn reader(self) -> Reader {
        let reader = READER.choosing(self as usize);
        // Only release 1 saved texts that would now be refused.
        if (self as usize) < PUZZLES_OF_VERSION_1 { reader } else { reader.for_fresh_text() }
    }
}

/// What the first puzzles take for data while wrappings come off. The starter unwraps nothing.
const UNWRAPPERS: &[&Recogniser] =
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
