use crate::rule::{Rope, Switch};
use gridyard_kit::{Kit, KnownMistake, mistake};

const CORNER: &str = "R 3\nU 3\n";
const LONG_CORNER: &str = "R 9\nU 9\nL 7\n";
const STEP_ASIDE: &str = "R 1\nU 2\nR 8\n";
const TWO_DIGITS: &str = "R 12\nU 2\n";

pub(crate) const TRAPS: &[&str] = &[
    // The tail comes back over the start, as in most real inputs. A program that leaves the start
    // out is right here, and so is not taken for one that only knows its own input.
    "R 11\nL 21\n",
    CORNER,
    // A long rope is pulled diagonally, with each way round a corner.
    LONG_CORNER,
    STEP_ASIDE,
    "D 9\nL 9\nU 9\nR 9\nU 8\nL 9\n",
    TWO_DIGITS,
    // The tail goes another way if the head makes each move all at once.
    "R 2\nU 5\nL 10\n",
    // The tail never comes back to the start, and then the head runs over it.
    "L 11\nD 15\nU 4\n",
    "U 2\nD 4\nR 1\nL 2\nU 1\n",
    // As text, the cells 1,11 and 11,1 are both `111`.
    "R 1\nU 21\nR 19\nD 20\nL 19\nD 22\nR 19\nU 20\nL 19\n",
];

pub(crate) const MISTAKES: &[KnownMistake<Kit<Rope>>] = &[
    mistake! {
        id: "takes-old-place",
        title: "A knot takes the old place of the one before",
        detail: "That is right for two knots, since the head never moves diagonally. A later knot \
            must instead step once on each axis on which it is away from the one before it.",
        example: LONG_CORNER,
        part: 2,
        switches: [Switch::TakesOldPlace],
    },
    mistake! {
        id: "diagonal-pull",
        title: "A knot two away on both axes lines up behind",
        detail: "In a long rope a knot can be two away both across and down. The next must then \
            move diagonally, and not into its row or column.",
        example: STEP_ASIDE,
        part: 2,
        switches: [Switch::LinesUp { prefers_row: true }, Switch::LinesUp { prefers_row: false }],
    },
    mistake! {
        id: "corners-do-not-touch",
        title: "Knots that meet at a corner are pulled together",
        detail: "Two knots touch while they are at most one apart on each axis. Test the larger of \
            the two distances, and not their sum.",
        example: "R 1\nU 1\n",
        part: 1,
        switches: [Switch::CornersDoNotTouch],
    },
    mistake! {
        id: "whole-moves",
        title: "A move is made all at once",
        detail: "The head jumps before any knot follows, or the tail's cell is noted only when the \
            move is over. Move the head one cell, pull every knot, note the tail, and repeat.",
        example: LONG_CORNER,
        part: 2,
        switches: [Switch::HeadRunsAhead, Switch::NotedPerMove],
    },
    mistake! {
        id: "one-digit",
        title: "Only one digit of a count is read",
        detail: "The example's counts have one digit, but a real input's have two. Split the line \
            at its space.",
        example: TWO_DIGITS,
        part: 1,
        switches: [Switch::FirstDigitOnly, Switch::LastDigitOnly],
    },
    mistake! {
        id: "start-not-counted",
        title: "The start is not counted",
        detail: "The tail's cell is noted only when it moves, so the cell where it starts is missed.",
        example: CORNER,
        part: 1,
        switches: [Switch::StartNotCounted],
    },
    mistake! {
        id: "wrong-length",
        title: "The rope has 9 or 11 knots",
        detail: "The ten knots include the head and the tail.",
        example: LONG_CORNER,
        part: 2,
        switches: [Switch::Knots(9), Switch::Knots(11)],
    },
    KnownMistake::other_part(CORNER),
    KnownMistake::one_off("The start counts as visited, and so does the tail's last cell.", CORNER),
];
