//! The sand's mistakes. Each is the right pour in a wrong cave, so even the deepest stays quick.

use super::{Mistake, NO_ANSWER, Trial};
use crate::geometry::{Point, Rect};
use crate::sand::pour::Pour;
use crate::sand::{Cave, SOURCE, Segment};

#[derive(Clone, Copy)]
enum Fault {
    Backwards,
    EndPoints,
    RightFirst,
    /// The floor is this much lower.
    Floor(i32),
    NarrowFloor,
    LastGrain,
}

const SHELF: &str = "498,3 -> 502,3\n";

#[rustfmt::skip]
const MISTAKES: [(Fault, Mistake); 7] = [
    (Fault::Backwards, Mistake {
        id: "backward-segments",
        title: "Segments that run backwards are skipped",
        detail: "A range from a larger number to a smaller one is empty, so rock that runs left or \
            up is never drawn. Sort the two ends first.",
        example: "502,3 -> 498,3\n",
        part: 1,
    }),
    (Fault::EndPoints, Mistake {
        id: "end-points",
        title: "End points are left out",
        detail: "The range stops one short. A segment includes both of its ends.",
        example: SHELF,
        part: 1,
    }),
    (Fault::RightFirst, Mistake {
        id: "right-before-left",
        title: "Right is tried before left",
        detail: "A blocked grain must try down and to the left first, and only then to the right.",
        example: "498,3 -> 503,3\n",
        part: 1,
    }),
    (Fault::Floor(-1), Mistake {
        id: "floor-too-high",
        title: "The floor is one too high",
        detail: "The floor is 2 below the lowest rock, so grains rest on the row just below that rock.",
        example: SHELF,
        part: 2,
    }),
    (Fault::Floor(1), Mistake {
        id: "floor-too-low",
        title: "The floor is one too low",
        detail: "Grains come to rest in the floor's own row. They must stop one above it, just below \
            the lowest rock.",
        example: SHELF,
        part: 2,
    }),
    (Fault::NarrowFloor, Mistake {
        id: "narrow-floor",
        title: "The floor is no wider than the rock",
        detail: "The pile spreads as far each way as the floor is deep. Make the grid that wide, or \
            keep the cells in a set.",
        example: SHELF,
        part: 2,
    }),
    (Fault::LastGrain, Mistake {
        id: "last-grain",
        title: "The last grain is miscounted",
        detail: "Count only grains at rest: not the one that falls away in part 1, but the one that \
            covers the source in part 2.",
        example: SHELF,
        part: 1,
    }),
];

pub(super) fn try_all(cave: &Cave, part: u8, answer: u64) -> Vec<(Mistake, Trial)> {
    let has_floor = part == 2;
    let floored = |variants: usize| if has_floor { variants } else { 0 };
    // The lowest rock is taken from the text in even variants, and from what was drawn in odd.
    let redrawn = |variant: usize, change: &dyn Fn(Segment) -> Option<Segment>| {
        let segments: Vec<Segment> = cave.segments.iter().filter_map(|&it| change(it)).collect();
        let drawn = segments.iter().map(|segment| segment.area().bottom()).max().unwrap_or(0);
        let depth = if variant.is_multiple_of(2) { cave.depth } else { drawn };
        Some(grains(&Cave { segments, depth }, has_floor))
    };
    let trial = |fault| match fault {
        Fault::Backwards => Trial::of(2, answer, &mut |variant| {
            redrawn(variant, &|segment| (segment.from <= segment.to).then_some(segment))
        }),
        Fault::EndPoints => Trial::of(8, answer, &mut |variant| {
            redrawn(variant, &|Segment { from, to }| match variant / 2 {
                0 => without_end(from.min(to), from.max(to)),
                1 => without_end(from, to),
                2 => without_end(to, from),
                _ => without_end(from, to).and_then(|rest| without_end(rest.to, rest.from)),
            })
        }),
        Fault::RightFirst => Trial::of(1, answer, &mut |variant| {
            let mirror = |cell: Point| Point { x: 2 * SOURCE.x - cell.x, ..cell };
            redrawn(variant, &|it| Some(Segment { from: mirror(it.from), to: mirror(it.to) }))
        }),
        Fault::Floor(lower) => Trial::of(floored(1), answer, &mut |_| {
            Some(grains(&Cave { depth: cave.depth + lower, ..cave.clone() }, true))
        }),
        Fault::NarrowFloor => {
            Trial::of(floored(2), answer, &mut |variant| Some(on_narrow_floor(cave, variant == 0)))
        }
        Fault::LastGrain => Trial::of(2, answer, &mut |variant| {
            let right = grains(cave, has_floor);
            Some(if variant == 0 { right + 1 } else { right.checked_sub(1).unwrap_or(NO_ANSWER) })
        }),
    };
    MISTAKES.iter().map(|&(fault, mistake)| (mistake, trial(fault))).collect()
}

fn grains(cave: &Cave, has_floor: bool) -> u64 {
    let pour = Pour::new(cave);
    pour.fill(&if has_floor { Vec::new() } else { pour.lost_path() }, |_, _| {})
}

fn without_end(from: Point, end: Point) -> Option<Segment> {
    let to = Point { x: end.x - (end.x - from.x).signum(), y: end.y - (end.y - from.y).signum() };
    (from != end).then_some(Segment { from, to })
}

/// Either the sides of the grid hold the sand in, or the first grain over the edge ends the pour.
fn on_narrow_floor(cave: &Cave, has_sides: bool) -> u64 {
    let rock = cave.segments.iter().map(|it| it.area()).fold(SOURCE.into(), Rect::union);
    let (left, right, floor) = (rock.x, rock.right(), cave.floor());
    let line = |[x1, y1, x2, y2]: [i32; 4]| Segment {
        from: Point { x: x1, y: y1 },
        to: Point { x: x2, y: y2 },
    };
    let mut cave = cave.clone();
    if has_sides {
        cave.segments.extend([left - 1, right + 1].map(|x| line([x, 0, x, floor - 1])));
    } else {
        cave.segments.push(line([left, floor, right, floor]));
        cave.depth = floor;
    }
    grains(&cave, has_sides)
}
