//! Loops to test a solver on. Each is the outline of a blob of squares, whose corners are the tiles.

use crate::rule::{self, Loop, SHAPES, other_end, pipe_joining};
use gridyard_kit::{Facing, Map, Point, Rng, Shrinker, Story};
use std::collections::HashSet;
use std::ops::Range;

/// Clockwise, with those that share a side at the even places.
const AROUND: [[i32; 2]; 8] =
    [[0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1]];

/// 15 real inputs have a round loop of 13,400 to 14,300 tiles, and about 570 tiles of ground.
pub(crate) fn random(rng: &mut Rng, side: usize, is_real: bool) -> Map {
    let (last, mut blob) = (side as i32 - 2, HashSet::new());
    let (mut edge, thickness) =
        (vec![Point { x: last / 2, y: last / 2 }], if is_real { 25 } else { rng.usize(2..12) });
    while !edge.is_empty() {
        // The newest squares are preferred, which makes the blob wind.
        let back = rng.usize(..edge.len()).min(if rng.u8(..8) == 0 { usize::MAX } else { 2 });
        let square = edge.swap_remove(edge.len() - 1 - back);
        let ring = AROUND.map(|[x, y]| blob.contains(&Point { x: square.x + x, y: square.y + y }));
        let runs = (0..8).filter(|&it| ring[it] && !ring[(it + 1) % 8]).count();
        let encloses =
            [0, 2, 4, 6].iter().any(|&it| ring[it] && ring[it + 1] && ring[(it + 2) % 8]);
        let is_in_disc =
            (2 * square.x - last).pow(2) + (2 * square.y - last).pow(2) <= (last + 1).pow(2);
        if is_in_disc
            && runs <= 1
            && (!encloses || rng.usize(..thickness) == 0)
            && blob.insert(square)
        {
            edge.extend(Facing::ALL.map(|way| way.advance(square, 1)));
        }
    }
    let mut map = Map::from_fn(side, side, |cell| outline(cell, |it| blob.contains(&it)));
    let mut ring = map.cells_of(b"|-LJ7F");
    ring.retain(|&cell| !map.is_on_edge(cell));
    let (start, ground) = (
        rng.choice(ring).unwrap_or(Point { x: 1, y: 1 }),
        if is_real { 10 } else { rng.usize(1..6) },
    );
    for cell in map.cells_of(b".") {
        let pipe = SHAPES[rng.usize(..SHAPES.len())].0;
        let joins_start = Facing::ALL
            .iter()
            .any(|&way| way.advance(cell, 1) == start && other_end(pipe, way).is_some());
        map.set(cell, if joins_start || rng.usize(..ground) == 0 { b'.' } else { pipe });
    }
    map.set(start, b'S');
    map
}

/// The pipe at the top left corner of a square, between the squares of the blob and the others.
fn outline(Point { x, y }: Point, has: impl Fn(Point) -> bool) -> u8 {
    let around =
        [[-1, -1], [0, -1], [0, 0], [-1, 0]].map(|[dx, dy]| has(Point { x: x + dx, y: y + dy }));
    let mut sides =
        (0..4).filter(|&it| around[it] != around[(it + 1) % 4]).map(|it| Facing::ALL[it]);
    sides.next().zip(sides.next()).and_then(|(a, b)| pipe_joining(a, b)).unwrap_or(b'.')
}

pub(crate) fn is_official(map: &Map) -> Result<(), &'static str> {
    let ring = Loop::of(map).map_err(|_| "S is not on one loop")?;
    let (start, last) = (map.tiles.point(ring.tiles[0]), map.width() - 1);
    let joins = |way: &&Facing| other_end(map.at(way.advance(start, 1)), way.reversed()).is_some();
    let is_corner = |Point { x, y }: Point| [x, y].iter().all(|it| [0, last].contains(it));
    let enclosed = rule::run(map, 2, None, &mut Story::untold()).ok().and_then(|it| it.number());
    let rest = (map.width() * map.height()) as u64 - ring.tiles.len() as u64;
    match enclosed {
        _ if map.width() != map.height() => Err("it is not square"),
        _ if map.is_on_edge(start) => Err("its S is on the edge"),
        _ if Facing::ALL.iter().filter(joins).count() > 2 => Err("more than two pipes join its S"),
        _ if ring.tiles.iter().any(|&it| is_corner(map.tiles.point(it))) => {
            Err("its loop is in a corner")
        }
        Some(enclosed @ 1..) if 2 * enclosed < rest => Ok(()),
        _ => Err("its loop encloses nothing, or more than it leaves outside"),
    }
}

/// Clears loose pipes, and then cuts off the loop's far bends.
pub(crate) async fn shrink(shrinker: &mut Shrinker<Map>) {
    let clear =
        |map: &mut Map, run: Range<usize>| junk(map)[run].iter().for_each(|&it| map.set(it, b'.'));
    shrinker.remove_runs(junk(&shrinker.best).len() / 24, |map| junk(map).len(), clear).await;
    let mut reach = 2;
    while reach < shrinker.best.width() / 2 {
        for is_round_start in [false, true] {
            shrinker.attempt(|map| crop_loop(map, reach, is_round_start).is_some()).await;
        }
        reach += 1 + reach / 2;
    }
}

fn junk(map: &Map) -> Vec<Point> {
    let ring: HashSet<usize> = Loop::of(map).iter().flat_map(|it| it.tiles.clone()).collect();
    let mut pipes = map.cells_of(b"|-LJ7F");
    pipes.retain(|&cell| map.tiles.index(cell).is_some_and(|it| !ring.contains(&it)));
    pipes
}

/// Keeps of the blob only the squares within `reach` of S, or of an enclosed tile, and draws its
/// outline again.
fn crop_loop(map: &mut Map, reach: i32, is_round_start: bool) -> Option<()> {
    let cells: Vec<Point> =
        Loop::of(map).ok()?.tiles.iter().map(|&it| map.tiles.point(it)).collect();
    let uprights = cells.iter().zip(cells.iter().cycle().skip(1)).filter(|(a, b)| a.x == b.x);
    let mut uprights: Vec<(i32, i32)> = uprights.map(|(a, b)| (a.y.min(b.y), a.x)).collect();
    uprights.sort_unstable();
    let blob: HashSet<Point> = uprights
        .chunks(2)
        .flat_map(|it| (it[0].1..it[1].1).map(|x| Point { x, y: it[0].0 }))
        .collect();
    let is_enclosed =
        |&cell: &Point| blob.contains(&cell) && outline(cell, |it| blob.contains(&it)) == b'.';
    let centre = if is_round_start { cells[0] } else { map.cells().find(is_enclosed)? };

    let side = 2 * reach as usize + 2;
    let has = |Point { x, y }| {
        x.min(y) > 0
            && x.max(y) < 2 * reach
            && blob.contains(&Point { x: x + centre.x - reach, y: y + centre.y - reach })
    };
    *map = Map::from_fn(side, side, |cell| outline(cell, has));
    let start = map
        .cells_of(b"|-LJ7F")
        .into_iter()
        .min_by_key(|it| (it.x - reach).abs() + (it.y - reach).abs())?;
    map.set(start, b'S');
    Some(())
}
