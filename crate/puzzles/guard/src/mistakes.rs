//! The guard's mistakes: in walking, in choosing obstacles, in counting and in spotting a loop.

use crate::route::Walking::*;
use crate::rule::Cells::*;
use crate::rule::{Guard, Switch};
use gridyard_kit::{Kit, KnownMistake, mistake};

const CROSSING: &str = ".#....\n....#.\n......\n...#..\n.^....\n......\n";

pub(crate) const TRAPS: &[&str] = &[
    // The last cell before the edge counts, and an obstacle there makes a loop.
    ".#....\n....#.\n......\n.^....\n...#..\n......\n",
    // The route crosses itself.
    ".#....\n....#.\n......\n...#..\n.^....\n......\n",
    // A corner takes two turns: on the route, and then only with an added obstacle.
    "..#...\n...#..\n......\n..^...\n......\n......\n",
    "...#..\n..#..#\n......\n......\n...^..\n......\n",
    // An obstacle on the start would make a loop.
    "......\n......\n.###..\n.....#\n.^....\n....#.\n",
    // One on the walked path would too, but only if it were put there late.
    "..##..\n.....#\n......\n#.^.#.\n......\n......\n",
    // The route passes twice through a cell where an obstacle makes a loop.
    "..#...\n.....#\n.#....\n......\n#.^..#\n....#.\n",
    // The guard turns twice in one cell, or meets one obstacle twice, and still leaves.
    ".#....\n....#.\n.^....\n......\n#.....\n......\n",
    "......\n......\n.#....\n......\n#.^..#\n....#.\n",
    // An obstacle lies opposite the way out, at the top and then at the left.
    "......\n......\n....^.\n......\n...#..\n....#.\n",
    ".#....\n...#..\n......\n.^...#\n..#...\n......\n",
    // The same where only an added obstacle leads to that edge, and a corner just before the edge.
    "##..\n...#\n.^..\n....\n",
    "..#.\n...#\n..^.\n....\n",
];

pub(crate) const MISTAKES: &[KnownMistake<Kit<Guard>>] = &[
    mistake! {
        id: "one-turn",
        title: "One turn where a corner needs two",
        detail: "After a turn the guard steps ahead without looking, and walks through the second \
            obstacle of a corner. Either turn or step, and look again before the next.",
        example: "..#...\n...#..\n......\n..^...\n......\n......\n",
        part: 1,
        switches: [
            Switch(TurnsBlindly, Walked),
            Switch(TurnsBlindly, Floor),
            Switch(TurnsBlindly, OfRightWalk),
        ],
    },
    mistake! {
        id: "obstacle-on-start",
        title: "An obstacle is put on the start",
        detail: "The guard's own cell is tried too, and makes a loop when the guard comes back to \
            it. Leave the start out of the cells to try.",
        example: "......\n......\n.###..\n.....#\n.^....\n....#.\n",
        part: 2,
        switches: [Switch(Right, StartTried)],
    },
    mistake! {
        id: "obstacle-on-walked-path",
        title: "An obstacle is put on the path already walked",
        detail: "Each obstacle is dropped in front of the guard in mid-walk, but it would have been \
            there from the start and stopped the guard sooner. Try a cell only on the first visit, \
            or walk from the start each time.",
        example: "..##..\n.....#\n......\n#.^.#.\n......\n......\n",
        part: 2,
        switches: [
            Switch(Right, DroppedLate { has_start: false, has_repeats: false }),
            Switch(Right, DroppedLate { has_start: true, has_repeats: false }),
            Switch(Right, DroppedLate { has_start: false, has_repeats: true }),
            Switch(Right, DroppedLate { has_start: true, has_repeats: true }),
        ],
    },
    mistake! {
        id: "counted-twice",
        title: "One cell is counted twice",
        detail: "A cell that the guard comes back to is counted again, as when positions are kept \
            in a list, or in a set together with the facing. Count a set of positions alone.",
        example: CROSSING,
        part: 1,
        switches: [
            Switch(Right, EachTime { has_turns: false, has_start: true }),
            Switch(Right, EachTime { has_turns: false, has_start: false }),
            Switch(Right, EachTime { has_turns: true, has_start: true }),
            Switch(Right, StartCountedAgain),
        ],
    },
    mistake! {
        id: "loop-by-position",
        title: "A loop is judged by position alone",
        detail: "Coming back to a cell, or to an obstacle, is taken for a loop. A route may cross \
            itself and still leave: it loops only when both the position and the facing repeat.",
        example: CROSSING,
        part: 2,
        switches: [
            Switch(LoopsAtSameCell, OfRightWalk), Switch(LoopsAtSameCell, All),
            Switch(LoopsAtAnyTurn, OfRightWalk), Switch(LoopsAtAnyTurn, All),
            Switch(LoopsAtTurnInSameCell, OfRightWalk), Switch(LoopsAtTurnInSameCell, All),
            Switch(LoopsAtSameObstacle, OfRightWalk), Switch(LoopsAtSameObstacle, All),
            Switch(LoopsAtAddedObstacle, OfRightWalk), Switch(LoopsAtAddedObstacle, All),
        ],
    },
    mistake! {
        id: "negative-index",
        title: "A negative index wraps round",
        detail: "Above the top row or left of the first column, index -1 reads the far side of the \
            map instead of failing. Test both coordinates against 0 before looking ahead.",
        example: "......\n......\n..^...\n......\n......\n..#...\n",
        part: 1,
        switches: [
            Switch(WrapsLook, Walked), Switch(WrapsWalk, Walked),
            Switch(WrapsLook, Wrapped), Switch(WrapsWalk, Wrapped),
            Switch(WrapsLook, Floor), Switch(WrapsWalk, Floor),
            Switch(WrapsLook, OfRightWalk), Switch(WrapsWalk, OfRightWalk),
            Switch(WrapsLook, All), Switch(WrapsWalk, All),
        ],
    },
    KnownMistake::other_part(CROSSING),
    KnownMistake::one_off(
        "The start and the last cell on the map both count as visited, and the cell beyond the \
        edge does not. No obstacle goes on the start.",
        CROSSING,
    ),
];
