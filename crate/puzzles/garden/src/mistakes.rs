use crate::rule::{Garden, Switch};
use gridyard_kit::{Kit, KnownMistake, mistake};

const STRIPES: &str = "ABA\nABA\nABC\n";
const HOLE: &str = "AAA\nABA\nAAA\n";
const CHEQUERED: &str = "ABC\nBAC\nCCC\n";
const HOLES_THAT_MEET: &str = "AAAA\nABAA\nAACA\nAAAA\n";
const COMB: &str = "ABA\nAAA\nCDD\n";

pub(crate) const TRAPS: &[&str] = &[
    STRIPES,
    HOLE,
    CHEQUERED,
    HOLES_THAT_MEET,
    COMB,
    // A hole meets the outside at a corner.
    "AAAB\nACAB\nAADB\nBBBB\n",
    // A region winds back to the left and up, which one pass in reading order does not join.
    "BBBBA\nAAABA\nABBBA\nABCCA\nAAAAA\n",
    // A hole holds more of the plant round it.
    "AAAAA\nABBBA\nABABA\nABBBA\nAAAAA\n",
];

pub(crate) const MISTAKES: &[KnownMistake<Kit<Garden>>] = &[
    mistake! {
        id: "one-region-per-plant",
        title: "All plots of one plant are one region",
        detail: "A plant can grow in several regions, and each has its own price. Find regions by \
            a flood fill, and do not key them by their letter.",
        example: STRIPES,
        part: 1,
        switches: [Switch::OneRegionPerPlant],
    },
    mistake! {
        id: "corners-join",
        title: "Plots that meet at a corner are joined",
        detail: "Only plots that share a side are of one region. Fill in four directions, not eight.",
        example: CHEQUERED,
        part: 1,
        switches: [Switch::CornersJoin],
    },
    mistake! {
        id: "edge-unfenced",
        title: "Fence is missing along the edge of the map",
        detail: "A neighbour off the map is skipped, or index -1 reads the far side. It counts as \
            another plant, and needs a fence.",
        example: STRIPES,
        part: 1,
        switches: [Switch::EdgeUnfenced, Switch::NegativeIndexWraps],
    },
    mistake! {
        id: "holes-unfenced",
        title: "The fences round holes are missed",
        detail: "A walk round the outline never meets a region that lies inside. Start again from \
            any piece of fence that is left, or count corners instead.",
        example: HOLE,
        part: 2,
        switches: [Switch::HolesUnfenced],
    },
    mistake! {
        id: "sides-cross-corners",
        title: "A side runs on where two corners touch",
        detail: "Two pieces on one grid line are different sides if the region is above one and \
            below the other. Keep the way that each piece faces.",
        example: HOLES_THAT_MEET,
        part: 2,
        switches: [Switch::SidesCrossCorners],
    },
    mistake! {
        id: "sides-jump-gaps",
        title: "A side runs on across a gap",
        detail: "Pieces in one row or column are one side only while each touches the next.",
        example: COMB,
        part: 2,
        switches: [Switch::SidesJumpGaps],
    },
    mistake! {
        id: "sides-end-at-neighbours",
        title: "A side ends where the neighbouring plant changes",
        detail: "A straight side is one side, however many regions lie beyond it.",
        example: COMB,
        part: 2,
        switches: [Switch::SidesEndAtNeighbours],
    },
    KnownMistake::other_part(HOLE),
];
