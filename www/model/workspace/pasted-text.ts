// What a pasted text is.

import { __recognise } from "../../pkg/inputs.js";
import { attempt } from "../engine/problems.ts";

const CALL = /\w\(/;

/** A program with an example typed into it reads as an input too, but it calls something. */
export function isInputNotProgram(text: string): boolean {
  return !CALL.test(text) && !attempt(() => __recognise(text));
}
