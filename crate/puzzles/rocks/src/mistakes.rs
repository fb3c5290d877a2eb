use crate::rule::Rocks;
use crate::switch::Switch::*;

gridyard_kit::mistakes! { Rocks;
    "newline-is-jet", part 1, [NewlineIsJet(b'<'), NewlineIsJet(b'>'), NewlineIsJet(b' ')],
    "The newline is taken for a jet",
    "The file ends in one, and the example in your code may not. Strip the line.";

    "corner-turned", part 1, [CornerIs(0x001c_1010), CornerIs(0x0004_041c)],
    "The third rock is upside down, or mirrored",
    "Its long sides are at the bottom and on the right. Check which way your `y` runs.";

    "gap", part 1, [Gap(2), Gap(4)],
    "Rocks appear one row too high or too low",
    "There are three empty rows between the tower and a new rock, so it meets four jets before it can land.";

    "solid-columns", part 1, [ColumnsAreSolid],
    "Only the height of each column is kept",
    "A jet can blow a rock in under an overhang. Keep the cells.";

    "few-rows-kept", part 1, [5, 8, 10, 15, 20, 25, 30, 40].map(KeepsRows),
    "Too few rows of the tower are kept",
    "In real inputs a rock can fall over 40 rows below the top. Drop rows only below what no rock can pass.";

    "height-of-last-rock", part 1, [HeightOfLastRock],
    "The last rock is taken for the top of the tower",
    "A rock can come to rest below the top. Keep the greater of the two heights.";

    "one-rock-off", part 1, [MoreRocks(1), MoreRocks(-1)],
    "One rock too many or too few is dropped",
    "Check whether your count is of the rocks that have landed, or the number of the one that is falling.";

    "weak-key", part 2, [WeakKey],
    "A rock and a jet alone are taken to show a cycle",
    "The first time round, the rocks fall on a flat floor. Put the top of the tower in your key too.";

    "rest-dropped", part 2, [RestDropped],
    "The rocks after the last whole cycle are left out",
    "The cycles do not divide the rocks evenly. Drop the remainder too.";
}
