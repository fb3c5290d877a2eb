// What the page and a sandboxed worker say to each other. The worker runs a stranger's code, so
// the page checks every reply against these schemas.

import * as v from "valibot";

export interface ProgramFile {
  /** Relative, with forward slashes. */
  path: string;
  text: string;
}

export interface Project {
  files: ProgramFile[];
  main: string;
}

/** The input as one string, as a list of lines, as a list of lists of characters, or its path. */
export type Argument = "text" | "lines" | "grid" | "path";

/** One way of handing a program its input. Every file that it reads gives the input in all of them. */
export interface Invocation {
  args: string[];
  /** Whether example files that came with the program hold the test input too. */
  replacesExamples: boolean;
  skipsAssertions: boolean;
  /**
   * Once the main file has run, calls one of its functions and prints the result. A parameter whose
   * name, in small letters and with no `_`, is in `given` gets that. The first other gets the input.
   */
  calls?: { name: string; with: Argument; given: Record<string, number | boolean> };
}

/**
 * For a search that is too long to record whole. From its first turn on, the program runs at nearly
 * full speed, and only some turns are recorded. The recording has `passes` too.
 */
export interface Focus {
  /** Its loop or its function, or -1 if that is not known yet. */
  site: number;
  /** Those to record, counting from 1. With none, the run goes on to its end. */
  turns: number[];
  /** Before each run of this statement, the values at `paths` go into `held`. It may be -1. */
  at: number;
  /** Each is a variable, and the keys that lead to a value within it. */
  paths: string[][];
  /** Milliseconds. */
  timeLimit: number;
}

/** Besides running: list the lines that ran, follow the variables, or show them for some events. */
export type Observation = {
  /** Of the usual events and time. */
  share?: number;
  focus?: Focus | undefined;
} & (
  | { kind: "lines" }
  /** It ends soon after printing `lastWords`. */
  | { kind: "variables"; lastWords?: string | undefined }
  | { kind: "views"; from: number; to: number }
);

export interface RunRequest {
  input: string;
  way: Invocation;
  /** Milliseconds, or `Infinity`. */
  timeLimit: number;
  /** A run may stop itself once it has printed this and gone quiet. */
  awaited?: string | undefined;
  observe?: Observation | undefined;
  /** It takes the place of the file with its path, for this run. */
  changed?: ProgramFile | undefined;
}

const Index = v.pipe(v.number(), v.integer(), v.minValue(-1));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const Place = v.object({ file: v.string(), line: Index, name: v.string() });
/** A line, and the function that it is in. */
export type Place = v.InferOutput<typeof Place>;

/**
 * - `step`: a statement begins.
 * - `yes`, `no`: a condition was tested.
 * - `open`, `close`: a turn of a loop, or a call of a function, begins or ends.
 * - `back`: a call has returned to this statement.
 * - `skip`: turns or calls from here on were too many to record.
 */
const EventKind = v.picklist(["step", "yes", "no", "open", "close", "back", "skip"]);
export type EventKind = v.InferOutput<typeof EventKind>;

/**
 * Its kind, its text and its parts. Those of a map or an object are each key and then its value, and
 * an object's text is its class. `other` is whatever is too large, too deep or no data.
 */
const Value = v.tuple([
  v.picklist(["nothing", "boolean", "number", "text", "list", "set", "map", "object", "other"]),
  v.string(),
  v.array(Count),
]);
export type Value = v.InferOutput<typeof Value>;

/**
 * - `kept`: the list of arguments of a call that is a whole statement, as one that queues is.
 * - `handed`: that of any other call, or what is returned or yielded.
 * - `product`: the result of a multiplication.
 */
const PassRole = v.picklist(["kept", "handed", "product"]);
export type PassRole = v.InferOutput<typeof PassRole>;

export const Recording = v.object({
  sites: v.array(Place),
  /** For each call: the call that made it, and the site that it was made from. */
  calls: v.array(v.tuple([Index, Index])),
  /** The kind, the site and the call. */
  events: v.array(v.tuple([EventKind, Index, Index])),
  /** As `function:name`. */
  variables: v.array(v.string()),
  /** Each distinct value once, after its parts. */
  values: v.array(Value),
  /** The event that was running, the variable, and its new value. */
  changes: v.array(v.tuple([Count, Count, Count])),
  /** A call, and the value that it returned. */
  returns: v.array(v.tuple([Count, Count])),
  /** An event, and a value that it had in no variable. */
  passes: v.array(v.tuple([Count, PassRole, Count])),
  /** For the first turn of a search to hold some values: its number, and then those. */
  held: v.array(v.array(Count)),
  /** An event, and the names and values in scope once it had run. */
  views: v.array(v.tuple([Index, v.array(v.tuple([v.string(), v.string()]))])),
  /** The last few writes that hold a digit, each with the event that was running. */
  prints: v.array(v.tuple([Count, v.string()])),
  /** The sites of the statements that leave a loop or a function. */
  exits: v.array(Count),
  /** The sites of the loops, whether or not they took a turn. */
  loops: v.array(Count),
  /** The sites of the statements that add to a number or a collection, whether or not they ran. */
  additions: v.array(Count),
  /** The sites of the statements that have arithmetic, a comparison or a call. */
  computations: v.array(Count),
  /** For each site, the variables and fields that it reads, as `guard.x`. What it adds to is first. */
  reads: v.array(v.array(v.string())),
  /**
   * The turns and calls that its last statement was in, recorded or not: the site of each, and how
   * many had begun there in the whole run.
   */
  lastTurns: v.array(v.tuple([Count, Count])),
  /** The sites that ran. */
  reached: v.array(Count),
  /** Whether a limit came before the answer. It then skims on, and may yet be cut short. */
  hasRunOut: v.boolean(),
  isCutShort: v.boolean(),
});
export type Recording = v.InferOutput<typeof Recording>;

export const Crash = v.object({
  /**
   * `module` and `feature` are things that the sandbox lacks, and `exhausted` is its stack or its
   * memory. None of those is the program's fault.
   */
  cause: v.picklist(["error", "syntax", "module", "feature", "exhausted"]),
  message: v.string(),
  /** The module or the feature. */
  name: v.string(),
  /** The innermost first. */
  stack: v.array(Place),
});
export type Crash = v.InferOutput<typeof Crash>;

const Printed = v.object({
  output: v.string(),
  errors: v.string(),
  /** Where it first took the test input from: a file's name, `standard input` or a package. */
  readFrom: v.optional(v.string()),
});
export type Printed = v.InferOutput<typeof Printed>;

export const RunResult = v.object({
  ...Printed.entries,
  /** `answered` is a run that was stopped because it had printed what was awaited. */
  ending: v.picklist(["finished", "crashed", "answered", "timedOut"]),
  crash: v.optional(Crash),
  recording: v.optional(Recording),
  /** The main file's own functions, if it ran to its end. In Python, public ones count as exported. */
  functions: v.optional(v.array(v.object({ name: v.string(), isExported: v.boolean() }))),
  /** Whether the worker is in no state for another run. */
  isSpent: v.optional(v.boolean()),
});
export type RunResult = v.InferOutput<typeof RunResult>;

export const Reply = v.union([
  v.object({ isReady: v.literal(true) }),
  v.object({ failure: v.string() }),
  v.object({ soFar: Printed }),
  v.object({ needsScript: v.string() }),
  /** Paths of the program's own files, whose text a run has just taken. */
  v.object({ loaded: v.array(v.string()) }),
  v.object({ result: RunResult }),
]);
export type Reply = v.InferOutput<typeof Reply>;
