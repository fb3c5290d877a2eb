//! The warehouse's mistakes: in pushing, in scoring, and in reading the moves.

mod pushes;
mod stacks;

use crate::board::{BOX, Board, LEFT_HALF, Move};
use crate::warehouse::Warehouse;
use gridyard_core::geometry::{Point, Rect};
use gridyard_debug::mistakes::{FaultyAnswer, KnownMistake, Miss, Trial};
use pushes::{Half, Push, play};
use stacks::Slide;

const HALVES: [Half; 4] = [Half::Left, Half::Right, Half::Touched, Half::Untouched];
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
        variants: 8,
        run: |input, trial| {
            let (first, checks_walls_first) = (HALVES[trial.variant % 4], trial.variant < 4);
            with_wide_push(input, trial, Push::AsItGoes { first, checks_walls_first })
        },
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
            Ok(play(&input.board_for(trial.part), &input.moves, Push::OneBox)?.score())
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
];

/// The first board, for a mistake that takes containers.
fn wide_board(input: &Warehouse, trial: &Trial) -> Result<Board, Miss> {
    Some(input.board_for(trial.part)).filter(Board::is_wide).ok_or(Miss::NoAnswer)
}

fn with_wide_push(input: &Warehouse, trial: &Trial, push: Push) -> FaultyAnswer {
    Ok(play(&wide_board(input, trial)?, &input.moves, push)?.score())
}

fn with_moves(input: &Warehouse, trial: &Trial, moves: &[Move]) -> FaultyAnswer {
    Ok(play(&input.board_for(trial.part), moves, Push::Correct)?.score())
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
    Ok(tiles.iter().enumerate().filter_map(value).sum())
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
