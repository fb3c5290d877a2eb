// Why a program cannot be tested, with the page's own controls as the cures.

import type { CheckResponse, Hindrance } from "../../pkg/gridyard.js";
import type { Crash } from "../../runner/protocol.ts";
import type { Language } from "../../runner/runner.ts";
import { written } from "../../text/words.ts";
import { TIME_LIMITS } from "./check.ts";
import { LANGUAGE_NAMES } from "./language.ts";
import type { ProgramFunction } from "./ways.ts";

export const LIMIT = `${TIME_LIMITS.usual / 1000} s`;
const READ_A_FILE = "Have it read its input from any file, or from standard input.";
const COMMAND_LINE = "The command line runs it as a terminal does.";

interface Circumstances {
  crash: Crash | undefined;
  /** The function that was called. */
  called: string | undefined;
  functions: ProgramFunction[];
  language: Language;
  part: number;
  /** Whether the answer is a text such as `7,3`. */
  isText: boolean;
}

interface Words {
  summary: string;
  advice: string;
  cure?: "substitute" | "point";
}

/** As code, on one line. */
export const quoted = (message: string) =>
  `\`${message.replaceAll("`", "'").replace(/\s+/g, " ").slice(0, 300)}\``;

export function describeHindrance(hindrance: Hindrance, circumstances: Circumstances): Words {
  const { crash, called, functions, language, part, isText } = circumstances;
  const [noun, example] = isText ? ["pair", "7,3"] : ["number", "123"];
  const label = `print a line such as \`Part ${part}: ${example}\``;
  switch (hindrance.kind) {
    case "sameAnswer": {
      const prints = `prints ${written(hindrance.detail.value)} whatever the input is`;
      return hindrance.detail.hasReadInput
        ? {
            summary: `it reads its input, but ${prints}.`,
            advice: `Check that it solves what it reads, and not an example; and ${label}.`,
            cure: "substitute",
          }
        : {
            summary: `it reads no input, and ${prints}, so its input seems to be typed into the code.`,
            advice: READ_A_FILE,
            cure: "substitute",
          };
    }
    case "callFails":
      return {
        summary: `calling ${quoted(called ?? "")} fails, whether it gets the input's text, lines, rows or path: ${quoted(crash?.message ?? hindrance.detail)}`,
        advice: "If it takes one of those, mend the marked line. If not, add a line that calls it.",
      };
    case "neverReads": {
      const response = hindrance.detail;
      const advice =
        response.kind === "crash"
          ? "If it needs arguments, type them into Arguments."
          : response.kind === "noAnswer" && functions.length > 0
            ? `Choose the function to call, or have it read any file and ${label}.`
            : READ_A_FILE;
      return {
        summary: `it reads no input, and ${outcome(response, crash)}`,
        advice,
        cure: "substitute",
      };
    }
    case "unclear": {
      const { likeliest, rival } = hindrance.detail;
      const inSameLine = rival?.value === likeliest.value ? "in another place" : "there";
      const other = rival?.line === likeliest.line ? inSameLine : `in ${quoted(rival?.line ?? "")}`;
      const summary = rival
        ? `its answer could be the ${likeliest.value} in ${quoted(likeliest.line)}, or the ${rival.value} ${other}.`
        : `the ${noun} in ${quoted(likeliest.line)} is never right, and may not be its answer.`;
      return { summary, advice: `Click the line that is its answer, or ${label}.`, cure: "point" };
    }
    case "noAnswer":
      return {
        summary: isText
          ? "it reads its input, but prints no pair of numbers."
          : "it reads its input, but prints no total. A coordinate or a time is none.",
        advice: `Have it ${label}.`,
      };
    case "otherPart":
      return {
        summary: `it answers part ${3 - part}, and the board shows part ${part}.`,
        advice: `Press Part ${3 - part}, and run the test again; or type what chooses part ${part} into Arguments.`,
      };
    case "onlyOwnInput":
      return {
        summary: `it is right on your input, and on no other that was tried. On another, ${outcome(hindrance.detail, crash)}`,
        advice:
          "Take out what is typed in from your input: an asserted answer, a size, a position or a name.",
      };
    case "unsupported":
      return crash
        ? describeGap(crash, language)
        : { summary: quoted(hindrance.detail), advice: COMMAND_LINE };
    case "needsArgument":
      return { summary: "it needs an argument.", advice: "Type its arguments into Arguments." };
    case "asksQuestion":
      return {
        summary: "it waits for a typed reply.",
        advice: "Put the reply in place of the question, on the marked line.",
      };
    case "missingFile":
      return {
        summary: `it cannot find a file: ${quoted(crash?.message ?? hindrance.detail)}`,
        advice: DROP,
      };
    case "missingModule":
      return {
        summary: `an import fails: ${quoted(crash?.message ?? hindrance.detail)}`,
        advice: DROP,
      };
    case "failedAssertion":
      return {
        summary: `an assertion stops it on every input: ${quoted(crash?.message ?? hindrance.detail)}`,
        advice:
          "If it asserts the answer to an example, drop the example's file here. If to your input, take that out.",
      };
  }
}

const DROP = "Drop that file here.";

/** What the sandbox lacks. */
function describeGap({ cause, name, message }: Crash, language: Language): Words {
  if (cause === "syntax")
    return {
      summary: `it is not valid ${LANGUAGE_NAMES[language]}: ${quoted(message)}`,
      advice: "Mend the marked line, and run the test again.",
    };
  if (cause === "exhausted")
    return {
      summary: `it needs more stack or memory than a browser gives: ${quoted(message)}`,
      advice: COMMAND_LINE,
    };
  if (cause === "feature")
    return {
      summary: `it needs ${quoted(name)}, which a browser does not have.`,
      advice: "Take that out, or use the command line.",
    };
  const top = name.split(".")[0];
  const advice =
    language !== "python"
      ? "Drop that file here, or the folder that holds both. A package works if it is one script."
      : top === "numpy"
        ? "This copy of Gridyard was built without NumPy. Use the command line."
        : `If it is yours, drop that file here, or the folder that holds both. If it is a package, drop its wheel: \`pip download ${top}\` fetches it.`;
  const isAbsent = /^(ModuleNotFound|Error: Cannot find)/.test(message);
  const summary = isAbsent
    ? `it needs the module ${quoted(name)}.`
    : `an import fails: ${quoted(message)}`;
  return { summary, advice };
}

function outcome(response: CheckResponse, crash: Crash | undefined): string {
  switch (response.kind) {
    case "answer":
      return `it prints ${written(response.detail.value)}.`;
    case "noAnswer":
      return "it prints no answer.";
    case "hang":
      return `it is still running after ${LIMIT}.`;
    default:
      return `it ends with ${quoted(crash?.message ?? response.detail)}`;
  }
}
