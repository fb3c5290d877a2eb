//! Caves of the official shape: lines of rock, clear of the source and to both sides of it,
//! on which some sand rests before it spills.

mod official;

use crate::cave::{Cave, SOURCE, Segment};
use crate::pour::Pour;
use gridyard_core::geometry::{Point, Rect};
use gridyard_core::random::Rng;
use gridyard_debug::check::{Generator, Shrinker};

const DEPTH: i32 = 170;
/// Official caves differ in depth, so one this deep has the official size.
const LEAST_DEPTH: i32 = 150;
/// How far rock stays below the source, and how far it reaches to each side.
const CLEARANCE: i32 = 2;

/// The corners of each path.
#[derive(Clone)]
pub struct SandSample(Vec<Vec<Point>>);

impl Generator for Cave {
    type Sample = SandSample;

    const OFFICIAL_SHAPE: &str = "Lines of rock, never single points, below the source and to both sides of it. In \
        part 1 some sand rests and then spills. No `x` is negative.";
    const TRAPS: &[&str] = &[
        "497,4 -> 503,4",
        // The same, backwards.
        "503,4 -> 497,4",
        // Lopsided, so that the order of left and right matters.
        "498,5 -> 505,5",
        // A cup, drawn each way round.
        "497,4 -> 497,7 -> 503,7 -> 503,5",
        "504,4 -> 504,7 -> 497,7 -> 497,5",
        // Sand spills onto a second shelf, and the deepest point is the last.
        "498,3 -> 502,3\n494,7 -> 499,7 -> 499,9",
        // Far deeper than it is wide.
        "498,40 -> 502,40",
        // A path that doubles back, and is given twice.
        "496,6 -> 496,3 -> 496,6 -> 504,6\n496,6 -> 496,3 -> 496,6 -> 504,6",
    ];

    fn sample_of(cave: Cave) -> SandSample {
        let paths = cave.segments.chunk_by(|first, second| first.to == second.from);
        let corners = |path: &[Segment]| {
            [path[0].from].into_iter().chain(path.iter().map(|it| it.to)).collect()
        };
        SandSample(paths.map(corners).collect())
    }

    fn random(rng: &mut Rng, scale: usize) -> SandSample {
        if scale == 100 {
            return SandSample(official::random(rng));
        }
        let depth = (rng.i32(6..=14) + scale as i32 * DEPTH / 100).min(DEPTH);
        let (spread, count) = (4 + depth / 6, rng.usize(1..=4) + scale / 2);
        let path = |_| {
            let mut corner = Point {
                x: SOURCE.x + rng.i32(-spread..=spread),
                y: rng.i32(depth / 10 + 3..=depth),
            };
            let mut is_across = rng.bool();
            let turn = |_| {
                let length = rng.i32(1..=7) * if rng.bool() { 1 } else { -1 };
                is_across = !is_across;
                let from = corner;
                match is_across {
                    true => corner.x += length,
                    false if (3..=depth).contains(&(corner.y + length)) => corner.y += length,
                    false => corner.y += if corner.y < depth { 1 } else { -1 },
                }
                from
            };
            let corners = 2 + (depth + spread) as usize % 4;
            (0..corners).map(turn).collect()
        };
        SandSample((0..count).map(path).collect())
    }

    fn write(sample: &SandSample, is_official_size: bool) -> Result<String, &'static str> {
        let mut paths = sample.0.clone();
        if is_official_size && paths.iter().flatten().all(|corner| corner.y < LEAST_DEPTH) {
            paths.push([-6, 6].map(|x| Point { x: SOURCE.x + x, y: DEPTH }).into());
        }
        let cave @ Cave { segments, .. } = &Cave::of(&paths);
        let is_line = |Segment { from, to }: &Segment| (from.x == to.x) != (from.y == to.y);
        if paths.iter().any(|path| path.len() < 2) || !segments.iter().all(is_line) {
            return Err("some of its rock is a single point");
        }
        let rock =
            segments.iter().map(|it| it.area()).reduce(Rect::union).ok_or("it has no rock")?;
        if rock.y < CLEARANCE
            || rock.x > SOURCE.x - CLEARANCE
            || rock.right() < SOURCE.x + CLEARANCE
        {
            return Err("its rock is not below the source and to both sides of it");
        }
        if rock.x < 0 || cave.floor() >= SOURCE.x {
            return Err("its rock or its sand reaches a negative x");
        }
        let pour = Pour::new(cave);
        let lost = pour.lost_path();
        if lost.is_empty() || pour.pile(&lost).1 == 0 {
            return Err("in part 1, its sand does not pile up and then spill");
        }
        let line = |path: &Vec<Point>| {
            let corners: Vec<String> =
                path.iter().map(|Point { x, y }| format!("{x},{y}")).collect();
            corners.join(" -> ") + "\n"
        };
        Ok(paths.iter().map(line).collect())
    }

    async fn shrink(shrinker: &mut Shrinker<SandSample>, _: u8) {
        shrinker.remove_runs(1, |paths| paths.0.len(), |paths, run| drop(paths.0.drain(run))).await;
        for path in 0..shrinker.best.0.len() {
            shrinker
                .remove_runs(
                    1,
                    |paths| paths.0[path].len(),
                    |paths, run| drop(paths.0[path].drain(run)),
                )
                .await;
        }
        // Closes up the cave: all that lies beyond a corner moves towards the source.
        for distance in [64, 16, 4, 1] {
            for index in 0..shrinker.best.0.iter().flatten().count() {
                for way in [Point { x: 0, y: 1 }, Point { x: 1, y: 0 }, Point { x: -1, y: 0 }] {
                    while shrinker.attempt(|paths| paths.close_up(index, way, distance)).await {}
                }
            }
        }
    }
}

impl SandSample {
    fn close_up(&mut self, corner: usize, way: Point, distance: i32) -> bool {
        let reach = |cell: &Point| (cell.x - SOURCE.x) * way.x + cell.y * way.y;
        let edge = self.0.iter().flatten().nth(corner).map_or(0, reach);
        for cell in self.0.iter_mut().flatten().filter(|cell| reach(cell) >= edge) {
            *cell = Point { x: cell.x - distance * way.x, y: cell.y - distance * way.y };
        }
        edge >= distance
    }
}
