use crate::rule::{Carts, Switch::*};

gridyard_kit::mistakes! { Carts, "wreck-moves", "wrecks-stay", "columns-crash-first";
    "row-first", part 1, [RowFirst],
    "The answer is given as row and column",
    "It is `x,y`: the column first, and both from 0.";

    "not-resorted", part 2, [NeverResorted],
    "The carts are not sorted again in each tick",
    "They move in the reading order of where they are now, not of where they started.";

    "columns-first", part 2, [ColumnsFirst],
    "The carts are sorted by column",
    "Sort them by row, and then by column: by `(y, x)`.";

    "pass-through", part 1, [CrashesAfterTick],
    "Crashes are looked for only after a tick",
    "Two carts that meet head on have swapped places by then. Look after each cart's move.";

    "skips-next", part 2, [SkipsNext],
    "The cart after a crash loses its move",
    "Removing carts from a list while you go through it shifts the rest. Mark them, and remove \
    them after the tick.";

    "ends-mid-tick", part 2, [EndsMidTick],
    "The last cart is read off too soon",
    "It may not have moved yet when the last crash happens. Finish the tick.";

    "shared-turns", part 1, [SharedTurns],
    "All carts share one count of turns",
    "Each cart remembers its own: left, straight on, right.";
}
