//! Levels to and from the pack format, and solutions as strips of pictures.

use crate::cells::{Cells, SIDE, cell, each, place};
use crate::level::{Level, Push};
use crate::score::runs;
use anyhow::{Context, Result, bail, ensure};

/// The levels of a pack, with their titles. Each must have a wall all round.
pub(crate) fn read_pack(text: &str) -> Result<Vec<(String, Level)>> {
    let (mut levels, mut title, mut rows) = (Vec::new(), "", Vec::new());
    for (number, line) in (1..).zip(text.lines()) {
        if line.starts_with('#') {
            rows.push(line);
        } else if let Some(rest) = line.strip_prefix("title:") {
            title = rest.trim();
        } else if let Some(targets) = line.strip_prefix("targets:") {
            let level = read_level(&std::mem::take(&mut rows), targets)
                .with_context(|| format!("in the level that ends on line {number}"))?;
            levels.push((std::mem::take(&mut title).into(), level));
        }
    }
    ensure!(!levels.is_empty(), "there is no map with a `targets:` line");
    Ok(levels)
}

fn read_level(rows: &[&str], targets: &str) -> Result<Level> {
    let inside = |x: u32, y: u32| {
        let fits = (1..=SIDE).contains(&x) && (1..=SIDE).contains(&y);
        ensure!(fits, "{x},{y} is outside the {SIDE} by {SIDE} cells that the walls may enclose");
        Ok(cell(x - 1, y - 1))
    };
    let mut level = Level::default();
    for (y, row) in (0..).zip(rows) {
        for (x, tile) in (0..).zip(row.chars()).filter(|&(_, tile)| tile != '#') {
            let here = inside(x, y)?;
            level.floor |= here;
            match tile {
                'O' => level.loads.boxes |= here,
                '[' => level.loads.containers |= here,
                '@' => level.bulldozer |= here,
                '.' | ']' => {}
                _ => bail!("`{tile}` is not a tile"),
            }
        }
    }
    ensure!(level.bulldozer.count_ones() == 1, "a map needs one bulldozer");
    for target in targets.split_whitespace() {
        let (x, y) = target.split_once(',').context("a target is written `x,y`")?;
        level.targets |= inside(x.parse()?, y.parse()?)?;
    }
    Ok(level)
}

/// The first column and row that hold floor, and the last.
pub(crate) fn extent(floor: Cells) -> [(u32, u32); 2] {
    each(floor).map(place).fold([(SIDE, SIDE), (0, 0)], |[(left, top), (right, bottom)], (x, y)| {
        [(left.min(x), top.min(y)), (right.max(x), bottom.max(y))]
    })
}

/// The map, cropped to one wall all round. Bare targets are drawn as `target`.
fn rows(level: &Level, target: char) -> Vec<String> {
    let Level { floor, loads, bulldozer, targets } = *level;
    let layers = [
        (bulldozer, '@'),
        (loads.boxes, 'O'),
        (loads.containers, '['),
        (loads.containers << 1, ']'),
        (targets, target),
        (floor, '.'),
    ];
    let tile = |here| layers.iter().find(|(cells, _)| cells & here != 0).map_or('#', |it| it.1);
    let [(left, top), (right, bottom)] = extent(floor);
    let inside = |y| (left..=right).map(|x| tile(cell(x, y))).collect::<String>();
    let border = "#".repeat((right - left + 3) as usize);
    let middle = (top..=bottom).map(|y| format!("#{}#", inside(y)));
    [border.clone()].into_iter().chain(middle).chain([border]).collect()
}

pub(crate) fn write_level(level: &Level) -> String {
    let [(left, top), _] = extent(level.floor);
    let places = each(level.targets).map(place);
    let targets: String =
        places.map(|(x, y)| format!(" {},{}", x - left + 1, y - top + 1)).collect();
    format!("{}\n\ntargets:{targets}\n", rows(level, '.').join("\n"))
}

/// The start, and the board after each run of pushes, side by side. `x` is a bare target.
pub(crate) fn write_solution(level: &Level, pushes: &[Push]) -> String {
    let mut pictures = vec![(String::new(), rows(level, 'x'))];
    for run in runs(pushes) {
        let Push { first, after, .. } = run[run.len() - 1];
        let arrows = run.iter().map(|push| push.direction.arrow()).collect();
        pictures.push((arrows, rows(&Level { bulldozer: first, loads: after, ..*level }, 'x')));
    }
    let (width, height) = (pictures[0].1[0].len() + 1, pictures[0].1.len());
    let mut text = String::new();
    for strip in pictures.chunks(120 / width) {
        for y in 0..=height {
            for (arrows, rows) in strip {
                text += &format!("{:width$}", if y == 0 { arrows } else { &rows[y - 1] });
            }
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
    }
    text
}
