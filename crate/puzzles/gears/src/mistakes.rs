use crate::rule::{Gears, Switch::*};
use gridyard_kit::Facing;

gridyard_kit::mistakes! { Gears, "ampersand";
    "row-end", part 1, [RowEndDropped],
    "A number at the end of a row is lost",
    "A number that is finished only when a sign that is no digit follows never ends there. Finish \
    it after the row too.";

    "rows-run-on", part 1, [RowsRunOn],
    "A number runs on into the next row",
    "Digits at the end of one row and the start of the next are two numbers. Start afresh in each row.";

    "first-column", part 1, [FirstColumnDropped],
    "A number in the first column is lost",
    "A slice that starts at -1 is empty. Clamp its start to 0.";

    "no-diagonals", part 1, [NoDiagonals],
    "Symbols at a number's corners are missed",
    "The rows above and below must be searched from one column before the number to one after it.";

    "window-off", part 1, [SideMissed(Facing::LEFT), SideMissed(Facing::RIGHT), LooksTooFar],
    "The search round a number is one column off",
    "Check whether your end is the last digit or the column after it. A range leaves out its own end.";

    "equal-numbers", part 2, [EqualNumbersOnce],
    "Equal numbers are taken for one",
    "The same number can stand in two places, even on one gear. Tell numbers apart by where they start.";

    "per-digit", part 1, [CountedPerDigit],
    "A number counts once for each digit that touches",
    "One symbol can touch three digits of one number. Count the number once.";

    "newline-is-symbol", part 1, [RowEndIsSymbol],
    "The end of a row is taken for a symbol",
    "A newline, a carriage return or `undefined` is neither a digit nor a dot. Strip the rows, and \
    check the bounds.";

    "symbol-missed", part 1, [b'#', b'$', b'%', b'&', b'+', b'-', b'/', b'=', b'@'].map(SymbolMissed),
    "One kind of symbol is not known",
    "Real inputs have symbols that the example lacks. Anything but a digit or a dot is one.";

    "lone-number", part 2, [LoneNumberIsGear],
    "A star with one number is taken for a gear",
    "A gear has exactly two numbers.";
}
