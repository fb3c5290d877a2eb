//! The warehouse's mistakes: in pushing, in scoring, and in reading the moves.

use super::pushes::{Half, Push, play};
use super::stacks::{self, Slide};
use super::{Mistake, Trial};
use crate::geometry::{Point, Rect};
use crate::warehouse::board::{BOX, LEFT_HALF};
use crate::warehouse::{Board, Move, Warehouse};

#[derive(Clone, Copy)]
enum Fault {
    MovesTwice,
    PartOfTree,
    WallMissed,
    OneHalf,
    OneBox,
    /// The `x` and `y` that are scored, given the map and a load's first and last cell.
    Score(fn(Rect, Point, i32) -> Point),
    FirstLine,
    LastMove,
    Newline,
}

const SCORED: &str = "######\n#....#\n#....#\n#@.O.#\n######\n\n>>\n";

#[rustfmt::skip]
const MISTAKES: [(Fault, Mistake); 12] = [
    (Fault::MovesTwice, Mistake {
        id: "moves-twice",
        title: "A container reached by two paths moves twice",
        detail: "When two containers both push a third, it is found twice, and so moves two cells \
            or is erased. Collect the containers in a set before moving any.",
        example: "#######\n#.....#\n#..O..#\n#..OO@#\n#..O..#\n#.....#\n#######\n\n<vv<<^\n",
        part: 2,
    }),
    (Fault::PartOfTree, Mistake {
        id: "part-of-tree-moves",
        title: "Part of a blocked tree moves",
        detail: "One branch is moved before another turns out to be blocked. Check the whole tree \
            first, and move it only if all of it is free.",
        example: "######\n#.#..#\n#OO..#\n#.O@.#\n#....#\n######\n\n<v<^\n",
        part: 2,
    }),
    (Fault::WallMissed, Mistake {
        id: "wall-missed",
        title: "A wall is missed when the other half touches a box",
        detail: "Finding a box ahead of one half skips the test for a wall ahead of the other. \
            Test both halves for walls, whatever else is there.",
        example: "######\n#....#\n##O..#\n#.O@.#\n#....#\n######\n\n<v<^\n",
        part: 2,
    }),
    (Fault::OneHalf, Mistake {
        id: "one-half-followed",
        title: "Only one half of a container is followed",
        detail: "A push up or down looks ahead of only one half. Follow both `[` and `]`, for \
            every container that is reached.",
        example: "######\n#....#\n#.O..#\n#.O@.#\n#....#\n######\n\n<v<<^\n",
        part: 2,
    }),
    (Fault::OneBox, Mistake {
        id: "one-box-only",
        title: "Only one box is pushed",
        detail: "A box behind a box is treated as a wall. Keep looking ahead until there is floor \
            or a wall, and move them all.",
        example: "######\n#@OO.#\n######\n\n>\n",
        part: 1,
    }),
    (Fault::Score(|map, Point { x, y }, right| Point { x: x.min(map.right() - right), y }), Mistake {
        id: "nearest-side",
        title: "The score is taken from the nearer side",
        detail: "The distance across is measured to the left or right edge, whichever is nearer. \
            Always measure from the left edge of the map to the left of the box.",
        example: SCORED,
        part: 2,
    }),
    (Fault::Score(|map, Point { x, y }, right| {
        Point { x: x.min(map.right() - right), y: y.min(map.bottom() - y) }
    }), Mistake {
        id: "nearest-edges",
        title: "The score is taken from the nearest edge on both axes",
        detail: "Both distances are measured to whichever edge is nearer. Always measure from the \
            top and the left.",
        example: SCORED,
        part: 2,
    }),
    (Fault::Score(|_, cell, right| Point { x: right, ..cell }), Mistake {
        id: "right-half-scored",
        title: "The score is taken from the right half",
        detail: "Each container scores one too many. Use the position of `[`, not of `]`.",
        example: SCORED,
        part: 2,
    }),
    (Fault::Score(|_, Point { x, y }, _| Point { x: y, y: x }), Mistake {
        id: "axes-swapped",
        title: "The score has x and y swapped",
        detail: "The column is multiplied by 100. A box scores 100 times its row, plus its column.",
        example: SCORED,
        part: 1,
    }),
    (Fault::FirstLine, Mistake {
        id: "first-line-only",
        title: "Only the first line of moves is read",
        detail: "The moves run over several lines, and make one list. Join them all.",
        example: "#######\n#@O...#\n#######\n\n>\n>>\n",
        part: 1,
    }),
    (Fault::LastMove, Mistake {
        id: "last-move-dropped",
        title: "The last move is dropped",
        detail: "The loop ends one early, or a last character is cut off as if it were a newline. \
            Trim only whitespace.",
        example: "######\n#@O..#\n######\n\n>>\n",
        part: 1,
    }),
    (Fault::Newline, Mistake {
        id: "newline-moves",
        title: "A newline counts as a move",
        detail: "A newline falls into the last branch of the test for a direction, or repeats the \
            move before. Skip all but `<`, `^`, `>` and `v`.",
        example: "########\n#@O....#\n########\n\n>\n>\n",
        part: 1,
    }),
];

const HALVES: [Half; 4] = [Half::Left, Half::Right, Half::Touched, Half::Untouched];

/// `lines` has the number of moves on each line of the input.
pub(super) fn try_all(
    input: &Warehouse,
    lines: &[usize],
    part: u8,
    answer: u64,
) -> Vec<(Mistake, Trial)> {
    let (board, moves) = (&input.board_for(part), &input.moves[..]);
    let end = play(board, moves, Push::Right);
    let with_moves = |moves: &[Move]| play(board, moves, Push::Right).map(|end| end.score());
    let with_push = |push| play(board, moves, push).map(|end| end.score());
    let wide = |variants: usize| if board.is_wide() { variants } else { 0 };
    let trial = |fault| match fault {
        Fault::MovesTwice => Trial::of(wide(2), answer, &mut |variant| match variant {
            0 => stacks::score(board, moves, Slide::OncePerPath),
            _ => with_push(Push::TwiceErases),
        }),
        Fault::PartOfTree => Trial::of(wide(8), answer, &mut |variant| {
            with_push(Push::AsItGoes {
                first: HALVES[variant % 4],
                checks_walls_first: variant < 4,
            })
        }),
        Fault::WallMissed => Trial::of(wide(2), answer, &mut |variant| match variant {
            0 => stacks::score(board, moves, Slide::BoxHidesWall),
            _ => with_push(Push::BoxHidesWall),
        }),
        Fault::OneHalf => Trial::of(wide(4), answer, &mut |variant| match variant {
            3 => with_push(Push::OneColumn),
            _ => with_push(Push::LooksFrom(HALVES[variant])),
        }),
        Fault::OneBox => Trial::of(1, answer, &mut |_| with_push(Push::OneBox)),
        Fault::Score(place) => Trial::of(1, answer, &mut |_| Some(score(end.as_ref()?, place))),
        Fault::FirstLine => Trial::of(lines.len().min(1), answer, &mut |_| {
            with_moves(&moves[..lines[0].min(moves.len())])
        }),
        Fault::LastMove => {
            Trial::of(moves.len().min(1), answer, &mut |_| with_moves(&moves[..moves.len() - 1]))
        }
        Fault::Newline => Trial::of(10, answer, &mut |variant| {
            with_moves(&with_newlines(moves, lines, Move::ALL.get(variant % 5), variant < 5))
        }),
    };
    MISTAKES.iter().map(|&(fault, mistake)| (mistake, trial(fault))).collect()
}

fn score(board: &Board, place: fn(Rect, Point, i32) -> Point) -> u64 {
    let value = |(index, &tile): (usize, &u8)| {
        let cell = matches!(tile, BOX | LEFT_HALF).then(|| board.point(index))?;
        let Point { x, y } = place(board.bounds(), cell, cell.x + i32::from(tile == LEFT_HALF));
        Some((100 * y + x) as u64)
    };
    board.tiles.iter().enumerate().filter_map(value).sum()
}

/// The moves with `extra` after each line, or else that line's last move again.
fn with_newlines(
    mut moves: &[Move],
    lines: &[usize],
    extra: Option<&Move>,
    is_trimmed: bool,
) -> Vec<Move> {
    let mut all = Vec::with_capacity(moves.len() + lines.len());
    for &length in lines {
        let (line, rest) = moves.split_at(length.min(moves.len()));
        all.extend_from_slice(line);
        all.extend(extra.or(line.last()).filter(|_| !(is_trimmed && rest.is_empty())));
        moves = rest;
    }
    all.extend_from_slice(moves);
    all
}
