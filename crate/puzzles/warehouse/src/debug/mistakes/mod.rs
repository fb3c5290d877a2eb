//! The warehouse's mistakes: in pushing, in scoring, and in reading the moves.

mod orders;
mod pushes;
mod stacks;

use crate::board::{BOX, Board, LEFT_HALF, Move};
use crate::warehouse::Warehouse;
use gridyard_core::geometry::{Point, Rect};
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss, Trial, right_number};
use pushes::{Half, Push, play};
use stacks::Slide;

const HALVES: [Half; 4] = [Half::Left, Half::Right, Half::Touched, Half::Untouched];
/// What `^`, `v`, `<` and `>` become under each mirroring and turn of the compass.
const SWAPS: [&[u8; 4]; 7] = [b"v^<>", b"^v><", b"v^><", b"<>^v", b"><v^", b"><^v", b"<>v^"];
const SCORED: &str = "######\n#....#\n#....#\n#@.O.#\n######\n\n>>\n";

pub(super) const MISTAKES: &[KnownMistake<Warehouse>] = &[
    KnownMistake {
        id: "moves-twice",
        title: "A container reached by two paths moves twice",
        detail: "When two containers both push a third, it is found twice, and so moves two cells \
            or is erased. Collect the containers in a set before moving any.",
        example: "#######\n#.....#\n#..O..#\n#..OO@#\n#..O..#\n#.....#\n#######\n\n<vv<<^\n",
        part: 2,
        variants: 2,
        run: |input, trial| match trial.variant {
            0 => stacks::score(&wide_board(input, trial)?, &input.moves, Slide::OncePerPath),
            _ => with_wide_push(input, trial, Push::TwiceErases),
        },
    },
    KnownMistake {
        id: "part-of-tree-moves",
        title: "Part of a blocked tree moves",
        detail: "One branch is moved before another turns out to be blocked. Check the whole tree \
            first, and move it only if all of it is free.",
        example: "######\n#.#..#\n#OO..#\n#.O@.#\n#....#\n######\n\n<v<^\n",
        part: 2,
        variants: 12,
        run: |input, trial| {
            if trial.variant >= 8 {
                return with_wide_push(input, trial, Push::Eager(HALVES[trial.variant % 4]));
            }
            let (first, checks_walls_first) = (HALVES[trial.variant % 4], trial.variant < 4);
            with_wide_push(input, trial, Push::AsItGoes { first, checks_walls_first })
        },
    },
    KnownMistake {
        id: "wrong-order",
        title: "Boxes are moved in the wrong order",
        detail: "A box is written over one that has not moved yet. Move the farthest first, or \
            clear all the old cells before writing any new one.",
        example: "######\n#.@..#\n#.O..#\n#.O..#\n#....#\n######\n\nv\n",
        part: 2,
        variants: orders::VARIANTS,
        run: |input, trial| orders::score(input.board_for(trial.part), &input.moves, trial.variant),
    },
    KnownMistake {
        id: "wall-missed",
        title: "A wall is missed when the other half touches a box",
        detail: "Finding a box ahead of one half skips the test for a wall ahead of the other. \
            Test both halves for walls, whatever else is there.",
        example: "######\n#....#\n##O..#\n#.O@.#\n#....#\n######\n\n<v<^\n",
        part: 2,
        variants: 2,
        run: |input, trial| match trial.variant {
            0 => stacks::score(&wide_board(input, trial)?, &input.moves, Slide::BoxHidesWall),
            _ => with_wide_push(input, trial, Push::BoxHidesWall),
        },
    },
    KnownMistake {
        id: "one-half-followed",
        title: "Only one half of a container is followed",
        detail: "A push up or down looks ahead of only one half. Follow both `[` and `]`, for \
            every container that is reached.",
        example: "######\n#....#\n#.O..#\n#.O@.#\n#....#\n######\n\n<v<<^\n",
        part: 2,
        variants: 4,
        run: |input, trial| match trial.variant {
            3 => with_wide_push(input, trial, Push::OneColumn),
            half => with_wide_push(input, trial, Push::LooksFrom(HALVES[half])),
        },
    },
    KnownMistake {
        id: "one-box-only",
        title: "Only one box is pushed",
        detail: "A box behind a box is treated as a wall. Keep looking ahead until there is floor \
            or a wall, and move them all.",
        example: "######\n#@OO.#\n######\n\n>\n",
        part: 1,
        variants: 1,
        run: |input, trial| {
            Ok(play(&input.board_for(trial.part), &input.moves, Push::OneBox)?.score().into())
        },
    },
    KnownMistake {
        id: "directions-swapped",
        title: "Directions are swapped",
        detail: "Up and down, left and right, or x and y have changed places. `^` takes one from \
            the row, and `<` takes one from the column.",
        example: "#####\n#...#\n#.O.#\n#.@.#\n#####\n\n^\n",
        part: 1,
        variants: SWAPS.len(),
        run: |input, trial| {
            let swapped = |step: &Move| {
                let place = b"^v<>".iter().position(|&sign| sign == step.byte())?;
                Move::from_byte(SWAPS[trial.variant][place])
            };
            with_moves(input, trial, &input.moves.iter().filter_map(swapped).collect::<Vec<_>>())
        },
    },
    KnownMistake {
        id: "nearest-side",
        title: "The score is taken from the nearer side",
        detail: "The distance across is measured to the left or right edge, whichever is nearer. \
            Always measure from the left edge of the map to the left of the box.",
        example: SCORED,
        part: 2,
        variants: 1,
        run: |input, trial| {
            scored_at(input, trial, |map, Point { x, y }, right| Point {
                x: x.min(map.right() - right),
                y,
            })
        },
    },
    KnownMistake {
        id: "nearest-edges",
        title: "The score is taken from the nearest edge on both axes",
        detail: "Both distances are measured to whichever edge is nearer. Always measure from the \
            top and the left.",
        example: SCORED,
        part: 2,
        variants: 1,
        run: |input, trial| {
            scored_at(input, trial, |map, Point { x, y }, right| Point {
                x: x.min(map.right() - right),
                y: y.min(map.bottom() - y),
            })
        },
    },
    KnownMistake {
        id: "right-half-scored",
        title: "The score is taken from the right half",
        detail: "Each container scores one too many. Use the position of `[`, not of `]`.",
        example: SCORED,
        part: 2,
        variants: 1,
        run: |input, trial| scored_at(input, trial, |_, cell, right| Point { x: right, ..cell }),
    },
    KnownMistake {
        id: "both-halves-scored",
        title: "Both halves of a container are scored",
        detail: "Each container is counted twice. Add up only the cells that hold `[`.",
        example: SCORED,
        part: 2,
        variants: 1,
        run: |input, trial| {
            wide_board(input, trial)?;
            scored_at(input, trial, |_, Point { x, y }, right| Point { x: x + right, y: 2 * y })
        },
    },
    KnownMistake {
        id: "scored-from-one",
        title: "Rows or columns are scored from 1",
        detail: "The top row and the left column, which are wall, both count as 0.",
        example: SCORED,
        part: 1,
        variants: 3,
        run: |input, trial| match trial.variant {
            0 => scored_at(input, trial, |_, Point { x, y }, _| Point { x: x + 1, y: y + 1 }),
            1 => scored_at(input, trial, |_, Point { x, y }, _| Point { x, y: y + 1 }),
            // In part 2 this is the score of the right halves.
            _ => trial.only_in_part(1).and_then(|()| {
                scored_at(input, trial, |_, Point { x, y }, _| Point { x: x + 1, y })
            }),
        },
    },
    KnownMistake {
        id: "axes-swapped",
        title: "The score has x and y swapped",
        detail: "The column is multiplied by 100. A box scores 100 times its row, plus its column.",
        example: SCORED,
        part: 1,
        variants: 1,
        run: |input, trial| scored_at(input, trial, |_, Point { x, y }, _| Point { x: y, y: x }),
    },
    KnownMistake {
        id: "first-line-only",
        title: "Only the first line of moves is read",
        detail: "The moves run over several lines, and make one list. Join them all.",
        example: "#######\n#@O...#\n#######\n\n>\n>>\n",
        part: 1,
        variants: 1,
        run: |input, trial| {
            with_moves(input, trial, input.lines_of_moves().next().ok_or(Miss::NoAnswer)?)
        },
    },
    KnownMistake {
        id: "last-move-dropped",
        title: "The last move is dropped",
        detail: "The loop ends one early, or a last character is cut off as if it were a newline. \
            Trim only whitespace.",
        example: "######\n#@O..#\n######\n\n>>\n",
        part: 1,
        variants: 1,
        run: |input, trial| {
            with_moves(input, trial, input.moves.split_last().ok_or(Miss::NoAnswer)?.1)
        },
    },
    KnownMistake {
        id: "newline-moves",
        title: "A newline counts as a move",
        detail: "A newline falls into the last branch of the test for a direction, or repeats the \
            move before. Skip all but `<`, `^`, `>` and `v`.",
        example: "########\n#@O....#\n########\n\n>\n>\n",
        part: 1,
        variants: 10,
        run: |input, trial| {
            let moves = with_newlines(input, Move::ALL.get(trial.variant % 5), trial.variant < 5);
            with_moves(input, trial, &moves)
        },
    },
    KnownMistake {
        id: "part-1-carried-over",
        title: "Part 2 goes on from part 1",
        detail: "Part 2 widens the map that part 1 left behind, or adds to part 1's sum. Read the \
            map again, and start the sum at 0.",
        example: "#######\n#@O...#\n#######\n\n>>\n",
        part: 2,
        variants: 2,
        run: |input, trial| {
            trial.only_in_part(2)?;
            let first = right_number(input, 1, trial)?;
            if trial.variant == 0 {
                return Ok((first + right_number(input, 2, trial)?).into());
            }
            let left_behind = play(&input.board, &input.moves, Push::Correct)?;
            Ok(play(&left_behind.widened(), &input.moves, Push::Correct)?.score().into())
        },
    },
    KnownMistake::other_part(SCORED),
    KnownMistake::one_off(
        "The sum starts at 1, or one box ends a column from its place. Compare your last board.",
        SCORED,
    ),
];

/// The first board, for a mistake that takes containers.
fn wide_board(input: &Warehouse, trial: &Trial) -> Result<Board, Miss> {
    Some(input.board_for(trial.part)).filter(Board::is_wide).ok_or(Miss::NoAnswer)
}

fn with_wide_push(input: &Warehouse, trial: &Trial, push: Push) -> FaultyAnswer {
    Ok(play(&wide_board(input, trial)?, &input.moves, push)?.score().into())
}

fn with_moves(input: &Warehouse, trial: &Trial, moves: &[Move]) -> FaultyAnswer {
    Ok(play(&input.board_for(trial.part), moves, Push::Correct)?.score().into())
}

/// `place` gives the cell that is scored, from the map, a load's first cell and its last `x`.
fn scored_at(
    input: &Warehouse,
    trial: &Trial,
    place: fn(Rect, Point, i32) -> Point,
) -> FaultyAnswer {
    let tiles = play(&input.board_for(trial.part), &input.moves, Push::Correct)?.tiles;
    let value = |(index, &tile): (usize, &u8)| {
        let cell = matches!(tile, BOX | LEFT_HALF).then(|| tiles.point(index))?;
        let Point { x, y } = place(tiles.bounds(), cell, cell.x + i32::from(tile == LEFT_HALF));
        Some((100 * y + x) as u64)
    };
    Ok(tiles.iter().enumerate().filter_map(value).sum::<u64>().into())
}

/// The moves with `extra` after each line, or else that line's last move again.
fn with_newlines(input: &Warehouse, extra: Option<&Move>, is_trimmed: bool) -> Vec<Move> {
    let lines = input.lines_of_moves();
    let mut moves: Vec<Move> =
        lines.flat_map(|line| line.iter().chain(extra.or(line.last()))).copied().collect();
    if is_trimmed {
        moves.pop();
    }
    moves
}
