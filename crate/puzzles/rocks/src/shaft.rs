//! Proves a cycle in a tower that grows faster than a shaft in it fills, so that some rocks fall
//! ever deeper and the rows that they touch never repeat.
//!
//! Suppose that the later tower is the earlier one, raised, with a stretch of its shaft doubled. The
//! stretch takes a whole number of rounds of the jets, no rock rests in it, and each leaves it in the
//! column where it came in. Then one more copy of it changes no rock's rest and no later jet. So the
//! same rocks double it again, and so on for ever.

use crate::chamber::Chamber;
use gridyard_kit::Story;

/// The most rows that one rock spans.
const TALLEST: usize = 4;

/// The two have the same next rock and jet. No rock between them touched a row below `touched`.
pub(crate) fn only_lengthens(first: &Chamber, now: &Chamber, touched: usize) -> bool {
    let (before, after) = (&first.rows[..], &now.rows[..]);
    let (gain, start) = (after.len() - before.len(), touched.midpoint(before.len()));
    let is_doubled = |length: usize| {
        let (end, rise) = (start + length, gain - length);
        end + TALLEST <= before.len()
            && after[touched + rise..end + rise] == before[touched..end]
            && after[start..end + TALLEST] == before[start..end + TALLEST]
            // The shaft is alike all the way, so it does not matter where a copy goes in.
            && after[start..start + rise + TALLEST] == after[end..end + rise + TALLEST]
            && passes_unmoved(first.clone(), now.rocks, start, end)
    };
    let round = first.jets.len();
    after.ends_with(&before[start..]) && (round..=gain).step_by(round).any(is_doubled)
}

/// Whether each rock, until there are so many, is at the row `low` just where it was at `high`.
fn passes_unmoved(mut chamber: Chamber, rocks: usize, low: usize, high: usize) -> bool {
    (chamber.rocks..rocks).all(|_| {
        let mut seen = [None; 2];
        chamber.drop_rock_past(&mut Story::untold(), &mut |row, rock| {
            if row == low || row == high {
                seen[usize::from(row == high)] = Some(rock);
            }
        });
        seen[0] == seen[1]
    })
}
