import { readFileSync } from "node:fs";

export const read = (name: string) =>
  readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");

export const FULL_A = read("cases/clean/warehouse-full-1.txt");
export const FULL_B = read("cases/clean/warehouse-full-2.txt");
export const CAVE = read("cases/clean/sand-two-paths.txt");
export const ROOM = "#######\n#.....#\n#.@O..#\n#.....#\n#######\n";
/** Its answers are 11 and 35. */
export const BUILDING = "F4\nF3\nF2 boronG boronM\nF1 E goldG goldM\n";
export const FIRST_RIDE = "up gold generator, gold microchip\n";
export const LEVEL_1_SOLUTION = ">>>^>vv";

/** With a character that no map may hold. */
export const damaged = (map: string) => map.replace(".", ".?");
