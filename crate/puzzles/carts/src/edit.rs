//! The editor draws whole loops, since a single piece would leave the track broken.

use crate::rule::Carts;
use crate::track::{add_loop, cropped, cut_out, remove_loop, track_of};
use gridyard_kit::{Editor, Error, Kit, Map, Rect, Shape, Stroke, Tool, Toolbox};

pub(crate) const BLANK: &str =
    "/->----\\\n|      |\n|   /--+--\\\n|   |  |  |\n\\-<-+--/  ^\n    |     |\n    \\-----/\n";
const LONGEST_SIDE: i32 = 2_000;

pub(crate) const EDITOR: Editor<Kit<Carts>> = Editor {
    toolbox: Toolbox {
        tools: &[
            Tool { name: "loop", label: "loop", shape: Shape::Rectangle },
            Tool { name: "cart", label: "cart", shape: Shape::End },
            Tool { name: "erase", label: "erase", shape: Shape::End },
        ],
        blank: BLANK,
        resizable: false,
        selectable: false,
        help: "Drag out a loop. Click a straight piece to add a cart, again to turn it round, and \
            again to take it off. Erase takes a whole loop.",
    },
    apply: |Kit(map), stroke| Kit::<Carts>::if_valid(cropped(&apply(map, stroke)?).to_text()),
    rearrange: None,
    unused: None,
};

fn apply(mut map: Map, Stroke { tool, from, to }: Stroke) -> Result<Map, Error> {
    match (tool, map.at(to)) {
        ("loop", _) if from.x == to.x || from.y == to.y => {}
        ("loop", _) => {
            let area = Rect::spanning(from, to);
            let whole = map.tiles.bounds().union(area);
            if whole.width.max(whole.height) > LONGEST_SIDE {
                return Err(Error::new("the map would be over the limit of 2,000 x 2,000 cells"));
            }
            map = cut_out(&map, whole);
            let (x, y) = (area.x - whole.x, area.y - whole.y);
            // A loop that would run along other track is nudged inwards.
            let inset = |it: i32| Rect {
                x: x + (it & 1),
                y: y + (it >> 1 & 1),
                width: area.width - (it & 1) - (it >> 2 & 1),
                height: area.height - (it >> 1 & 1) - (it >> 3),
            };
            if !(0..16).map(inset).any(|it| it.width.min(it.height) > 1 && add_loop(&mut map, it)) {
                return Err(Error::new("a loop may cross other track, but not run along it"));
            }
        }
        ("cart", b'-') => map.set(to, b'>'),
        ("cart", b'>') => map.set(to, b'<'),
        ("cart", b'|') => map.set(to, b'^'),
        ("cart", b'^') => map.set(to, b'v'),
        ("cart", sign) => map.set(to, track_of(sign)),
        _ => remove_loop(&mut map, to),
    }
    Ok(map)
}
