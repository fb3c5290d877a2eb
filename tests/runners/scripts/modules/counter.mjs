import { readFile } from "fs/promises";
import { early } from "./main.mjs";
console.log("counter", early());
export const text = await readFile("input.txt", "utf8");
export let count = 0, pair = 1;
export const bump = () => count++;
export function swap() { [count, pair] = [pair + 1, count]; }
export default function () {}
