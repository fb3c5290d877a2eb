//! The sand's mistakes. Each is the right pour in a wrong cave, so even the deepest stays quick.

use crate::cave::{Cave, SOURCE, Segment};
use crate::pour::Pour;
use gridyard_core::answer::Value;
use gridyard_core::geometry::{Point, Rect};
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss, Trial};

const SHELF: &str = "498,3 -> 502,3\n";

pub(super) const MISTAKES: &[KnownMistake<Cave>] = &[
    KnownMistake {
        id: "backward-segments",
        title: "Segments that run backwards are skipped",
        detail: "A range from a larger number to a smaller one is empty, so rock that runs left or \
            up is never drawn. Sort the two ends first.",
        example: "502,3 -> 498,3\n",
        part: 1,
        variants: 2,
        run: |cave, trial| redrawn(cave, trial, |it| (it.from <= it.to).then_some(it)),
    },
    KnownMistake {
        id: "end-points",
        title: "End points are left out",
        detail: "The range stops one short. A segment includes both of its ends.",
        example: SHELF,
        part: 1,
        variants: 8,
        run: |cave, trial| {
            redrawn(cave, trial, |Segment { from, to }| match trial.variant / 2 {
                0 => without_end(from.min(to), from.max(to)),
                1 => without_end(from, to),
                2 => without_end(to, from),
                _ => without_end(from, to).and_then(|rest| without_end(rest.to, rest.from)),
            })
        },
    },
    KnownMistake {
        id: "right-before-left",
        title: "Right is tried before left",
        detail: "A blocked grain must try down and to the left first, and only then to the right.",
        example: "498,3 -> 503,3\n",
        part: 1,
        variants: 1,
        run: |cave, trial| {
            let mirror = |cell: Point| Point { x: 2 * SOURCE.x - cell.x, ..cell };
            redrawn(cave, trial, |it| Some(Segment { from: mirror(it.from), to: mirror(it.to) }))
        },
    },
    KnownMistake {
        id: "floor-too-high",
        title: "The floor is one too high",
        detail: "The floor is 2 below the lowest rock, so grains rest on the row just below that rock.",
        example: SHELF,
        part: 2,
        variants: 1,
        run: |cave, trial| with_floor_lowered(cave, trial, -1),
    },
    KnownMistake {
        id: "floor-too-low",
        title: "The floor is one too low",
        detail: "Grains come to rest in the floor's own row. They must stop one above it, just below \
            the lowest rock.",
        example: SHELF,
        part: 2,
        variants: 1,
        run: |cave, trial| with_floor_lowered(cave, trial, 1),
    },
    KnownMistake {
        id: "narrow-floor",
        title: "The floor is no wider than the rock",
        detail: "The pile spreads as far each way as the floor is deep. Make the grid that wide, or \
            keep the cells in a set.",
        example: SHELF,
        part: 2,
        variants: 2,
        run: |cave, trial| {
            trial.only_in_part(2).map(|()| on_narrow_floor(cave, trial.variant == 0).into())
        },
    },
    KnownMistake {
        id: "last-grain",
        title: "The last grain is miscounted",
        detail: "Count only grains at rest: not the one that falls away in part 1, but the one that \
            covers the source in part 2.",
        example: SHELF,
        part: 1,
        variants: 2,
        run: |cave, trial| {
            let right = Pour::new(cave).grains(trial.part == 2);
            right
                .checked_add_signed([1, -1][trial.variant])
                .map(Value::Number)
                .ok_or(Miss::NoAnswer)
        },
    },
    KnownMistake {
        id: "part-1-carried-over",
        title: "Part 2 goes on from part 1",
        detail: "Part 1's sand is left in the cave but not counted, or is cleared away but stays in \
            the count. Reset both the cave and the count, or neither.",
        example: SHELF,
        part: 2,
        variants: 6,
        run: |cave, trial| {
            trial.only_in_part(2)?;
            let pour = Pour::new(cave);
            let (first, second) = (pour.grains(false), pour.grains(true));
            let count = if trial.variant < 3 { second - first } else { second + first };
            // The grain that falls away between the parts is often miscounted as well.
            count
                .checked_add_signed([0, 1, -1][trial.variant % 3])
                .map(Value::Number)
                .ok_or(Miss::NoAnswer)
        },
    },
    KnownMistake::other_part(SHELF),
];

/// The lowest rock is taken from the text in even variants, and from what was drawn in odd.
fn redrawn(
    cave: &Cave,
    trial: &Trial,
    change: impl Fn(Segment) -> Option<Segment>,
) -> FaultyAnswer {
    let segments: Vec<Segment> = cave.segments.iter().filter_map(|&it| change(it)).collect();
    let drawn = segments.iter().map(|segment| segment.area().bottom()).max().unwrap_or(0);
    let depth = if trial.variant.is_multiple_of(2) { cave.depth } else { drawn };
    Ok(Pour::new(&Cave { segments, depth }).grains(trial.part == 2).into())
}

fn with_floor_lowered(cave: &Cave, trial: &Trial, rows: i32) -> FaultyAnswer {
    trial.only_in_part(2)?;
    Ok(Pour::new(&Cave { depth: cave.depth + rows, ..cave.clone() }).grains(true).into())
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
    Pour::new(&cave).grains(has_sides)
}
