//! Sand, one grain at a time from the top.

use proptest::prelude::*;
use std::collections::HashSet;

pub(crate) type Cell = (i32, i32);

/// Paths that turn at right angles, some of them a lone point or right on the source.
pub(crate) fn caves(depth: i32) -> impl Strategy<Value = Vec<Vec<Cell>>> {
    let turns = prop::collection::vec((any::<bool>(), -depth / 2..=depth / 2), 0..4);
    let path = (500 - depth / 2..=500 + depth / 2, 0..=depth, turns).prop_map(|(x, y, turns)| {
        let mut path = vec![(x, y)];
        for (is_level, length) in turns {
            let (x, y) = path[path.len() - 1];
            path.push(if is_level { (x + length, y) } else { (x, (y + length / 2).max(0)) });
        }
        path
    });
    prop::collection::vec(path, 1..10)
}

pub(crate) fn text(paths: &[Vec<Cell>]) -> String {
    let line = |path: &Vec<Cell>| {
        path.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" -> ")
    };
    paths.iter().map(|path| line(path) + "\n").collect()
}

pub(crate) fn rock(paths: &[Vec<Cell>]) -> HashSet<Cell> {
    let mut rock = HashSet::new();
    for path in paths {
        for (index, &(x2, y2)) in path.iter().enumerate() {
            let (x1, y1) = path[index.saturating_sub(1)];
            rock.extend(
                (x1.min(x2)..=x1.max(x2))
                    .flat_map(|x| (y1.min(y2)..=y1.max(y2)).map(move |y| (x, y))),
            );
        }
    }
    rock
}

/// Where each grain rests, and the `x` in each row of the grain that is lost, if one is.
pub(crate) fn pour(paths: &[Vec<Cell>], has_floor: bool) -> (Vec<Cell>, Vec<i32>) {
    let mut taken = rock(paths);
    let lowest = taken.iter().map(|&(_, y)| y).max().unwrap();
    let mut grains = Vec::new();
    while !taken.contains(&(500, 0)) {
        let mut fall = vec![500];
        while fall.len() as i32 <= lowest + 1 {
            let (x, y) = (fall[fall.len() - 1], fall.len() as i32);
            let Some(next) = [x, x - 1, x + 1].into_iter().find(|&x| !taken.contains(&(x, y)))
            else {
                break;
            };
            fall.push(next);
        }
        let rest = (fall[fall.len() - 1], fall.len() as i32 - 1);
        if rest.1 > lowest && !has_floor {
            return (grains, fall);
        }
        taken.insert(rest);
        grains.push(rest);
    }
    (grains, Vec::new())
}
