//! The warehouse's mistakes: in pushing, in scoring, and in reading the moves.

mod pushes;
mod stacks;
mod switch;

use crate::board::Finding::{BoxHidesWall, LeftLooks, OneColumn, RightLooks, TouchedLooks};
use crate::board::Move;
use crate::warehouse::Warehouse;
use gridyard_debug::mistakes::{KnownMistake, Trial};
use gridyard_kit::mistake;
use pushes::{Half::*, Order, Stop::*, Write};
use stacks::Slide;
use switch::Switch::*;

const ORDERS: [(Order, bool); 6] = [
    (Order::AsQueueFinds, false),
    (Order::AsStackFinds, true),
    (Order::ByRow, false),
    (Order::ByRow, true),
    (Order::ByColumn, false),
    (Order::ByColumn, true),
];
const WRITES: [Write; 5] =
    [Write::Copy, Write::Remembered, Write::CopyWithRobot, Write::Swap, Write::SetOfPositions];
const SCORED: &str = "######\n#....#\n#....#\n#@.O.#\n######\n\n>>\n";

pub(super) const MISTAKES: &[KnownMistake<Warehouse>] = &[
    mistake! {
        id: "moves-twice",
        title: "A container reached by two paths moves twice",
        detail: "When two containers both push a third, it is found twice, and so moves two cells \
            or is erased. Collect the containers in a set before moving any.",
        example: "#######\n#.....#\n#..O..#\n#..OO@#\n#..O..#\n#.....#\n#######\n\n<vv<<^\n",
        part: 2,
        switches: [Stacks(Slide::OncePerPath), ErasesDoubled],
    },
    mistake! {
        id: "part-of-tree-moves",
        title: "Part of a blocked tree moves",
        detail: "One branch is moved before another turns out to be blocked. Check the whole tree \
            first, and move it only if all of it is free.",
        example: "######\n#.#..#\n#OO..#\n#.O@.#\n#....#\n######\n\n<v<^\n",
        part: 2,
        switches: [
            Recurses(Left, AtWalls), Recurses(Left, AtFirstBlocked), Recurses(Left, Never),
            Recurses(Right, AtWalls), Recurses(Right, AtFirstBlocked), Recurses(Right, Never),
            Recurses(Touched, AtWalls), Recurses(Touched, AtFirstBlocked), Recurses(Touched, Never),
            Recurses(Untouched, AtWalls), Recurses(Untouched, AtFirstBlocked),
            Recurses(Untouched, Never),
        ],
    },
    KnownMistake {
        id: "wrong-order",
        title: "Boxes are moved in the wrong order",
        detail: "A box is written over one that has not moved yet. Move the farthest first, or \
            clear all the old cells before writing any new one.",
        example: "######\n#.@..#\n#.O..#\n#.O..#\n#....#\n######\n\nv\n",
        part: 2,
        variants: 2 * ORDERS.len() * WRITES.len(),
        run: |input, &mut Trial { variant, part, .. }| {
            let (write, order) = (variant / 2 / ORDERS.len(), variant / 2 % ORDERS.len());
            input.answer_with(Reorders(ORDERS[order], WRITES[write], variant % 2 == 0), part)
        },
    },
    mistake! {
        id: "wall-missed",
        title: "A wall is missed when the other half touches a box",
        detail: "Finding a box ahead of one half skips the test for a wall ahead of the other. \
            Test both halves for walls, whatever else is there.",
        example: "######\n#....#\n##O..#\n#.O@.#\n#....#\n######\n\n<v<^\n",
        part: 2,
        switches: [Stacks(Slide::BoxHidesWall), Finds(BoxHidesWall)],
    },
    mistake! {
        id: "one-half-followed",
        title: "Only one half of a container is followed",
        detail: "A push up or down looks ahead of only one half. Follow both `[` and `]`, for \
            every container that is reached.",
        example: "######\n#....#\n#.O..#\n#.O@.#\n#....#\n######\n\n<v<<^\n",
        part: 2,
        switches: [Finds(LeftLooks), Finds(RightLooks), Finds(TouchedLooks), Finds(OneColumn)],
    },
    mistake! {
        id: "one-box-only",
        title: "Only one box is pushed",
        detail: "A box behind a box is treated as a wall. Keep looking ahead until there is floor \
            or a wall, and move them all.",
        example: "######\n#@OO.#\n######\n\n>\n",
        part: 1,
        switches: [OneBox],
    },
    mistake! {
        id: "directions-swapped",
        title: "Directions are swapped",
        detail: "Up and down, left and right, or x and y have changed places. `^` takes one from \
            the row, and `<` takes one from the column.",
        example: "#####\n#...#\n#.O.#\n#.@.#\n#####\n\n^\n",
        part: 1,
        switches: [
            Compass(b"v^<>"), Compass(b"^v><"), Compass(b"v^><"), Compass(b"<>^v"),
            Compass(b"><v^"), Compass(b"><^v"), Compass(b"<>v^"),
        ],
    },
    mistake! {
        id: "nearest-side",
        title: "The score is taken from the nearer side",
        detail: "The distance across is measured to the left or right edge, whichever is nearer. \
            Always measure from the left edge of the map to the left of the box.",
        example: SCORED,
        part: 2,
        switches: [NearestSide],
    },
    mistake! {
        id: "nearest-edges",
        title: "The score is taken from the nearest edge on both axes",
        detail: "Both distances are measured to whichever edge is nearer. Always measure from the \
            top and the left.",
        example: SCORED,
        part: 2,
        switches: [NearestEdges],
    },
    mistake! {
        id: "right-half-scored",
        title: "The score is taken from the right half",
        detail: "Each container scores one too many. Use the position of `[`, not of `]`.",
        example: SCORED,
        part: 2,
        switches: [RightHalf],
    },
    mistake! {
        id: "both-halves-scored",
        title: "Both halves of a container are scored",
        detail: "Each container is counted twice. Add up only the cells that hold `[`.",
        example: SCORED,
        part: 2,
        switches: [BothHalves],
    },
    mistake! {
        id: "scored-from-one",
        title: "Rows or columns are scored from 1",
        detail: "The top row and the left column, which are wall, both count as 0.",
        example: SCORED,
        part: 1,
        switches: [FromOne, RowsFromOne, BoxColumnsFromOne],
    },
    mistake! {
        id: "axes-swapped",
        title: "The score has x and y swapped",
        detail: "The column is multiplied by 100. A box scores 100 times its row, plus its column.",
        example: SCORED,
        part: 1,
        switches: [AxesSwapped],
    },
    mistake! {
        id: "first-line-only",
        title: "Only the first line of moves is read",
        detail: "The moves run over several lines, and make one list. Join them all.",
        example: "#######\n#@O...#\n#######\n\n>\n>>\n",
        part: 1,
        switches: [FirstLineOnly],
    },
    mistake! {
        id: "last-move-dropped",
        title: "The last move is dropped",
        detail: "The loop ends one early, or a last character is cut off as if it were a newline. \
            Trim only whitespace.",
        example: "######\n#@O..#\n######\n\n>>\n",
        part: 1,
        switches: [LastMoveDropped],
    },
    KnownMistake {
        id: "newline-moves",
        title: "A newline counts as a move",
        detail: "A newline falls into the last branch of the test for a direction, or repeats the \
            move before. Skip all but `<`, `^`, `>` and `v`.",
        example: "########\n#@O....#\n########\n\n>\n>\n",
        part: 1,
        variants: 10,
        run: |input, &mut Trial { variant, part, .. }| {
            input.answer_with(Newline(Move::ALL.get(variant % 5).copied(), variant < 5), part)
        },
    },
    mistake! {
        id: "part-1-carried-over",
        title: "Part 2 goes on from part 1",
        detail: "Part 2 widens the map that part 1 left behind, or adds to part 1's sum. Read the \
            map again, and start the sum at 0.",
        example: "#######\n#@O...#\n#######\n\n>>\n",
        part: 2,
        switches: [AddsPart1, WidensLastMap],
    },
    KnownMistake::other_part(SCORED),
    KnownMistake::one_off(
        "The sum starts at 1, or one box ends a column from its place. Compare your last board.",
        SCORED,
    ),
];
