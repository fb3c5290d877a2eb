use crate::position::Switch::*;
use crate::rule::Burrow;
use gridyard_kit::{Kit, KnownMistake, mistake};

/// Each run is a whole search, so one input shows them all.
const TRAP: &str = "#############\n#...........#\n###A#D#A#B###\n  #C#D#B#C#\n  #########\n";

pub(crate) const TRAPS: &[&str] = &[TRAP];

pub(crate) const MISTAKES: &[KnownMistake<Kit<Burrow>>] = &[
    mistake! {
        id: "blocked-hall",
        title: "Amphipods pass through each other in the hall",
        detail: "Every cell on the way must be free, but for the one that it starts on. Check both directions, \
            and both ends of your range.",
        example: TRAP,
        part: 1,
        switches: [PassesGoingOut, PassesGoingHome, PassesFromHall],
    },
    mistake! {
        id: "enters-too-soon",
        title: "An amphipod enters its room while another kind is in it",
        detail: "The room must hold only its own kind, all the way down.",
        example: TRAP,
        part: 2,
        switches: [EntersWithStrangers],
    },
    mistake! {
        id: "stops-at-door",
        title: "An amphipod stops in front of a room",
        detail: "Only seven of the hall's eleven cells can be stopped on.",
        example: TRAP,
        part: 2,
        switches: [StopsAtDoors],
    },
    mistake! {
        id: "along-the-hall",
        title: "An amphipod moves twice in the hall",
        detail: "Once it has stopped there, its only move is into its own room.",
        example: TRAP,
        part: 2,
        switches: [MovesAlongHall],
    },
    mistake! {
        id: "short-hall",
        title: "The ends of the hall are never used",
        detail: "There are two cells beyond the first room, and two beyond the last.",
        example: TRAP,
        part: 1,
        switches: [ShortHall],
    },
    mistake! {
        id: "unfolded-wrongly",
        title: "Part 2's rows are in the wrong place",
        detail: "`DCBA` and then `DBAC` go between your two rows. If your rooms are stacks, they go in reversed.",
        example: TRAP,
        part: 2,
        switches: [Unfolds([1, 0], 1), Unfolds([0, 1], 2), Unfolds([0, 1], 0)],
    },
    KnownMistake::other_part(TRAP),
];
