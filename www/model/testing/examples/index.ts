// A faulty program in each language, to show what a test finds.

import type { Kind } from "../../../pkg/gridyard.js";
import type { Language } from "../../../runner/runner.ts";
import javascript from "./sand.js?raw";
import python from "./warehouse.py?raw";
import typescript from "./warehouse.ts?raw";

export interface Example {
  language: Language;
  puzzle: Kind;
  part: number;
  source: string;
}

export const EXAMPLES: Example[] = [
  { language: "python", puzzle: "warehouse", part: 2, source: python },
  { language: "javascript", puzzle: "sand", part: 1, source: javascript },
  { language: "typescript", puzzle: "warehouse", part: 1, source: typescript },
];
