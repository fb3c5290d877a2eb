//! Warehouses of the official shape: narrow and walled, with a robot, a box and moves. They are
//! square too, unless the user's own was not.
//!
//! Six real inputs have 162 to 201 inner walls and 579 to 614 boxes, or 8% and 26% of the inside,
//! and each move is as likely as any other.

mod cuts;
mod padding;
mod sample;

use crate::board::{BOX, FLOOR, Move, ROBOT, WALL};
use crate::outside::rim;
use crate::warehouse::Warehouse;
use gridyard_core::puzzle::Puzzle;
use gridyard_debug::check::{Generator, Shrinker};
use gridyard_kit::{Map, Point, Rng};
use sample::{MOVES_PER_LINE, SIDE, WarehouseSample, board_of, inside_of};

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
        // A column, pushed down.
        "#######\n#..@..#\n#..O..#\n#..O..#\n#.....#\n#.....#\n#######\n\nv\n",
    ];

    fn sample_of(warehouse: Warehouse) -> WarehouseSample {
        let board = &warehouse.board;
        let is_open = rim(&board.tiles).any(|cell| board.tiles[cell] != WALL);
        let flaw = match board.is_wide() || !warehouse.targets.is_empty() {
            true => Some("it has containers or targets"),
            false => is_open.then_some("its map has no wall all round"),
        };
        let lines = warehouse.lines_of_moves();
        let moves = lines.flat_map(|line| line.iter().map(|step| step.byte()).chain([b'\n']));
        WarehouseSample { inside: inside_of(board, 1), moves: moves.collect(), flaw }
    }

    fn random(rng: &mut Rng, scale: usize) -> WarehouseSample {
        let side = (rng.usize(7..=10) + scale * (SIDE - 7) / 100).min(SIDE);
        let (walls, boxes) = if side == SIDE { (8, 26) } else { (rng.u8(2..=10), rng.u8(20..=40)) };
        let robot = Point { x: (side as i32 - 1) / 2, y: (side as i32 - 1) / 2 };
        let tile = |cell| match rng.u8(0..100) {
            _ if cell == robot => ROBOT,
            roll if roll < walls => WALL,
            roll if roll < walls + boxes => BOX,
            _ => FLOOR,
        };
        let inside = inside_of(&board_of(&Map::from_fn(side, side, tile)), 1);
        let (count, mut moves) = (8 * side * side, Vec::new());
        for number in 1..=count {
            moves.push(Move::ALL[rng.usize(..4)].byte());
            moves.extend(number.is_multiple_of(MOVES_PER_LINE.min(count / 4)).then_some(b'\n'));
        }
        WarehouseSample { inside, moves, flaw: None }
    }

    fn write(sample: &WarehouseSample, is_official_size: bool) -> Result<String, &'static str> {
        sample.flaw.map_or(Ok(()), Err)?;
        if !sample.inside.tiles.contains(&BOX) || sample.steps().next().is_none() {
            return Err("it has no box or no moves");
        }
        let (board, moves) = match is_official_size {
            true => sample.enlarged()?,
            false => (sample.board(1), sample.moves.clone()),
        };
        let lines = moves.split(|&sign| sign == b'\n').filter(|line| !line.is_empty());
        Ok(lines
            .fold(board.to_text() + "\n", |text, it| text + &String::from_utf8_lossy(it) + "\n"))
    }

    async fn shrink(shrinker: &mut Shrinker<WarehouseSample>, part: u8) {
        if shrinker.best.flaw.is_none() {
            cuts::round(shrinker, part, Self::TILES).await;
        }
    }
}
