use crate::rule::{Crucible, Switch::*};
use gridyard_kit::Facing;

gridyard_kit::mistakes! { Crucible, "ultra-reverses";
    "no-run-length", part 1, [NoRunLength { has_heading: true }, NoRunLength { has_heading: false }, BlockTakenOnce],
    "The run or the heading is no part of the state",
    "The cheapest arrival at a block may have to turn, where a dearer one can go on. Keep losses, \
    and what is visited, by block, heading and the length of the run.";

    "stops-short", part 2, [StopsShort],
    "The ultra crucible stops before its fourth block",
    "It needs four blocks to stop, as it does to turn, even in the last corner.";

    "longest-run", part 1, [Runs([0, 1]), Runs([0, -1])],
    "The longest run is one off",
    "A run may have three blocks, or ten in part 2. The first step after a turn is one of them.";

    "shortest-run", part 2, [Runs([1, 0]), Runs([-1, 0]), Runs([1, 1]), Runs([-1, -1])],
    "The shortest run is one off",
    "The ultra crucible may turn once it has entered its fourth block in a line.";

    "one-first-way", part 2, [StartsOnly(Facing::RIGHT), StartsOnly(Facing::DOWN)],
    "The first run can go only one way",
    "A start that faces east cannot turn south before four blocks. Put both starts in the queue.";

    "first-run", part 2, [FirstRun([-1, -1]), FirstRun([1, 1]), FirstRun([0, -1])],
    "The first run is counted differently",
    "The block that the crucible starts on is no step. Start with a run of 0.";

    "start-counted", part 1, [StartCounted],
    "The first block's heat is counted",
    "Heat is lost on entering a block, and the crucible is in the first one already.";

    "reverses", part 1, [Reverses],
    "The crucible can reverse",
    "A step back and forth again starts a new run. Allow only straight on, left and right.";
}
