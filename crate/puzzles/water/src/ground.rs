//! The veins of clay, and the ground that they lie in.

use gridyard_kit::{List, Point, Record, Rect};

pub(crate) const SPRING: Point = Point { x: 500, y: 0 };

pub(crate) fn area_of([axis, line, from, to]: Record) -> Rect {
    match axis {
        0 => Rect::spanning(Point { x: line, y: from }, Point { x: line, y: to }),
        _ => Rect::spanning(Point { x: from, y: line }, Point { x: to, y: line }),
    }
}

/// An area that is one cell wide or one cell high.
pub(crate) fn vein_of(area: Rect) -> Record {
    if area.width == 1 {
        [0, area.x, area.y, area.bottom()]
    } else {
        [1, area.y, area.x, area.right()]
    }
}

/// The least area that holds all the clay.
pub(crate) fn extent_of(veins: &List) -> Rect {
    // A vein's axis comes in no order, so it is an index and no branch.
    let (mut least, mut most) = ([i32::MAX; 2], [0; 2]);
    for &[axis, line, from, to] in &veins.0 {
        let ends = [[line, line], [from.min(to), from.max(to)]];
        for coordinate in [0, 1] {
            let [low, high] = ends[(axis as usize ^ coordinate) % 2];
            (least[coordinate], most[coordinate]) =
                (least[coordinate].min(low), most[coordinate].max(high));
        }
    }
    let [first, last] = [least, most].map(|[x, y]| Point { x, y });
    if veins.0.is_empty() { SPRING.into() } else { Rect::spanning(first, last) }
}

/// All that water can reach: the clay, the spring, and one more column on each side.
pub(crate) fn bounds_of(veins: &List) -> Rect {
    let all = extent_of(veins).union(SPRING.into());
    Rect { x: all.x - 1, width: all.width + 2, ..all }
}
