//! An input: the rock of a cave.

use gridyard_core::geometry::{Point, Rect};

/// The limits of rock: `x` either side of 0, and `y`.
pub(crate) const FURTHEST_X: i32 = 1_000_000;
pub(crate) const DEEPEST_Y: i32 = 10_000;
pub(crate) const SOURCE: Point = Point { x: 500, y: 0 };
/// Down, down-left, down-right.
pub(crate) const TRIES: [i32; 3] = [0, -1, 1];

/// A straight run of rock, in the direction typed. A lone point starts where it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Segment {
    pub(crate) from: Point,
    pub(crate) to: Point,
}

impl Segment {
    pub(crate) fn area(self) -> Rect {
        Rect::spanning(self.from, self.to)
    }
}

/// The rock of an input. Repeats may be left out.
#[derive(Clone)]
pub struct Cave {
    /// Never empty.
    pub(crate) segments: Vec<Segment>,
    /// The `y` of the lowest rock.
    pub(crate) depth: i32,
}

impl Cave {
    /// `paths` has the corners of each.
    pub(crate) fn of(paths: &[Vec<Point>]) -> Self {
        let segment = |ends: &[Point]| Segment { from: ends[0], to: ends[1] };
        let depth = paths.iter().flatten().map(|corner| corner.y).max().unwrap_or(0);
        Self { segments: paths.iter().flat_map(|it| it.windows(2).map(segment)).collect(), depth }
    }

    /// The `y` of part 2's floor.
    pub(crate) fn floor(&self) -> i32 {
        self.depth + 2
    }

    /// The rock with overlapping segments joined, so that painting costs no more than the grid.
    pub(crate) fn merged_rock(&self) -> Vec<Rect> {
        // Whether an area is upright, its column or row, and where along that it starts.
        let place = |area: &Rect| match area.height > 1 {
            true => ((true, area.x), area.y),
            false => ((false, area.y), area.x),
        };
        let mut areas: Vec<Rect> = self.segments.iter().map(|segment| segment.area()).collect();
        areas.sort_unstable_by_key(place);
        areas.dedup_by(|next, kept| {
            let joins = place(next).0 == place(kept).0 && kept.overlap(*next).is_some();
            if joins {
                *kept = kept.union(*next);
            }
            joins
        });
        areas
    }

    /// One line for each run of segments that follow on from one another.
    pub(crate) fn to_text(&self) -> String {
        let mut text = String::new();
        for path in self.segments.chunk_by(|first, second| first.to == second.from) {
            let Point { x, y } = path[0].from;
            let corners = path.iter().filter(|segment| segment.from != segment.to);
            text.push_str(&format!("{x},{y}"));
            text.extend(corners.map(|segment| format!(" -> {},{}", segment.to.x, segment.to.y)));
            text.push('\n');
        }
        text
    }
}
