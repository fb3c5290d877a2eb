//! The editor's tools: draw a straight run of rock, or erase an area of it.

use crate::cave::{Cave, DEEPEST_Y, FURTHEST_X, Segment};
use gridyard_core::editor::{Editor, Shape, Stroke, Tool, Toolbox};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::selection::{Rearranged, Selection};

pub(crate) const EDITOR: Editor<Cave> = Editor {
    toolbox: Toolbox {
        tools: &[
            Tool { name: "rock", label: "Rock", shape: Shape::Line },
            Tool { name: "erase", label: "Erase", shape: Shape::Rectangle },
        ],
        blank: "488,24 -> 512,24\n",
        resizable: false,
        selectable: true,
        help: "Drag to draw a straight run of rock, or to erase an area.",
    },
    apply,
    rearrange: Some(rearrange),
    unused: None,
};

fn apply(mut cave: Cave, Stroke { tool, from, to }: Stroke) -> Result<String, Error> {
    match tool {
        "rock" => {
            let [from, to] = [from, to].map(|Point { x, y }| Point {
                x: x.clamp(-FURTHEST_X, FURTHEST_X),
                y: y.clamp(0, DEEPEST_Y),
            });
            let (from, to) = Shape::Line.ends(from, to);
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

/// Air is not carried, so rock that is landed on stays.
fn rearrange(mut cave: Cave, asked: Selection) -> Result<Rearranged, Error> {
    let limits =
        Rect::spanning(Point { x: -FURTHEST_X, y: 0 }, Point { x: FURTHEST_X, y: DEEPEST_Y });
    let selection = asked.within(limits)?;
    let area = selection.area;
    let carried = |Point { x, y }| {
        selection
            .carry(Point { x: x.clamp(area.x, area.right()), y: y.clamp(area.y, area.bottom()) })
    };
    let pieces = cave.segments.iter().flat_map(|&segment @ Segment { from, to }| {
        let inside =
            segment.area().overlap(area).map(|_| Segment { from: carried(from), to: carried(to) });
        remains(segment, area).into_iter().chain(inside)
    });
    cave.segments = pieces.collect();
    Ok(Rearranged { text: cave.to_text(), selection })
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
