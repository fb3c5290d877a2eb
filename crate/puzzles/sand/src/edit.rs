//! The editor's tools: draw a straight run of rock, or erase an area of it.

use crate::cave::{Cave, Segment};
use crate::cave::{DEEPEST_Y, FURTHEST_X};
use gridyard_core::editor::{Editor, Stroke, Tool, Toolbox};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect};

pub(crate) const EDITOR: Editor<Cave> = Editor {
    toolbox: Toolbox {
        tools: &[Tool { name: "rock", label: "Rock" }, Tool { name: "erase", label: "Erase" }],
        blank: "488,24 -> 512,24\n",
        resizable: false,
        help: "Drag to draw a straight run of rock, or to erase an area.",
    },
    apply,
};

fn apply(mut cave: Cave, Stroke { tool, from, to }: Stroke) -> Result<String, Error> {
    match tool {
        "rock" => {
            let [from, to] = [from, to].map(|Point { x, y }| Point {
                x: x.clamp(-FURTHEST_X, FURTHEST_X),
                y: y.clamp(0, DEEPEST_Y),
            });
            let is_level = (to.x - from.x).abs() >= (to.y - from.y).abs();
            let to = if is_level { Point { y: from.y, ..to } } else { Point { x: from.x, ..to } };
            cave.segments.push(Segment { from, to });
        }
        "erase" => {
            let erased = Rect::spanning(from, to);
            cave.segments =
                cave.segments.iter().flat_map(|&segment| remains(segment, erased)).collect();
        }
        _ => {}
    }
    if cave.segments.is_empty() {
        return Err(Error::new("a cave needs some rock").with_hint("draw more before erasing this"));
    }
    Ok(cave.to_text())
}

fn remains(segment: Segment, erased: Rect) -> Vec<Segment> {
    let whole = segment.area();
    let Some(gap) = whole.overlap(erased) else { return vec![segment] };
    let (across, down) = if whole.height == 1 { (1, 0) } else { (0, 1) };
    let before = Segment {
        from: Point { x: whole.x, y: whole.y },
        to: Point { x: gap.x - across, y: gap.y - down },
    };
    let after = Segment {
        from: Point { x: gap.right() + across, y: gap.bottom() + down },
        to: Point { x: whole.right(), y: whole.bottom() },
    };
    [before, after].into_iter().filter(|piece| piece.from <= piece.to).collect()
}
