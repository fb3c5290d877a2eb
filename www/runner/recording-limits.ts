// How much of a run is recorded, in any language. Python gets these as its module `limits`.

/** Turns of one loop, or calls of one function, that are recorded since a new line last ran. */
export const MOST_TURNS = 1_500;
/** Turns in a row of a loop within a loop, so that one endless walk leaves room for the next. */
export const MOST_INNER_TURNS = 200;
/** A statement is recorded this many times even in turns that are not, since it may be the count. */
export const RARE_RUNS = 100;
export const MOST_EVENTS = 80_000;
/** Of all the values together. */
export const MOST_PARTS = 1_000_000;
/** The same since a new line last ran, so that building a large map leaves room for its steps. */
export const MOST_PARTS_IN_A_ROW = 400_000;
/** Milliseconds. */
export const LONGEST_RECORDING = 4_000;
/**
 * A recording that reaches one of those three limits gets this share more, in which to reach the
 * answer. Loops and functions then have only a few turns recorded.
 */
export const SKIMMING_SHARE = 0.25;
export const FEW_TURNS = 2;
/** Events and milliseconds that are recorded after the answer. The rest is the other part's. */
export const EVENTS_AFTER_ANSWER = 500;
export const TIME_AFTER_ANSWER = 100;
export const MOST_PRINTS = 200;
/** Characters of a variable's value that are shown, and of a write that are kept. */
export const LONGEST_VALUE = 160;

/** A value with more members or characters is not reported. */
export const MOST_MEMBERS = 24_000;
/** The same with a focus, so that the queue and the seen positions of a search are not read. */
export const MOST_MEMBERS_IN_SEARCH = 112;
/** A longer list that is mostly its first item leaves that item out. */
export const LONG_LIST = 400;
export const MOST_FIELDS = 32;
/** How many values may lie one within another. */
export const DEEPEST = 6;
