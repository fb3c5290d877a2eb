use crate::rule::{Maze, Switch::*};
use gridyard_kit::Facing;

gridyard_kit::mistakes! { Maze, "two-ways-in", "dearer-route";
    "first-turn", part 1, [FirstTurnFree, Starts(Facing::UP), Starts(Facing::DOWN), Starts(Facing::LEFT)],
    "The reindeer does not start facing east",
    "It starts facing east, so a first step to the north costs a turn too. Check the order of your \
    directions, and of `x` and `y` in them.";

    "no-heading", part 1, [TileTakenOnce, TileOfferedOnce],
    "Only the cheapest arrival at a tile is kept",
    "The cheapest arrival at a tile may face the wrong way, and lose to a dearer one after the next \
    turn. Keep scores, and what is visited, by tile and heading. Mark a state as visited when it \
    leaves the queue, or else a turn that was queued first hides a cheaper step.";

    "turn-includes-step", part 1, [TurnIncludesStep],
    "The step after a turn is free",
    "A turn costs 1,000 and leaves the reindeer where it is. A turn with a step costs 1,001.";

    "one-way-to-arrive", part 1, [Arrives(Facing::UP), Arrives(Facing::RIGHT)],
    "The end is reached from one side only",
    "The reindeer may arrive facing any way. Take the least score over all four.";

    "ties-dropped", part 2, [OnePath, OneArrival],
    "Paths that tie are dropped",
    "A way to a state that only equals the best one is a best path too, also at the end. Prune on \
    `>`, not on `>=`, and keep every predecessor.";

    "dearer-arrivals", part 2, [EveryArrival],
    "Paths that reach the end at a higher score are counted",
    "The best way to arrive facing north need not be as good as the best facing east. Walk back \
    only from the arrivals that have the least score.";

    "tile-per-heading", part 2, [CountsStates],
    "A tile is counted once for each heading",
    "Best paths can enter one tile from two sides. Drop the heading before you count.";

    "ends-left-out", part 2, [EndsLeftOut(1), EndsLeftOut(2)],
    "The start or the end is not counted",
    "Both `S` and `E` are tiles of every best path.";
}
