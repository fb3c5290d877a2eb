//! The rule's own proof of a cycle, with both heights read off one tower. A rock's first four pushes
//! can meet only a wall, and four rows are tested as one word.

use crate::chamber::{LEFT_COLUMN, RIGHT_COLUMN, ROCKS};
use crate::rule::COUNTS;

/// A moment that later ones are compared with.
struct Moment {
    rocks: usize,
    jet: usize,
    rows: Vec<u8>,
}

/// `None` if the tower is slow to repeat.
pub(crate) fn answers(jets: &[u8]) -> Option<[u64; 2]> {
    // The lowest row is the floor, and there is room above the top for a rock.
    let (mut rows, mut heights) = (vec![u8::MAX], Vec::with_capacity(jets.len() / 4));
    let (mut height, mut jet, mut falls_left) = (0, 0, 20 * jets.len() + 20_000);
    // A tower most often repeats once in a round of the jets, and starts to early in the first.
    let (mut first, mut next_moment) =
        (Moment { rocks: 0, jet, rows: vec![] }, jets.len() / 20 + 8);
    let mut lowest = 0;
    heights.push(0);
    for rocks in 1.. {
        if rows.len() < height + 8 {
            rows.resize(2 * height + 1_024, 0);
        }
        let mut blown = |rock: u32| {
            let left = if rock & LEFT_COLUMN == 0 { rock >> 1 } else { rock };
            let right = if rock & RIGHT_COLUMN == 0 { rock << 1 } else { rock };
            let pushed = std::hint::select_unpredictable(jets[jet] == b'<', left, right);
            jet = if jet + 1 == jets.len() { 0 } else { jet + 1 };
            pushed
        };
        let (mut rock, mut row) = (ROCKS[(rocks - 1) % ROCKS.len()].0, height + 1);
        for _ in 0..4 {
            rock = blown(rock);
        }
        let mut around = 0;
        while let below = around << 8 | u32::from(rows[row - 1])
            && below & rock == 0
        {
            (around, row) = (below, row - 1);
            let pushed = blown(rock);
            rock = std::hint::select_unpredictable(pushed & around == 0, pushed, rock);
        }
        falls_left = falls_left.checked_sub(height + 2 - row)?;
        rows[row..row + 4].copy_from_slice(&(around | rock).to_le_bytes());
        height = height.max(row + 3 - rock.leading_zeros() as usize / 8);
        heights.push(height);
        lowest = lowest.min(row - 1);

        let is_in_phase = jet == first.jet && (rocks - first.rocks).is_multiple_of(ROCKS.len());
        if is_in_phase && first.rocks > 0 && rows[..=height].ends_with(&first.rows[lowest..]) {
            return Some(COUNTS.map(|count| height_after(count, &heights, first.rocks)));
        } else if rocks == next_moment {
            first = Moment { rocks, jet, rows: rows[..=height].to_vec() };
            (next_moment, lowest) = (6 * rocks, height);
        }
    }
    None
}

/// `heights` ends with one whole cycle, which begins after `start` rocks.
fn height_after(count: u64, heights: &[usize], start: usize) -> u64 {
    let (end, later) = (heights.len() - 1, count.saturating_sub(start as u64));
    let (cycles, gain) = (later / (end - start) as u64, heights[end] - heights[start]);
    heights[(count - cycles * (end - start) as u64) as usize] as u64 + cycles * gain as u64
}
