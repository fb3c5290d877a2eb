use crate::rule::{Cube, Switch, Switch::*};
use gridyard_kit::{Kit, KnownMistake, mistake};

const SMALL: &str = include_str!("../examples/round-trip.txt");

/// A real net, whose path crosses every edge in both directions.
pub(crate) const TRAPS: &[&str] = &[include_str!("../trap.txt")];

pub(crate) const MISTAKES: &[KnownMistake<Kit<Cube>>] = &[
    mistake! {
        id: "edge-reversed",
        title: "One edge is joined the wrong way round",
        detail: "Where two edges run in opposite ways on the map, offset `i` arrives at `49 - i`. \
            Check each of your 14 cases: a step over the edge, a turn round and a step must lead back.",
        example: SMALL,
        part: 2,
        switches: reversed_edges(),
    },
    mistake! {
        id: "heading-after-edge",
        title: "The heading after an edge is wrong",
        detail: "After crossing, the walker faces away from the edge that it came in by. Check \
            each of your 14 cases, and that the new heading is kept.",
        example: SMALL,
        part: 2,
        switches: wrong_headings(),
    },
    mistake! {
        id: "turns-when-blocked",
        title: "The walker turns at an edge that a wall blocks",
        detail: "If the tile beyond the edge is a wall, neither the place nor the heading changes.",
        example: SMALL,
        part: 2,
        switches: [TurnsWhenBlocked],
    },
    mistake! {
        id: "wraps-into-wall",
        title: "No wall is looked for beyond an edge",
        detail: "The tile that a wrap leads to may be a wall, which stops the walker before the edge.",
        example: SMALL,
        part: 1,
        switches: [WrapsIntoWall],
    },
    mistake! {
        id: "end-of-path",
        title: "The end of the path is misread",
        detail: "It ends with a count that has no turn after it. Take that count, and no more turns.",
        example: SMALL,
        part: 1,
        switches: [LastCountDropped, ExtraTurn(b'L'), ExtraTurn(b'R')],
    },
    mistake! {
        id: "digits-apart",
        title: "Each digit is taken for a count",
        detail: "`12` is twelve steps, not one and then two.",
        example: SMALL,
        part: 1,
        switches: [DigitsApart],
    },
    mistake! {
        id: "password",
        title: "The password is put together wrongly",
        detail: "It is 1,000 times the row and 4 times the column, both from 1, plus 0 for right, 1 \
            for down, 2 for left or 3 for up.",
        example: SMALL,
        part: 1,
        switches: [FromZero, ColumnFirst, Headings([0, 1, 2, 3]), Headings([1, 0, 3, 2])],
    },
    KnownMistake::other_part(SMALL),
];

fn reversed_edges() -> [Switch; 14] {
    std::array::from_fn(|edge| EdgeReversed(edge as u8))
}

/// Each edge with each wrong heading, and then no new heading at all.
fn wrong_headings() -> [Switch; 43] {
    std::array::from_fn(
        |it| if it < 42 { HeadingWrong(it as u8 / 3, 1 + it % 3) } else { HeadingKept },
    )
}
