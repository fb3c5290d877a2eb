export { building, elevator } from "../crate/puzzles/elevator/bench.js";
export { sand } from "../crate/puzzles/sand/bench.js";
export { warehouse } from "../crate/puzzles/warehouse/bench.js";
