//! The editor: a tool for each tile that an input can hold. Each leaves a valid map.

use super::board::{Map, OUTSIDE};
use super::signs::{Signs, is_typed, is_unique};
use gridyard_core::editor::{RESIZE, Shape, Stroke, Tool};
use gridyard_core::error::Error;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::grid::size_to_resize_to;
use gridyard_core::selection::{Rearranged, Selection};
use gridyard_core::tiles::{Role, Tile};

const ERASE: Tool = Tool { name: "erase", label: "erase", shape: Shape::Rectangle };
/// The page has a key for each.
const MOST_TOOLS: usize = 9;

pub(super) struct Tools([Tool; MOST_TOOLS], usize);

impl Tools {
    pub(super) const fn of(signs: &Signs) -> Self {
        let (mut tools, mut count, mut rest) = ([ERASE; MOST_TOOLS], 0, signs.tiles);
        while let [tile, later @ ..] = rest {
            if is_typed(tile) && !matches!(tile.role, Role::Floor) {
                let shape = if is_unique(tile) { Shape::End } else { Shape::Rectangle };
                tools[count] = Tool { name: tile.name, label: tile.name, shape };
                count += 1;
            }
            rest = later;
        }
        Self(tools, count + signs.has_floor() as usize)
    }

    pub(super) const fn as_slice(&self) -> &[Tool] {
        self.0.split_at(self.1).0
    }
}

pub(super) fn apply(mut map: Map, signs: &Signs, stroke: Stroke) -> Result<String, Error> {
    let Stroke { tool, from, to } = stroke;
    if tool == RESIZE {
        return Ok(resized(&map, signs, size_to_resize_to(to)?)?.to_text());
    }
    let tile = signs.tiles.iter().find(|it| it.name == tool).unwrap_or(&signs.tiles[0]);
    let sign = sign_to_draw(tile, sign_at(&map, from), from == to);
    if !is_unique(tile) {
        let area = Rect::spanning(from, to).overlap(map.tiles.bounds());
        for cell in area.into_iter().flat_map(Rect::points) {
            if !signs.is_unique(map.at(cell)) && map.at(cell) != OUTSIDE {
                map.set(cell, sign);
            }
        }
    } else if map.tiles.bounds().contains(to) && !holds_other_unique(&map, signs, tile, to) {
        let old = map.cells().find(|&cell| tile.has(sign_at(&map, cell))).expect("a map has one");
        let sign = if old == from { sign } else { sign_at(&map, old) };
        map.set(old, signs.plain);
        if tile.role == Role::Mover {
            map.set(to, signs.plain);
            map.mover = Some((to, sign));
        } else {
            map.set(to, sign);
        }
    }
    Ok(map.to_text())
}

/// A click on the tool's own tile gives its next sign, and a drag from one spreads that sign.
fn sign_to_draw(tile: &Tile, at_start: u8, is_click: bool) -> u8 {
    let all = tile.signs.as_bytes();
    let place = all.iter().position(|&sign| sign == at_start);
    all[place.map_or(0, |place| (place + usize::from(is_click)) % all.len())]
}

fn sign_at(map: &Map, cell: Point) -> u8 {
    map.mover.filter(|_| map.has_mover_at(cell)).map_or(map.at(cell), |(_, sign)| sign)
}

fn holds_other_unique(map: &Map, signs: &Signs, tile: &Tile, cell: Point) -> bool {
    let sign = sign_at(map, cell);
    signs.is_unique(sign) && !tile.has(sign)
}

/// Grows or shrinks at the right and the bottom.
fn resized(map: &Map, signs: &Signs, (width, height): (usize, usize)) -> Result<Map, Error> {
    let kept = Rect { x: 0, y: 0, width: width as i32, height: height as i32 };
    let lost = map.cells().filter(|&cell| !kept.contains(cell)).map(|cell| sign_at(map, cell));
    if let Some(place) = lost.filter(|&it| signs.is_unique(it)).find_map(|it| signs.place_of(it)) {
        let name = signs.tiles[place].name;
        let hint = format!("move the {name} further in first");
        return Err(Error::new(format!("the {name} is in the way")).with_hint(hint));
    }
    let tile = |cell| map.tiles.tile(cell).unwrap_or(signs.plain);
    Ok(Map { mover: map.mover, ..Map::from_fn(width, height, tile) })
}

pub(super) fn rearrange(
    mut map: Map,
    signs: &Signs,
    asked: Selection,
) -> Result<Rearranged, Error> {
    let selection = asked.within(map.tiles.bounds())?;
    let reflected = |sign| match sign {
        b'<' | b'>' if selection.is_mirrored => b'<' + b'>' - sign,
        b'^' | b'v' if selection.is_flipped => b'^' + b'v' - sign,
        _ => sign,
    };
    let uniques = |map: &Map| map.tiles.iter().filter(|&&sign| signs.is_unique(sign)).count();
    let before = uniques(&map);
    selection.carry_tiles(&mut map.tiles, signs.plain, reflected);
    if uniques(&map) < before {
        return Err(Error::new("that would cover something of which the map needs one"));
    }
    map.mover = map.mover.map(|(cell, sign)| {
        let sign = if selection.area.contains(cell) { reflected(sign) } else { sign };
        (selection.carry_walker(cell, &map.tiles, signs.plain), sign)
    });
    Ok(Rearranged { text: map.to_text(), selection })
}
