//! A random cave with the shape of a real one: a stack of combs, jars, trays and pyramids of
//! shelves, each under the sand that spills from those above.
//!
//! Measured on eight real inputs, in which a path is repeated once for each of its segments:
//!
//! | Figure          | Least  | Most   |
//! | --------------- | ------ | ------ |
//! | Highest rock    | 13     | 15     |
//! | Depth           | 159    | 181    |
//! | `x`             | 410    | 562    |
//! | Lines           | 123    | 178    |
//! | Different lines | 48     | 63     |
//! | Part 1          | 592    | 994    |
//! | Part 2          | 24,166 | 31,722 |
//!
//! Ours are as deep as the deepest, so that a grid too short for any of them is too short here.

use crate::cave::{Cave, SOURCE};
use crate::pour::Pour;
use gridyard_core::geometry::Point;
use gridyard_core::random::Rng;
use std::ops::RangeInclusive;

const TOP: i32 = 13;
const DEPTH: RangeInclusive<i32> = 177..=181;
const XS: RangeInclusive<i32> = 440..=562;
const LINES: RangeInclusive<usize> = 123..=178;
const PART_1: RangeInclusive<u64> = 592..=994;
const PART_2: RangeInclusive<u64> = 24_166..=31_722;

/// Paths whose highest rock is at `y` 0, and that catch sand falling at `x` 0.
type Shape = Vec<Vec<(i32, i32)>>;

pub(super) fn random(rng: &mut Rng) -> Vec<Vec<Point>> {
    loop {
        let paths = stack(rng);
        let cave = Cave::of(&paths);
        let repeated = |path: &Vec<Point>| vec![path.clone(); path.len() - 1];
        let (mut lines, pour) =
            (paths.iter().flat_map(repeated).collect::<Vec<_>>(), Pour::new(&cave));
        if DEPTH.contains(&cave.depth)
            && LINES.contains(&lines.len())
            && paths.iter().flatten().all(|corner| XS.contains(&corner.x))
            && PART_1.contains(&pour.grains(false))
            && PART_2.contains(&pour.grains(true))
        {
            rng.shuffle(&mut lines);
            return lines;
        }
    }
}

fn stack(rng: &mut Rng) -> Vec<Vec<Point>> {
    let (mut paths, mut stream, mut top) = (Vec::new(), SOURCE.x, TOP);
    while top < *DEPTH.start() + 3 {
        let shape = [comb, jar, tray, pyramid][usize::from(rng.u8(..4))](rng);
        let placed = |path: &Vec<(i32, i32)>| {
            path.iter().map(|(x, y)| Point { x: stream + x, y: top + y }).collect()
        };
        paths.extend(shape.iter().map(placed));
        let cave = Cave::of(&paths);
        let Some(&spill) = Pour::new(&cave).lost_path().last() else { break };
        (stream, top) = (spill, cave.depth + 3);
    }
    paths
}

/// Each tooth is drawn up and then down again.
fn comb(rng: &mut Rng) -> Shape {
    let teeth = rng.i32(3..=9);
    let left = -rng.i32(1..2 * teeth - 2);
    let tooth = |number| {
        let x = left + 2 * number;
        [(x, 10), (x, rng.i32(0..10)), (x, 10)]
    };
    vec![(0..teeth).flat_map(tooth).collect()]
}

fn jar(rng: &mut Rng) -> Shape {
    let (neck_left, neck_right) = (-rng.i32(1..=3), rng.i32(1..=3));
    let (left, right) = (neck_left - rng.i32(1..=8), neck_right + rng.i32(1..=6));
    let shoulder = rng.i32(2..=4);
    let bottom = shoulder + rng.i32(3..=8);
    let side = |neck, wall| [(neck, 0), (neck, shoulder), (wall, shoulder), (wall, bottom)];
    vec![
        side(neck_left, left)
            .into_iter()
            .chain(side(neck_right, right).into_iter().rev())
            .collect(),
    ]
}

/// With a rim at both ends, at the left, or at neither.
fn tray(rng: &mut Rng) -> Shape {
    let (left, right) = (-rng.i32(2..=10), rng.i32(2..=9));
    let corners = [(left, 0), (left, 1), (right, 1), (right, 0)];
    vec![corners[[0..4, 0..3, 1..3][usize::from(rng.u8(..3))].clone()].into()]
}

fn pyramid(rng: &mut Rng) -> Shape {
    let (width, drop) = (rng.i32(4..=6), rng.i32(2..=3));
    let (pitch, left) = (width + 2, -rng.i32(1..width));
    let row = |row: i32| {
        (0..=row).map(move |shelf| {
            let x = left - row * (pitch / 2) + shelf * pitch;
            vec![(x, row * drop), (x + width, row * drop)]
        })
    };
    (0..rng.i32(3..=5)).flat_map(row).collect()
}
