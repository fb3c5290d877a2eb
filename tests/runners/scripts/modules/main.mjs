console.log("main", count, typeof this);
import * as fs from "node:fs";
import * as util from "util";
import process, { argv } from "node:process";
import { execSync } from "child_process";
import anonymous, { count, bump, pair, swap, text } from "./counter.mjs";
import * as all from "./barrel.mjs";
import common from "./common.cjs";
export function early() { return "hoisted"; }
const { isDeepStrictEqual } = util;
bump(); swap();
console.log(count, pair, anonymous.name, text.length, Object.keys(all).sort(), all.counter.count, common);
console.log(fs.default.readFileSync === fs.readFileSync, isDeepStrictEqual(0, -0), typeof execSync, argv === process.argv);
console.log((await import("./late.mjs")).default, import.meta.url.endsWith("/main.mjs"));
try { undeclared = 1; } catch (error) { console.log(error.name); }
