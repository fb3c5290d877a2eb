//! How pieces of track join, and the loops that they make.

use gridyard_kit::{Facing, Flaw, Map, OUTSIDE, Point, Rect, SignSet};

pub(crate) const CARTS: &[u8] = b"^>v<";

/// The track in a cell, also under a cart.
pub(crate) fn track_of(sign: u8) -> u8 {
    match sign {
        b'^' | b'v' => b'|',
        b'<' | b'>' => b'-',
        _ => sign,
    }
}

pub(crate) fn straight(facing: Facing) -> u8 {
    if facing.is_upright() { b'|' } else { b'-' }
}

/// How something faces once it has entered a piece, if that takes it. It goes straight over a crossing.
#[inline]
pub(crate) fn heading_on(track: u8, facing: Facing) -> Option<Facing> {
    match (track, facing.is_upright()) {
        (b'/', true) | (b'\\', false) => Some(facing.turned_right()),
        (b'/', false) | (b'\\', true) => Some(facing.turned_left()),
        (b'+', _) | (b'|', true) | (b'-', false) => Some(facing),
        _ => None,
    }
}

/// The two sides that a curve may join: there are two such pairs.
fn curve_sides(curve: u8) -> [[Facing; 2]; 2] {
    let side = if curve == b'/' { Facing::RIGHT } else { Facing::LEFT };
    [[Facing::DOWN, side], [Facing::UP, side.reversed()]]
}

/// Whether the track at `cell` joins what `meets` on each side that it needs to.
fn is_joined(map: &Map, cell: Point, meets: impl Fn(Point, Facing) -> bool) -> bool {
    let joins = |sides: &[Facing]| sides.iter().all(|&side| meets(side.advance(cell, 1), side));
    match track_of(map.at(cell)) {
        b'-' => joins(&[Facing::LEFT, Facing::RIGHT]),
        b'|' => joins(&[Facing::UP, Facing::DOWN]),
        b'+' => joins(&Facing::ALL),
        OUTSIDE => true,
        curve => curve_sides(curve).iter().any(|sides| joins(sides)),
    }
}

/// Every curve, and any other piece that lacks a neighbour. The rest are passed with no branch.
fn doubtful_cells(map: &Map) -> Vec<Point> {
    const LEVEL: u8 = 1;
    const UPRIGHT: u8 = 2;
    const CURVED: u8 = 4;
    let axes_of = |&sign: &u8| {
        let bits = |bits: u8, [a, b, c]: [u8; 3]| {
            if (sign == a) | (sign == b) | (sign == c) { bits } else { 0 }
        };
        bits(LEVEL, *b"-<>")
            | bits(UPRIGHT, *b"|^v")
            | bits(LEVEL | UPRIGHT, *b"+/\\")
            | bits(CURVED, *b"//\\")
    };
    let (axes, stride): (Vec<u8>, _) =
        (map.tiles.iter().map(axes_of).collect(), map.tiles.stride());
    let across = axes[stride - 1..].iter().zip(&axes[stride + 1..]).map(|(a, b)| a & b & LEVEL);
    let down = axes.iter().zip(&axes[2 * stride..]).map(|(a, b)| a & b & UPRIGHT);
    let unmet: Vec<u8> =
        axes[stride..].iter().zip(across.zip(down)).map(|(own, (a, b))| own & !(a | b)).collect();
    SignSet::of(&[0]).others_in(&unmet).map(|index| map.tiles.point(index + stride)).collect()
}

/// Only in a test that has no curve may track run off the map.
pub(crate) fn first_break(map: &Map) -> Option<Flaw> {
    let is_open = !SignSet::of(b"/\\").is_in(&map.tiles);
    let meets = |next, side| {
        is_open && !map.tiles.bounds().contains(next)
            || heading_on(track_of(map.at(next)), side).is_some()
    };
    let cell = doubtful_cells(map).into_iter().find(|&cell| !is_joined(map, cell, meets))?;
    let hint = "if spaces were lost from the start of a line, copy the input again with them";
    Flaw::new(cell, "this piece of track does not join the next", hint)
}

/// Whether no track runs off the map, and no curve leads straight into another.
pub(crate) fn is_closed(map: &Map) -> bool {
    let is_curve = |cell| b"/\\".contains(&map.at(cell));
    map.cells().all(|cell| {
        is_joined(map, cell, |next, side| {
            heading_on(track_of(map.at(next)), side).is_some()
                && !(is_curve(cell) && is_curve(next))
        })
    })
}

/// Adds a loop round `area`, if it meets other track only by crossing it.
pub(crate) fn add_loop(map: &mut Map, area: Rect) -> bool {
    let piece = |cell: Point| {
        let (is_upright, is_level) = (
            cell.x == area.x || cell.x == area.right(),
            cell.y == area.y || cell.y == area.bottom(),
        );
        match (map.tiles.tile(cell)?, is_upright, is_level) {
            (OUTSIDE, true, true) => {
                Some(if (cell.x == area.x) == (cell.y == area.y) { b'/' } else { b'\\' })
            }
            (OUTSIDE, true, false) => Some(b'|'),
            (OUTSIDE, false, true) => Some(b'-'),
            (b'-', true, false) | (b'|', false, true) => Some(b'+'),
            _ => None,
        }
    };
    let rows =
        [area.y, area.bottom()].into_iter().flat_map(|y| Rect { y, height: 1, ..area }.points());
    let columns =
        [area.x, area.right()].into_iter().flat_map(|x| Rect { x, width: 1, ..area }.points());
    let pieces: Option<Vec<_>> =
        rows.chain(columns).map(|cell| Some((cell, piece(cell)?))).collect();
    pieces.map(|all| all.into_iter().for_each(|(cell, sign)| map.set(cell, sign))).is_some()
}

/// Takes away the loop of the straight piece at `start`, with its carts.
pub(crate) fn remove_loop(map: &mut Map, start: Point) {
    let Some(first) = Facing::ALL.into_iter().find(|&it| straight(it) == track_of(map.at(start)))
    else {
        return;
    };
    let (mut cell, mut heading) = (start, Some(first));
    while let Some(facing) = heading {
        map.set(cell, if map.at(cell) == b'+' { straight(facing.turned_left()) } else { OUTSIDE });
        cell = facing.advance(cell, 1);
        heading = heading_on(track_of(map.at(cell)), facing);
    }
}

/// The cells of `area`, which may reach beyond the map.
pub(crate) fn cut_out(map: &Map, area: Rect) -> Map {
    Map::from_fn(area.width as usize, area.height as usize, |it| {
        map.at(Point { x: it.x + area.x, y: it.y + area.y })
    })
}

/// With no blank rows or columns round it.
pub(crate) fn cropped(map: &Map) -> Map {
    let drawn = map.cells().filter(|&cell| map.at(cell) != OUTSIDE).map(Rect::from);
    cut_out(map, drawn.reduce(Rect::union).unwrap_or(map.tiles.bounds()))
}
