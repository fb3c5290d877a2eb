// How much of a run is recorded, in any language. Python gets these as its module `limits`.

/** Turns of one loop, or calls of one function, that are recorded since a new line last ran. */
export const MOST_TURNS = 1_500;
export const MOST_EVENTS = 80_000;
export const MOST_CHANGES = 300_000;
/** Milliseconds. */
export const LONGEST_RECORDING = 4_000;
/** How many of the innermost calls have their variables read. */
export const CALLS_READ = 30;
/** Characters of a variable's value that are shown. */
export const LONGEST_VALUE = 160;

/** A value with more cells is not followed. */
export const MOST_CELLS = 12_000;
/** A larger grid leaves out its commonest token too. */
export const LARGE_GRID = 2_500;
export const SHORTEST_ROW = 4;
/** A shorter flat list is not read as a grid. */
export const SHORTEST_FLAT = 16;
export const MOST_FIELDS = 16;
/** How deep the fields of a value are searched for cells. */
export const DEEPEST = 2;
