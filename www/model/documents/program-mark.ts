// Apart from the rest of a program's code, which the first load does without.

/** A link ends where its own lengths say, so a second can follow it. Dots survive chat and mail. */
export const PROGRAM_MARK = ".program.";
