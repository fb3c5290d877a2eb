//! Small maps of the official shape, and the ways to shorten a route.

use crate::route::{FLOOR, Leg, OBSTACLE, Route};
use gridyard_kit::{Day, Facing, Form, Map, Point, Rng, Shrinker};

/// A plain solver's time grows with the fourth power of the side, so other maps stay under this.
const LARGEST_SMALL_SIDE: usize = 36;

/// A random map's route is short, so obstacles are moved onto it while that lengthens it.
pub(crate) fn random(rng: &mut Rng, scale: usize) -> Map {
    let side = rng.usize(6..=10) + scale * (LARGEST_SMALL_SIDE - 10) / 100;
    let (percent, last) = (rng.u8(6..=16), side as i32 - 1);
    let start = Point { x: rng.i32(1..last), y: rng.i32(side as i32 / 2..last) };
    let tile = |cell| if cell != start && rng.u8(..100) < percent { OBSTACLE } else { FLOOR };
    let mut map = Map { mover: Some((start, b'^')), ..Map::from_fn(side, side, tile) };
    let mut obstacles: Vec<Point> = map.cells().filter(|&it| map.at(it) == OBSTACLE).collect();
    let mut route = Route::walk(&map, None);
    for _ in 0..side * side / 4 {
        if obstacles.is_empty() || 3 * route.steps > side * side {
            break;
        }
        let ((cell, _), moved) =
            (route.guard_after(rng.usize(..route.steps)), rng.usize(..obstacles.len()));
        let mut changed = map.clone();
        changed.set(obstacles[moved], FLOOR);
        changed.set(cell, OBSTACLE);
        let longer = Route::walk(&changed, None);
        if longer.loop_start.is_none() && longer.steps > route.steps {
            (map, route, obstacles[moved]) = (changed, longer, cell);
        }
    }
    map
}

pub(crate) fn is_official(map: &Map) -> Result<(), &'static str> {
    let ((start, facing), route) = (map.start(), Route::walk(map, None));
    let beside = Facing::ALL.map(|side| map.tiles.tile(side.advance(start, 1)));
    // Many programs take a walk of as many steps as there are cells for a loop. That holds for
    // every official map, and only a small one has any chance of breaking it.
    let cells = map.tiles.width() * map.tiles.height();
    let is_overlong = |route: &Route| route.loop_start.is_none() && route.steps >= cells;
    let diverts_too_far = || route.arrivals().any(|it| is_overlong(&Route::walk(map, Some(it.0))));
    if facing != Facing::UP {
        Err("its guard does not face up")
    } else if beside.contains(&None) {
        Err("its guard starts on the edge")
    } else if beside.contains(&Some(OBSTACLE)) {
        // Else an added one could box the guard in, who would turn for ever without a step.
        Err("its guard starts beside an obstacle")
    } else if !map.tiles.contains(&OBSTACLE) {
        Err("it has no obstacle")
    } else if route.loop_start.is_some() {
        Err("its guard never leaves")
    } else if is_overlong(&route) || cells <= LARGEST_SMALL_SIDE.pow(2) && diverts_too_far() {
        Err("its guard can take more steps than it has cells, and still leave")
    } else {
        Ok(())
    }
}

/// The map goes in a corner whose edge the guard leaves by, so both answers stay as they are. Its two
/// inner edges are repeated at the far sides, where a negative index reads them.
pub(crate) fn enlarged(map: &Map, side: usize) -> Map {
    let (old, side) = (map.width(), map.width().max(side as i32));
    let leaves_far =
        matches!(legs(map).last(), Some(Leg { facing: Facing::RIGHT | Facing::DOWN, .. }));
    let shift = if leaves_far { side - old } else { 0 };
    let source = |at: i32| match at {
        0 => 0,
        _ if at == side - 1 => old - 1,
        _ => at - shift,
    };
    let tile =
        |Point { x, y }| map.tiles.tile(Point { x: source(x), y: source(y) }).unwrap_or(FLOOR);
    let mover =
        map.mover.map(|(Point { x, y }, sign)| (Point { x: x + shift, y: y + shift }, sign));
    Map { mover, ..Map::from_fn(side as usize, side as usize, tile) }
}

/// Takes rounds of four turns off the start of the route, and then out of its middle.
pub(crate) async fn shorten_route<D: Day<Input = Map>>(shrinker: &mut Shrinker<Map>) {
    start_later(shrinker).await;
    // Short cuts take many runs, so they wait until the cheap cuts have made the map smaller.
    <Map as Form<D>>::shrink(shrinker).await;
    start_later(shrinker).await;
    let mut rounds = legs(&shrinker.best).len() / 4;
    while rounds > 0 {
        for leg in 0..legs(&shrinker.best).len() {
            shrinker.attempt(|map| short_cut(map, leg, rounds)).await;
        }
        rounds = if rounds > 4 { rounds / 2 } else { rounds - 1 };
    }
}

async fn start_later(shrinker: &mut Shrinker<Map>) {
    shrinker.attempt(clear_unmet).await;
    let mut rounds = legs(&shrinker.best).len() / 4;
    while rounds > 0 {
        // One step into the leg, since no guard starts beside an obstacle.
        let skip = |map: &mut Map| {
            let leg = legs(map).get(4 * rounds).copied().filter(|leg| leg.length > 1);
            leg.map(|leg| map.mover = Some((leg.facing.advance(leg.from, 1), b'^'))).is_some()
        };
        rounds = if shrinker.attempt(skip).await { rounds } else { rounds / 2 };
    }
}

fn legs(map: &Map) -> Vec<Leg> {
    Route::walk(map, None).legs
}

fn obstacles(map: &Map) -> usize {
    map.tiles.iter().filter(|&&tile| tile == OBSTACLE).count()
}

/// Keeps only the obstacles at which the guard turns.
fn clear_unmet(map: &mut Map) -> bool {
    let (legs, before) = (legs(map), obstacles(map));
    map.cells().for_each(|cell| map.set(cell, FLOOR));
    legs.iter().for_each(|leg| map.set(leg.obstacle(), OBSTACLE));
    obstacles(map) < before
}

/// Moves the obstacle that ends a leg, so that the guard turns into the line of a later round.
fn short_cut(map: &mut Map, leg: usize, rounds: usize) -> bool {
    let (legs, before) = (legs(map), obstacles(map));
    let Some(later) = legs.get(leg + 1 + 4 * rounds) else { return false };
    let Leg { from, facing, .. } = legs[leg];
    let heading = facing.direction().heading();
    let along = (later.from.x - from.x) * heading.x + (later.from.y - from.y) * heading.y;
    map.set(legs[leg].obstacle(), FLOOR);
    map.set(facing.advance(from, along + 1), OBSTACLE);
    clear_unmet(map);
    along >= 0 && obstacles(map) < before
}
