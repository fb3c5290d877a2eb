use crate::rule::{Switch::*, Water};

gridyard_kit::mistakes! { Water;
    "above-the-clay", part 1, [CountsFrom(0), CountsFrom(1)],
    "Tiles above the highest clay are counted",
    "Count from the least `y` of the clay, not from the spring. Take your bounds before you add the \
    spring to the grid.";

    "edge-columns", part 1, [ClipsColumns],
    "Water beside the outermost clay is lost",
    "It runs down outside the first and the last wall. Only `y` is limited: keep one more column on \
    each side.";

    "last-row", part 1, [LastRowDropped],
    "The lowest row is not counted",
    "The greatest `y` of the clay is the last row that counts.";

    "range-end", part 1, [RangeEndDropped],
    "Each vein is one tile short",
    "`2..7` includes the 7.";

    "stream-is-wall", part 2, [StreamIsWall],
    "Flowing water is taken for a wall",
    "A row settles only with clay at both ends. Where it meets another stream, it spreads on through it.";

    "stream-is-floor", part 1, [StreamIsFloor],
    "A second stream spreads on top of the first",
    "Only clay and settled water hold water up. A stream that lands on flowing water just joins it.";

    "nested-basins", part 1, [OwnStreamRises],
    "A second stream into one basin does not rise with it",
    "When a row settles, every stream that falls onto it must spread again, one row higher. That \
    matters where something stands in the basin.";

    "rim-settles", part 2, [RimSettles],
    "Water that overflows is counted as settled",
    "A row that is open at either end drains away.";
}
