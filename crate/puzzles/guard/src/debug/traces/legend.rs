//! What the signs of a printed map stand for, told from where they lie.

use super::expected::Expected;
use super::maps::{MARK, RING, tile};
use crate::map::{FLOOR, Map, OBSTACLE};
use gridyard_debug::compare::cell_at;
use gridyard_debug::compare::signs::{Legend, Sign, tally};
use gridyard_debug::compare::translator::{MOST_SIGNS, Outline, PrintedMap};

pub(super) fn outline(map: &Map) -> Outline {
    let fixed = map.tiles.rows().flatten().map(|&tile| tile == OBSTACLE).collect();
    Outline { width: map.tiles.width(), fixed }
}

pub(super) fn learn(printed: &PrintedMap, expected: &Expected) -> Option<Legend> {
    let map = &expected.map;
    let cells = || {
        let cell = |(index, &sign): (usize, &Sign)| (cell_at(index, map.tiles.width()), sign);
        printed.signs.iter().enumerate().map(cell)
    };
    let off_route = cells().filter(|&(it, _)| map.is_floor(it) && expected.place(1, it).is_none());
    let &(floor, _) = tally(off_route.map(|(_, sign)| sign), MOST_SIGNS)?.first()?;
    let usual = |sign: Sign| tile(u8::try_from(sign).ok()?);
    let is_usual = usual(printed.fixed_sign) == Some(OBSTACLE);
    let meaning = |(sign, count): (Sign, usize)| {
        let marked = || cells().filter(|it| it.1 == sign).map(|(cell, _)| cell);
        let tile = match usual(sign) {
            Some(tile) if is_usual => tile,
            _ if sign == printed.fixed_sign => OBSTACLE,
            _ if sign == floor => FLOOR,
            Some(tile) if tile != FLOOR && tile != OBSTACLE => tile,
            _ if marked().eq([map.start]) => map.facing.direction().byte(),
            // It may be the guard, or an obstacle that is being tried.
            _ if count == 1 => return None,
            _ => {
                let [trail, loops] = [1, 2].map(|part| expected.overlap(part, marked()));
                if trail.is_beginning() || trail.likeness() > loops.likeness() {
                    MARK
                } else {
                    RING
                }
            }
        };
        Some((sign, tile))
    };
    let signs = tally(printed.signs.iter().copied(), MOST_SIGNS)?;
    signs.into_iter().map(meaning).collect::<Option<_>>().map(Legend)
}
