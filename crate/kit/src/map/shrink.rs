//! Smaller maps: with tiles made plain, and with rows and columns taken out.

use super::board::Map;
use super::signs::Signs;
use gridyard_core::geometry::Point;
use gridyard_core::tiles::Tile;
use gridyard_debug::check::Shrinker;
use std::ops::Range;

/// With more lines than this to choose from, only the first, the middle and the last are tried.
const FEW_LINES: usize = 6;

impl Map {
    /// One round of shrinking, for a puzzle that is no [`Day`](crate::Day).
    pub async fn shrink_tiles(shrinker: &mut Shrinker<Self>, tiles: &'static [Tile]) {
        round(shrinker, &Signs::of(tiles)).await;
    }
}

pub(super) async fn round(shrinker: &mut Shrinker<Map>, signs: &Signs) {
    // Where there is a floor, what stands on it is what matters, and the rest is only distance.
    if signs.has_floor() {
        make_plain(shrinker, signs).await;
        cut_lines(shrinker, |sign| sign == signs.plain).await;
    }
    cut_lines(shrinker, |sign| !signs.is_unique(sign)).await;
    if !signs.has_floor() {
        make_plain(shrinker, signs).await;
    }
}

async fn make_plain(shrinker: &mut Shrinker<Map>, signs: &Signs) {
    let things = |map: &Map| -> Vec<Point> {
        let is_thing = |sign| sign != signs.plain && !signs.is_unique(sign);
        map.cells().filter(|&cell| is_thing(map.at(cell))).collect()
    };
    let clear = |map: &mut Map, run: Range<usize>| {
        things(map)[run].iter().for_each(|&cell| map.set(cell, signs.plain));
    };
    // While there is much to remove, removing single tiles would take too many runs.
    let count = things(&shrinker.best).len();
    let shortest = if count > 100 { count / 24 } else { 1 };
    shrinker.remove_runs(shortest, |map| things(map).len(), clear).await;
}

/// Takes out columns and rows whose every tile `may_go`: as many of each, in a square map.
async fn cut_lines(shrinker: &mut Shrinker<Map>, may_go: impl Fn(u8) -> bool) {
    let evened = |count: usize| if count > 1 { count & !1 } else { count };
    let mut count = evened(shrinker.best.tiles.width().max(shrinker.best.tiles.height()) / 2);
    while count > 0 {
        let [mut columns, mut rows] = spare_lines(&shrinker.best, &may_go).map(|lines| {
            // Those on the edge may be a frame that must stay.
            let last = lines.len().saturating_sub(count);
            let is_tried = |start: usize| {
                lines.len() <= FEW_LINES || [0, last].contains(&start) || start == last / 2
            };
            let runs = lines.windows(count).enumerate().filter(|it| is_tried(it.0));
            runs.map(|it| it.1.to_vec()).collect::<Vec<_>>()
        });
        if shrinker.best.tiles.width() != shrinker.best.tiles.height() {
            columns.push(Vec::new());
            rows.push(Vec::new());
        }
        let mut is_cut = false;
        for (columns, rows) in columns.iter().flat_map(|x| rows.iter().map(move |y| (x, y))) {
            is_cut = is_cut
                || shrinker
                    .attempt(|map| map.without_lines([columns, rows]).map(|it| *map = it).is_some())
                    .await;
        }
        // Counts are even, down to 2, since some maps can lose lines only in pairs.
        count = if is_cut { count } else { evened(count / 2).max(count.min(3) - 1) };
    }
}

/// The columns, and the rows.
fn spare_lines(map: &Map, may_go: impl Fn(u8) -> bool) -> [Vec<i32>; 2] {
    let mut is_spare = [map.tiles.width(), map.tiles.height()].map(|count| vec![true; count]);
    for cell in map.cells().filter(|&cell| !may_go(map.at(cell)) || map.has_mover_at(cell)) {
        (is_spare[0][cell.x as usize], is_spare[1][cell.y as usize]) = (false, false);
    }
    is_spare.map(|lines| (0..).zip(lines).filter(|it| it.1).map(|it| it.0).collect())
}
