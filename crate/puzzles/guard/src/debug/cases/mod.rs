//! Maps of the official shape: a guard who faces up, clear of the edge and of obstacles, and who
//! leaves. They are square too, unless the user's own was not.

mod official;

use crate::map::{FLOOR, Facing, Map, OBSTACLE, OUTSIDE};
use crate::route::{Leg, Route};
use fastrand::Rng;
use gridyard_core::direction::Direction;
use gridyard_core::geometry::Point;
use gridyard_core::grid::Grid;
use gridyard_debug::check::{Generator, Shrinker};

const SIDE: usize = 130;
/// A plain solver's time grows with the fourth power of the side, so other maps stay under this.
const LARGEST_SMALL_SIDE: usize = 36;

#[derive(Clone)]
pub struct GuardSample {
    width: i32,
    height: i32,
    obstacles: Vec<Point>,
    start: Point,
    facing: Facing,
}

impl Generator for Map {
    type Sample = GuardSample;

    const TRAPS: &[&str] = &[
        // The last cell before the edge counts, and an obstacle there makes a loop.
        ".#....\n....#.\n......\n.^....\n...#..\n......\n",
        // The route crosses itself.
        ".#....\n....#.\n......\n...#..\n.^....\n......\n",
        // A corner takes two turns: on the route, and then only with an added obstacle.
        "..#...\n...#..\n......\n..^...\n......\n......\n",
        "...#..\n..#..#\n......\n......\n...^..\n......\n",
        // An obstacle on the start would make a loop.
        "......\n......\n.###..\n.....#\n.^....\n....#.\n",
        // One on the walked path would too, but only if it were put there late.
        "..##..\n.....#\n......\n#.^.#.\n......\n......\n",
        // The route passes one trap twice.
        "..#...\n.....#\n.#....\n......\n#.^..#\n....#.\n",
        // The guard turns twice in one cell, or meets one obstacle twice, and still leaves.
        ".#....\n....#.\n.^....\n......\n#.....\n......\n",
        "......\n......\n.#....\n......\n#.^..#\n....#.\n",
        // An obstacle lies opposite the way out, at the top and then at the left.
        "......\n......\n....^.\n......\n...#..\n....#.\n",
        ".#....\n...#..\n......\n.^...#\n..#...\n......\n",
    ];

    fn sample_of(map: Map) -> GuardSample {
        let area = map.tiles.bounds();
        let obstacles = area.points().filter(|&cell| !map.is_floor(cell)).collect();
        GuardSample {
            width: area.width,
            height: area.height,
            obstacles,
            start: map.start,
            facing: map.facing,
        }
    }

    /// A random map's route is short, so obstacles are moved onto it while that lengthens it.
    fn random(rng: &mut Rng, scale: usize) -> GuardSample {
        if scale == 100 {
            return official::random(rng);
        }
        let side = (rng.usize(6..=10) + scale * (LARGEST_SMALL_SIDE - 10) / 100) as i32;
        let percent = rng.i32(6..=16);
        let start = Point { x: rng.i32(1..side - 1), y: rng.i32(side / 2..side - 1) };
        let any_cell = |_| Point { x: rng.i32(0..side), y: rng.i32(0..side) };
        let mut obstacles: Vec<Point> = (0..side * side * percent / 100).map(any_cell).collect();
        obstacles.retain(|&cell| cell != start);
        let mut sample = GuardSample {
            width: side,
            height: side,
            obstacles,
            start,
            facing: Facing::of(Direction::UP),
        };
        let mut route = Route::walk(&sample.map(), None);
        for _ in 0..side * side / 4 {
            if sample.obstacles.is_empty() || 3 * route.steps > (side * side) as usize {
                break;
            }
            let (cell, _) = route.guard_after(rng.usize(..route.steps));
            let mut changed = sample.clone();
            changed.obstacles[rng.usize(..sample.obstacles.len())] = cell;
            let longer = Route::walk(&changed.map(), None);
            if cell != start && longer.loop_start.is_none() && longer.steps > route.steps {
                (sample, route) = (changed, longer);
            }
        }
        sample
    }

    fn write(sample: &GuardSample, is_official_size: bool) -> Result<String, &'static str> {
        let Point { x, y } = sample.start;
        if sample.facing.direction() != Direction::UP {
            return Err("its guard does not face up");
        } else if !(1..sample.width - 1).contains(&x) || !(1..sample.height - 1).contains(&y) {
            return Err("its guard starts on the edge");
        } else if sample.obstacles.iter().any(|cell| (cell.x - x).abs() + (cell.y - y).abs() == 1) {
            // Else an added one could box the guard in, who would turn for ever without a step.
            return Err("its guard starts beside an obstacle");
        } else if sample.obstacles.is_empty() {
            return Err("it has no obstacle");
        }
        let map = if is_official_size {
            sample.enlarged().ok_or("it is too large")?
        } else {
            sample.clone()
        }
        .map();
        let route = Route::walk(&map, None);
        if route.loop_start.is_some() {
            return Err("its guard never leaves");
        }
        // Many programs take a walk of as many steps as there are cells for a loop. That holds for
        // every official map, and only a small one has any chance of breaking it.
        let cells = map.tiles.width() * map.tiles.height();
        let is_overlong = |route: &Route| route.loop_start.is_none() && route.steps >= cells;
        let diverts_too_far = || {
            route
                .first_visits(&map)
                .iter()
                .any(|visit| is_overlong(&Route::walk(&map, Some(visit.cell))))
        };
        if is_overlong(&route) || cells <= LARGEST_SMALL_SIDE.pow(2) && diverts_too_far() {
            return Err("its guard can take more steps than it has cells, and still leave");
        }
        Ok(map.to_text())
    }

    async fn shrink(shrinker: &mut Shrinker<GuardSample>, _: u8) {
        // While there is much to remove, removing single obstacles would take too many runs.
        let count = shrinker.best.obstacles.len();
        let shortest_run = if count > 100 { count / 24 } else { 1 };
        shrinker.attempt(GuardSample::clear_unmet).await;
        shrinker
            .remove_runs(
                shortest_run,
                |it| it.obstacles.len(),
                |it, run| drop(it.obstacles.drain(run)),
            )
            .await;
        let mut skipped = Route::walk(&shrinker.best.map(), None).legs.len() / 4;
        while skipped > 0 {
            if !shrinker.attempt(|sample| sample.skip_rounds(skipped)).await {
                skipped /= 2;
            }
        }
        crop(shrinker).await;
        take_short_cuts(shrinker).await;
    }
}

/// Takes rounds out of the middle of the route, for a fault that needs both its ends.
async fn take_short_cuts(shrinker: &mut Shrinker<GuardSample>) {
    let legs = |sample: &GuardSample| Route::walk(&sample.map(), None).legs.len();
    let mut rounds = legs(&shrinker.best) / 4;
    while rounds > 0 {
        for leg in 0..legs(&shrinker.best) {
            shrinker.attempt(|sample| sample.short_cut(leg, rounds)).await;
        }
        rounds = if rounds > 4 { rounds / 2 } else { rounds - 1 };
    }
}

/// Takes out empty rows and columns, as many of each in a square map.
async fn crop(shrinker: &mut Shrinker<GuardSample>) {
    let mut count = shrinker.best.width.max(shrinker.best.height) as usize / 2;
    while count > 0 {
        let [columns, rows] = shrinker.best.empty_lines();
        let choices = |lines: &[i32]| -> Vec<Vec<i32>> {
            let step = if lines.len() <= 6 { 1 } else { lines.len().saturating_sub(count).max(1) };
            lines.windows(count).step_by(step).map(Vec::from).collect()
        };
        let (mut columns, mut rows) = (choices(&columns), choices(&rows));
        if shrinker.best.width != shrinker.best.height {
            columns.push(Vec::new());
            rows.push(Vec::new());
        }
        let mut is_cut = false;
        for (columns, rows) in columns.iter().flat_map(|x| rows.iter().map(move |y| (x, y))) {
            is_cut = is_cut || shrinker.attempt(|sample| sample.cut(columns, rows)).await;
        }
        count = if is_cut { count } else { count / 2 };
    }
}

impl GuardSample {
    fn map(&self) -> Map {
        let mut tiles = Grid::filled(self.width as usize, self.height as usize, OUTSIDE);
        tiles.rows_mut().for_each(|row| row.fill(FLOOR));
        for &cell in self.obstacles.iter().filter(|&&cell| cell != self.start) {
            let index = tiles.index(cell).expect("an obstacle is on the map");
            tiles[index] = OBSTACLE;
        }
        Map { tiles, start: self.start, facing: self.facing }
    }

    /// Stretched just inside the last row and column, so that what was on an edge still is.
    fn enlarged(&self) -> Option<Self> {
        let last = SIDE as i32 - 1;
        let stretch = |at: i32, length: i32| if at == length - 1 { last } else { at };
        let moved = |cell: &Point| Point {
            x: stretch(cell.x, self.width),
            y: stretch(cell.y, self.height),
        };
        let obstacles = self.obstacles.iter().map(moved).collect();
        let enlarged = Self { width: last + 1, height: last + 1, obstacles, ..*self };
        (self.width.max(self.height) <= last + 1).then_some(enlarged)
    }

    /// Keeps only the obstacles at which the guard turns.
    fn clear_unmet(&mut self) -> bool {
        let (legs, count) = (Route::walk(&self.map(), None).legs, self.obstacles.len());
        let mut met: Vec<Point> =
            legs.iter().map(|leg| leg.facing.advance(leg.from, leg.length + 1)).collect();
        met.sort_unstable();
        self.obstacles.retain(|cell| met.binary_search(cell).is_ok());
        self.obstacles.len() < count
    }

    /// Moves the start along the route by four turns a round, so that the guard still faces up.
    fn skip_rounds(&mut self, rounds: usize) -> bool {
        let legs = Route::walk(&self.map(), None).legs;
        legs.get(4 * rounds).map(|leg| self.start = leg.from).is_some()
    }

    /// Moves the obstacle that ends a leg, so that the guard turns into the line of a later round.
    fn short_cut(&mut self, leg: usize, rounds: usize) -> bool {
        let (legs, count) = (Route::walk(&self.map(), None).legs, self.obstacles.len());
        let Some(later) = legs.get(leg + 1 + 4 * rounds) else { return false };
        let Leg { from, facing, length, .. } = legs[leg];
        let heading = facing.direction().heading();
        let along = (later.from.x - from.x) * heading.x + (later.from.y - from.y) * heading.y;
        let moved = facing.advance(from, along + 1);
        if along < 0 || !self.map().is_floor(moved) {
            return false;
        }
        self.obstacles.retain(|&cell| cell != facing.advance(from, length + 1));
        self.obstacles.push(moved);
        self.clear_unmet();
        self.obstacles.len() < count
    }

    /// The columns and the rows with nothing in them.
    fn empty_lines(&self) -> [Vec<i32>; 2] {
        let things = || self.obstacles.iter().chain([&self.start]);
        let columns = (0..self.width).filter(|&x| things().all(|cell| cell.x != x));
        [
            columns.collect(),
            (0..self.height).filter(|&y| things().all(|cell| cell.y != y)).collect(),
        ]
    }

    fn cut(&mut self, columns: &[i32], rows: &[i32]) -> bool {
        let closed_up = |at: i32, cuts: &[i32]| at - cuts.partition_point(|&cut| cut < at) as i32;
        for cell in self.obstacles.iter_mut().chain([&mut self.start]) {
            *cell = Point { x: closed_up(cell.x, columns), y: closed_up(cell.y, rows) };
        }
        self.width -= columns.len() as i32;
        self.height -= rows.len() as i32;
        !columns.is_empty() || !rows.is_empty()
    }
}
