//! The frames of a story that is watched, in bounded memory: once the film is full, all the rest
//! of the run becomes its last step.

use gridyard_core::geometry::{Point, Rect};
use gridyard_core::grid::Grid;
use serde::Serialize;
use std::collections::HashMap;
use std::ops::Range;

/// Bits of a cell. The four below these are its sides: up, right, down and left.
pub(crate) const REACHED: u16 = 1 << 12;
pub(crate) const JUST_REACHED: u16 = 1 << 13;

const MOST_FRAMES: usize = 600_000;
/// Changes, figures and cues together.
const MOST_DETAILS: usize = 8_000_000;
const MOST_REMARKS: usize = 1_000_000;

pub(crate) type Words = Box<dyn Fn() -> String>;

#[derive(Default)]
pub(crate) struct Film {
    pub(crate) ground: Option<Grid>,
    pub(crate) room: Option<Rect>,
    pub(crate) changes: Vec<Change>,
    pub(crate) figures: Vec<(Point, u8)>,
    pub(crate) cues: Vec<Cue>,
    /// Each of these two comes with its first frame.
    pub(crate) zones: Vec<(usize, Zone)>,
    pub(crate) remarks: Vec<(usize, Rect, Words)>,
    pub(crate) frames: Vec<Frame>,
    /// Once the film is full: how many frames it keeps, and each cell's one change in the next.
    overflow: Option<(usize, HashMap<Point, usize>)>,
}

/// The low byte of a cell is its sign.
#[derive(Clone, Copy)]
pub(crate) struct Change {
    pub(crate) cell: Point,
    pub(crate) kept: u16,
    pub(crate) set: u16,
}

/// Something that is shown during one step.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct Cue {
    pub(crate) kind: CueKind,
    pub(crate) from: Point,
    pub(crate) to: Point,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum CueKind {
    Glide,
    Pointer,
    Blow,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct Zone {
    pub(crate) area: Rect,
    pub(crate) name: String,
}

pub(crate) struct Frame {
    /// How many of each had been told when it ended.
    pub(crate) changes: usize,
    pub(crate) figures: usize,
    pub(crate) cues: usize,
    pub(crate) total: u64,
    pub(crate) label: u8,
    pub(crate) ends_round: bool,
    pub(crate) caption: Words,
}

impl Change {
    pub(crate) fn applied_to(self, value: u16) -> u16 {
        value & self.kept | self.set
    }
}

impl Film {
    pub(crate) fn change(&mut self, change: Change) {
        let next = self.changes.len();
        let place =
            self.overflow.as_mut().map_or(next, |it| *it.1.entry(change.cell).or_insert(next));
        match self.changes.get_mut(place) {
            Some(earlier) => {
                (earlier.kept, earlier.set) =
                    (earlier.kept & change.kept, change.applied_to(earlier.set));
            }
            None => self.changes.push(change),
        }
    }

    pub(crate) fn remark(&mut self, area: Rect, text: Words) {
        if self.overflow.is_none() && self.remarks.len() < MOST_REMARKS {
            self.remarks.push((self.frames.len(), area, text));
        }
    }

    pub(crate) fn end_frame(&mut self, total: u64, label: u8, mut caption: Words) {
        if let Some((kept, _)) = self.overflow.as_ref().filter(|it| it.0 < self.frames.len()) {
            self.figures.drain(self.told_in(*kept, |it| it.figures));
            self.cues.drain(self.told_in(*kept, |it| it.cues));
            self.frames.pop();
            caption = Box::new(move || {
                format!("The run is too long to show, so this is its end. {}", caption())
            });
        }
        let (changes, figures, cues) = (self.changes.len(), self.figures.len(), self.cues.len());
        self.frames.push(Frame {
            changes,
            figures,
            cues,
            total,
            label,
            ends_round: false,
            caption,
        });
        if self.frames.len() >= MOST_FRAMES || changes + figures + cues > MOST_DETAILS {
            self.overflow.get_or_insert_with(|| (self.frames.len(), HashMap::new()));
        }
    }

    /// The share of a list that was told in one step.
    pub(crate) fn told_in(&self, step: usize, end: fn(&Frame) -> usize) -> Range<usize> {
        step.checked_sub(1).map_or(0, |before| end(&self.frames[before]))..end(&self.frames[step])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_film_keeps_the_end_of_the_run() {
        let (mut film, cell) = (Film::default(), Point { x: 0, y: 0 });
        let last = MOST_FRAMES + 1_000;
        for step in 0..=last {
            film.change(Change { cell, kept: 0xff00, set: (step % 100) as u16 });
            film.change(Change { cell, kept: !0, set: if step == last - 5 { REACHED } else { 0 } });
            film.figures.push((cell, (step % 200) as u8));
            film.end_frame(step as u64, b' ', Box::new(move || format!("Step {step}.")));
        }
        let end = &film.frames[MOST_FRAMES..];
        assert_eq!((end.len(), end[0].total), (1, last as u64));
        assert!((end[0].caption)().ends_with(&format!("its end. Step {last}.")));
        assert_eq!(film.figures[MOST_FRAMES..], [(cell, (last % 200) as u8)]);
        let [change] = film.changes[2 * MOST_FRAMES..] else { panic!("they were not merged") };
        assert_eq!(change.applied_to(7), REACHED | (last % 100) as u16);
    }
}
