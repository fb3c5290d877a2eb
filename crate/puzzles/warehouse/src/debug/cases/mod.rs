//! Warehouses of the official shape: narrow and walled, with a robot, a box and moves. They are
//! square too, unless the user's own was not.
//!
//! Six real inputs have 162 to 201 inner walls and 579 to 614 boxes, or 8% and 26% of the inside,
//! and each move is as likely as any other.

mod cuts;
mod padding;
mod sample;

use crate::board::Move;
use crate::board::{BOX, FLOOR, LEFT_HALF, ROBOT, WALL};
use crate::warehouse::Warehouse;
use fastrand::Rng;
use gridyard_debug::check::{Generator, Shrinker};
use sample::{MOVES_PER_LINE, SIDE, WarehouseSample};

impl Generator for Warehouse {
    type Sample = WarehouseSample;

    const OFFICIAL_SHAPE: &str = "Square, narrow and walled, with one robot, at least one box and at least one \
        move.";
    const TRAPS: &[&str] = &[
        // A row of boxes, pushed until it is blocked.
        "#######\n#.....#\n#@OO..#\n#.....#\n#...O.#\n#.....#\n#######\n\n>>>>>>\n",
        // Every move counts, on both lines.
        "#######\n#.....#\n#..O..#\n#.O@O.#\n#..O..#\n#.....#\n#######\n\n^v<\n>>><v\n",
        // A column, pushed by either half.
        "#######\n#.....#\n#.O.O.#\n#.O.O.#\n#.@...#\n#.....#\n#######\n\n^^v>>>>>^^\n",
        // A container that overhangs another.
        "#######\n#.....#\n#.....#\n#.OO..#\n#..O@.#\n#.....#\n#######\n\n<v<^^\n",
        // One of two branches is blocked: the right one, then the left.
        "#######\n#.....#\n#..#..#\n#.OO..#\n#..O@.#\n#.....#\n#######\n\n<v<^^\n",
        "#######\n#.....#\n#.#...#\n#.OO..#\n#..O@.#\n#.....#\n#######\n\n<v<^^\n",
        // A wall ahead of one half, and a container ahead of the other.
        "#######\n#.....#\n#.....#\n#.#O..#\n#..O@.#\n#.....#\n#######\n\n<v<^^\n",
        "#######\n#.....#\n#..O@.#\n#.O#..#\n#.....#\n#.....#\n#######\n\n<^<vv\n",
        // A diamond, whose top is reached by two paths.
        "#######\n#.....#\n#..O..#\n#..OO@#\n#..O..#\n#.....#\n#######\n\n<vv<<^\n",
    ];

    fn sample_of(warehouse: Warehouse) -> WarehouseSample {
        let rows = warehouse.board.to_text().lines().map(|row| row.as_bytes().into()).collect();
        let lines = warehouse.lines_of_moves();
        let moves = lines.flat_map(|line| line.iter().map(|step| step.byte()).chain([b'\n']));
        WarehouseSample { rows, moves: moves.collect(), is_level: !warehouse.targets.is_empty() }
    }

    fn random(rng: &mut Rng, scale: usize) -> WarehouseSample {
        let side = (rng.usize(7..=10) + scale * (SIDE - 7) / 100).min(SIDE);
        let (walls, boxes) = if side == SIDE { (8, 26) } else { (rng.u8(2..=10), rng.u8(20..=40)) };
        let mut tile = |x, y| match rng.u8(0..100) {
            _ if [x, y].iter().any(|&it| it == 0 || it == side - 1) => WALL,
            _ if [x, y] == [(side - 1) / 2; 2] => ROBOT,
            roll if roll < walls => WALL,
            roll if roll < walls + boxes => BOX,
            _ => FLOOR,
        };
        let rows = (0..side).map(|y| (0..side).map(|x| tile(x, y)).collect()).collect();
        let (count, mut moves) = (8 * side * side, Vec::new());
        for number in 1..=count {
            moves.push(Move::ALL[rng.usize(..4)].byte());
            moves.extend(number.is_multiple_of(MOVES_PER_LINE.min(count / 4)).then_some(b'\n'));
        }
        WarehouseSample { rows, moves, is_level: false }
    }

    fn write(sample: &WarehouseSample, is_official_size: bool) -> Result<String, &'static str> {
        let (rows, has) = (&sample.rows, |tile| sample.rows.iter().any(|row| row.contains(&tile)));
        let is_wall = |row: &Vec<u8>| row.iter().all(|&tile| tile == WALL);
        let is_walled = rows.iter().all(|row| row[0] == WALL && row[row.len() - 1] == WALL);
        if has(LEFT_HALF) || sample.is_level {
            return Err("it has containers or targets");
        } else if !is_walled || !is_wall(&rows[0]) || !is_wall(&rows[rows.len() - 1]) {
            return Err("its map has no wall all round");
        } else if !has(BOX) || !has(ROBOT) || sample.steps().next().is_none() {
            return Err("it has no box or no moves");
        }
        let sample = if is_official_size { &sample.enlarged()? } else { sample };
        let lines = sample.moves.split(|&sign| sign == b'\n').filter(|line| !line.is_empty());
        let all = sample.rows.iter().map(|row| &row[..]).chain([&[][..]]).chain(lines);
        Ok(all.map(|line| String::from_utf8_lossy(line) + "\n").collect())
    }

    async fn shrink(shrinker: &mut Shrinker<WarehouseSample>, part: u8) {
        cuts::round(shrinker, part).await;
    }
}
