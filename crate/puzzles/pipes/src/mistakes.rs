use crate::rule::{Pipes, Switch::*};
use gridyard_kit::Facing;

gridyard_kit::mistakes! { Pipes;
    "not-halved", part 1, [WholeLoop],
    "The whole loop is measured",
    "The furthest tile is half way round.";

    "half-one-off", part 1, [HalfOffBy(1), HalfOffBy(-1)],
    "The distance is one off",
    "S is 0 steps from itself, and is on the loop once. Check whether you count it twice, or not at all.";

    "shape-under-start", part 2,
    [StartOpens(Facing::UP, true), StartOpens(Facing::UP, false), StartOpens(Facing::DOWN, true), StartOpens(Facing::DOWN, false)],
    "The pipe under S has the wrong shape",
    "Its shape differs between inputs. Work it out from the two neighbours that join it, and put it \
    in before you count crossings.";

    "bends", part 2, [Crossings(b"|"), Crossings(b"|LJF7"), Crossings(b"|L7"), Crossings(b"|FJ"), Crossings(b"|LF"), Crossings(b"|J7")],
    "Bends are miscounted as crossings",
    "`L--7` crosses the loop and `L--J` only grazes it. Count just the tiles that open upwards: `|`, \
    `L` and `J`.";

    "junk-crosses", part 2, [JunkCrosses],
    "Pipes that are not on the loop count as crossings",
    "Only the loop encloses anything. Treat every other pipe as ground.";

    "junk-not-counted", part 2, [JunkNotCounted],
    "Only ground is counted as enclosed",
    "A loose pipe inside the loop is an enclosed tile too.";

    "no-squeezing", part 2, [NoSqueezing],
    "Tiles between two pipes are taken for enclosed",
    "The outside reaches in between pipes that lie side by side, where a fill of whole tiles cannot. \
    Count crossings, or fill a map of twice the size.";
}
