//! The editor's tools. Each leaves a map with one guard.

use crate::map::{FLOOR, Map, OBSTACLE, OUTSIDE};
use gridyard_core::editor::{Editor, RESIZE, Shape, Stroke, Tool, Toolbox};
use gridyard_core::error::Error;
use gridyard_core::geometry::Rect;
use gridyard_core::grid::{Grid, size_to_resize_to};
use gridyard_core::selection::{Rearranged, Selection};

pub(crate) const EDITOR: Editor<Map> = Editor {
    toolbox: Toolbox {
        tools: &[
            Tool { name: "obstacle", label: "Obstacle", shape: Shape::Rectangle },
            Tool { name: "guard", label: "Guard", shape: Shape::End },
            Tool { name: "erase", label: "Erase", shape: Shape::Rectangle },
        ],
        blank: "...#.....\n.........\n.........\n.........\n...^.....\n.........\n.........\n",
        resizable: true,
        selectable: true,
        help: "Pick a tool, then click or drag. With the Guard tool, a click on the guard turns it.",
    },
    apply,
    rearrange: Some(rearrange),
    unused: None,
};

fn apply(mut map: Map, Stroke { tool, from, to }: Stroke) -> Result<String, Error> {
    match tool {
        "obstacle" => fill(&mut map, Rect::spanning(from, to), OBSTACLE),
        "erase" => fill(&mut map, Rect::spanning(from, to), FLOOR),
        "guard" if from == to && to == map.start => map.facing = map.facing.turned_right(),
        "guard" if map.tiles.bounds().contains(to) => {
            fill(&mut map, to.into(), FLOOR);
            map.start = to;
        }
        RESIZE => resize(&mut map, size_to_resize_to(to)?)?,
        _ => {}
    }
    Ok(map.to_text())
}

fn rearrange(mut map: Map, asked: Selection) -> Result<Rearranged, Error> {
    let selection = asked.within(map.tiles.bounds())?;
    selection.carry_tiles(&mut map.tiles, FLOOR, |tile| tile);
    let faces_across = map.facing.direction().heading().y == 0;
    let is_reversed = if faces_across { selection.is_mirrored } else { selection.is_flipped };
    if is_reversed && selection.area.contains(map.start) {
        map.facing = map.facing.turned_right().turned_right();
    }
    map.start = selection.carry_walker(map.start, &map.tiles, FLOOR);
    Ok(Rearranged { text: map.to_text(), selection })
}

/// Leaves the guard's cell alone.
fn fill(map: &mut Map, area: Rect, tile: u8) {
    for cell in area.overlap(map.tiles.bounds()).into_iter().flat_map(Rect::points) {
        if let Some(index) = map.tiles.index(cell).filter(|_| cell != map.start) {
            map.tiles[index] = tile;
        }
    }
}

/// Grows or shrinks at the right and the bottom.
fn resize(map: &mut Map, (width, height): (usize, usize)) -> Result<(), Error> {
    let mut tiles = Grid::filled(width, height, OUTSIDE);
    if !tiles.bounds().contains(map.start) {
        return Err(
            Error::new("the guard is in the way").with_hint("move the guard further in first")
        );
    }
    tiles.rows_mut().for_each(|row| row.fill(FLOOR));
    for (row, old) in tiles.rows_mut().zip(map.tiles.rows()) {
        let kept = width.min(old.len());
        row[..kept].copy_from_slice(&old[..kept]);
    }
    map.tiles = tiles;
    Ok(())
}
