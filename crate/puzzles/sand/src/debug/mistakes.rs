//! The sand's mistakes. Each is the right pour in a wrong cave, so even the deepest stays quick.

use crate::cave::{Cave, SOURCE, Segment};
use crate::pour::Pour;
use Drawing::*;
use Switch::*;
use gridyard_core::geometry::{Point, Rect};
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss};
use gridyard_kit::mistake;

const SHELF: &str = "498,3 -> 502,3\n";

pub(super) const MISTAKES: &[KnownMistake<Cave>] = &[
    mistake! {
        id: "backward-segments",
        title: "Segments that run backwards are skipped",
        detail: "A range from a larger number to a smaller one is empty, so rock that runs left or \
            up is never drawn. Sort the two ends first.",
        example: "502,3 -> 498,3\n",
        part: 1,
        switches: [Draws(Forwards, false), Draws(Forwards, true)],
    },
    mistake! {
        id: "end-points",
        title: "End points are left out",
        detail: "The range stops one short. A segment includes both of its ends.",
        example: SHELF,
        part: 1,
        switches: [
            Draws(NoHighEnd, false), Draws(NoHighEnd, true), Draws(NoEnd, false), Draws(NoEnd, true),
            Draws(NoStart, false), Draws(NoStart, true), Draws(NoEnds, false), Draws(NoEnds, true),
        ],
    },
    mistake! {
        id: "right-before-left",
        title: "Right is tried before left",
        detail: "A blocked grain must try down and to the left first, and only then to the right.",
        example: "498,3 -> 503,3\n",
        part: 1,
        switches: [Draws(Mirrored, false)],
    },
    mistake! {
        id: "floor-too-high",
        title: "The floor is one too high",
        detail: "The floor is 2 below the lowest rock, so grains rest on the row just below that rock.",
        example: SHELF,
        part: 2,
        switches: [LowersFloor(-1)],
    },
    mistake! {
        id: "floor-too-low",
        title: "The floor is one too low",
        detail: "Grains come to rest in the floor's own row. They must stop one above it, just below \
            the lowest rock.",
        example: SHELF,
        part: 2,
        switches: [LowersFloor(1)],
    },
    mistake! {
        id: "narrow-floor",
        title: "The floor is no wider than the rock",
        detail: "The pile spreads as far each way as the floor is deep. Make the grid that wide, or \
            keep the cells in a set.",
        example: SHELF,
        part: 2,
        switches: [NarrowGrid, NarrowFloor],
    },
    mistake! {
        id: "last-grain",
        title: "The last grain is miscounted",
        detail: "Count only grains at rest: not the one that falls away in part 1, but the one that \
            covers the source in part 2.",
        example: SHELF,
        part: 1,
        switches: [Adds(0, 1), Adds(0, -1)],
    },
    mistake! {
        id: "part-1-carried-over",
        title: "Part 2 goes on from part 1",
        detail: "Part 1's sand is left in the cave but not counted, or is cleared away but stays in \
            the count. Reset both the cave and the count, or neither.",
        example: SHELF,
        part: 2,
        switches: [Adds(-1, 0), Adds(-1, 1), Adds(-1, -1), Adds(1, 0), Adds(1, 1), Adds(1, -1)],
    },
    KnownMistake::other_part(SHELF),
];

#[derive(Clone, Copy, PartialEq)]
enum Switch {
    /// The flag says that the lowest rock is taken from what was drawn, and not from the text.
    Draws(Drawing, bool),
    LowersFloor(i32),
    /// The sides of the grid hold the sand in.
    NarrowGrid,
    /// The first grain over its edge ends the pour.
    NarrowFloor,
    /// Part 1's count so many times, and so many grains.
    Adds(i64, i64),
}

#[derive(Clone, Copy, PartialEq)]
enum Drawing {
    Forwards,
    NoHighEnd,
    NoEnd,
    NoStart,
    NoEnds,
    Mirrored,
}

impl Cave {
    fn answer_with(&self, switch: Switch, part: u8) -> FaultyAnswer {
        let (mut cave, floor, mut extra) = (self.clone(), self.floor(), 0);
        let rock = self.segments.iter().map(|it| it.area()).fold(SOURCE.into(), Rect::union);
        let line = |[left, right]: [i32; 2], [top, bottom]: [i32; 2]| Segment {
            from: Point { x: left, y: top },
            to: Point { x: right, y: bottom },
        };
        match switch {
            Draws(drawing, has_own_depth) => {
                cave.segments = self.segments.iter().filter_map(|&it| drawn(it, drawing)).collect();
                let lowest = cave.segments.iter().map(|it| it.area().bottom()).max().unwrap_or(0);
                cave.depth = if has_own_depth { lowest } else { self.depth };
            }
            Adds(0, grains) => extra = grains,
            _ if part == 1 => return Err(Miss::NoAnswer),
            Adds(times, grains) => extra = times * Pour::new(self).grains(false) as i64 + grains,
            LowersFloor(rows) => cave.depth += rows,
            NarrowGrid => {
                let sides = [rock.x - 1, rock.right() + 1].map(|x| line([x; 2], [0, floor - 1]));
                cave.segments.extend(sides);
            }
            NarrowFloor => {
                cave.segments.push(line([rock.x, rock.right()], [floor; 2]));
                cave.depth = floor;
            }
        }
        let grains = Pour::new(&cave).grains(part == 2 && switch != NarrowFloor);
        Ok(grains.checked_add_signed(extra).ok_or(Miss::NoAnswer)?.into())
    }
}

fn drawn(segment @ Segment { from, to }: Segment, drawing: Drawing) -> Option<Segment> {
    let mirrored = |cell: Point| Point { x: 2 * SOURCE.x - cell.x, ..cell };
    let short_of_end =
        Point { x: to.x - (to.x - from.x).signum(), y: to.y - (to.y - from.y).signum() };
    match drawing {
        Forwards => (from <= to).then_some(segment),
        NoEnd => (from != to).then_some(Segment { from, to: short_of_end }),
        NoHighEnd => drawn(Segment { from: from.min(to), to: from.max(to) }, NoEnd),
        NoStart => drawn(Segment { from: to, to: from }, NoEnd),
        NoEnds => drawn(drawn(segment, NoEnd)?, NoStart),
        Mirrored => Some(Segment { from: mirrored(from), to: mirrored(to) }),
    }
}
