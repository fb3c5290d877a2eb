//! Part 1 drops its rocks. Part 2 drops them until a cycle is proved.
//!
//! Take two moments with the same next rock and jet. If the rows that any rock touched between them
//! were, at the first, just as the same number of top rows are at the second, then the rocks after
//! the second fall just as those after the first did, and so on for ever. The first moment is moved
//! up each time that the count of rocks doubles, as in Brent's search. Where rocks fall ever deeper,
//! [`shaft`] has the proof.

use crate::chamber::{Chamber, WIDTH};
use crate::shaft;
use crate::switch::Switch;
use gridyard_kit::{Answer, Rect, Status, Story, Tape, counted, grouped};
use std::collections::HashMap;

/// Of rocks, in each part.
pub(crate) const COUNTS: [u64; 2] = [2_022, 1_000_000_000_000];

pub struct Rocks;

/// Counts of rocks. Those after `start` fall as those after `end` do.
#[derive(Clone, Copy)]
pub(crate) struct Cycle {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

pub(crate) struct Tower<'a> {
    pub(crate) chamber: Chamber<'a>,
    /// After each count of rocks, from 0.
    pub(crate) heights: Vec<usize>,
    /// How far below the top any rock has come to rest.
    pub(crate) deepest: usize,
}

pub(crate) fn run(
    Tape(jets): &Tape,
    part: u8,
    switch: Option<Switch>,
    story: &mut Story,
) -> Answer {
    let newline = if let Some(Switch::NewlineIsJet(jet)) = switch { Some(jet) } else { None };
    let jets: Vec<u8> = jets.iter().copied().chain(newline).collect();
    let more = if let Some(Switch::MoreRocks(more)) = switch { more } else { 0 };
    let (wanted, count) = (COUNTS[usize::from(part - 1)].saturating_add_signed(more), jets.len());
    story.include(Rect { x: 0, y: 0, width: WIDTH, height: 1 });
    story.end_frame(b' ', move || {
        format!("The chamber is empty, and has {} that repeat.", counted(count, "jet"))
    });

    let mut tower = Tower::new(&jets, switch);
    if part == 1 {
        (0..wanted).for_each(|_| _ = tower.drop_rock(story));
        return Ok((tower.chamber.height as u64).into());
    }
    let cycle = match switch {
        Some(Switch::WeakKey) => Some(tower.guess_cycle()),
        _ => tower.prove_cycle(4_000_000 + 200 * jets.len(), story),
    };
    let Cycle { start, end } = cycle.ok_or_else(|| {
        let (rocks, depth) = (grouped(tower.chamber.rocks), grouped(tower.deepest));
        (Status::GaveUp, format!("no cycle is proved within {rocks} rocks, of which some fall {depth} rows down a shaft."))
    })?;
    let (heights, length) = (&tower.heights, (end - start) as u64);
    let (cycles, rest) =
        ((wanted - start as u64) / length, ((wanted - start as u64) % length) as usize);
    let gain = heights[end].saturating_sub(heights[start]);
    let height = cycles * gain as u64
        + heights[if switch == Some(Switch::RestDropped) { start } else { start + rest }] as u64;
    let area = Rect { x: 0, y: 1 - heights[end] as i32, width: WIDTH, height: gain as i32 };
    story.name_area(area, "cycle".into());
    story.set_total(height);
    story.end_frame(b'=', move || {
        let [length, gain, start, cycles, rest, height] = [length, gain as u64, start as u64, cycles, rest as u64, height].map(grouped);
        format!("Every {length} rocks from rock {start} on add the same {gain} rows. With {cycles} such cycles and {rest} more rocks: {height}.")
    });
    Ok(height.into())
}

impl<'a> Tower<'a> {
    pub(crate) fn new(jets: &'a [u8], switch: Option<Switch>) -> Self {
        Self { chamber: Chamber::new(jets, switch), heights: vec![0], deepest: 0 }
    }

    fn drop_rock(&mut self, story: &mut Story) -> usize {
        let (top, row) = (self.chamber.rows.len(), self.chamber.drop_rock(story));
        self.deepest = self.deepest.max(top.saturating_sub(row));
        self.heights.push(self.chamber.height);
        row
    }

    pub(crate) fn prove_cycle(&mut self, most_pushes: usize, story: &mut Story) -> Option<Cycle> {
        // The lowest row that a rock has rested in since the first moment. It touched the one below.
        let (mut first, mut lowest) = (self.chamber.clone(), 0);
        while self.chamber.pushes < most_pushes {
            lowest = self.drop_rock(story).min(lowest);
            let now = &self.chamber;
            let is_alike = |touched: usize| {
                now.rows.len() - now.height == first.rows.len() - first.height
                    && (now.rows.ends_with(&first.rows[touched..])
                        || shaft::only_lengthens(&first, now, touched))
            };
            if now.phase() == first.phase() && lowest.checked_sub(1).is_some_and(is_alike) {
                return Some(Cycle { start: first.rocks, end: now.rocks });
            } else if now.rocks.is_power_of_two() {
                (first, lowest) = (now.clone(), now.rows.len());
            }
        }
        None
    }

    fn guess_cycle(&mut self) -> Cycle {
        let mut seen = HashMap::new();
        loop {
            if let Some(start) = seen.insert(self.chamber.phase(), self.chamber.rocks) {
                return Cycle { start, end: self.chamber.rocks };
            }
            self.drop_rock(&mut Story::untold());
        }
    }
}
