// Texts that must be refused, each near the limit of 32 MiB.

import { warehouse } from "../crate/puzzles/warehouse/bench.js";

const BYTES = (32 << 20) - 100;

/** @param {string} unit */
const filled = (unit) => unit.repeat(BYTES / Buffer.byteLength(unit));

/** @param {string} unit */
const inLines = (unit) => filled(`${unit.repeat(170 / unit.length)}\n`);

export const JUNK = {
  "one line of words": () => filled("a word "),
  "short lines": () => filled("a\n"),
  digits: () => inLines("1,"),
  quotes: () => inLines('"a"'),
  "HTML tags": () => inLines("<b>"),
  escapes: () => inLines("\\u0041"),
  "not ASCII": () => inLines("é😀"),
  "CRLF alone": () => filled("\r\n"),
  "moves with no map": () => inLines("^v"),
  "quoted rows with no robot": () => inLines("'#.#'"),
  "a million Sokoban levels": () => filled("#####\n#@$.#\n#####\n\n"),
  "the largest warehouse, with a fault at its end": () => `${warehouse(1, 2000, 9_999_000)}<x>\n`,
  "a list of moves, with a fault at its end": () => `#@.#\n\n[${filled("'<',  ")}x<]\n`,
  "rock, with a fault at its end": () => `${filled(" 498,4 -> 498,6\r\n")}498,4 -> x\n`,
};
