// The debugging tools: compare a trace, and explain a wrong answer. A result is shown only beside
// the input and the question that it answers.

import { computed, signal } from "@preact/signals";
import type { Comparison, Difference, Explanation, Mistake, Point } from "../../pkg/gridyard.js";
import { newId } from "../documents/records.ts";
import { startOf } from "../engine/puzzles.ts";
import type { Ending } from "../jobs/jobs.ts";
import type { OpenPart } from "../play/board.ts";
import type { PlayerModel } from "../play/player-model.ts";
import { watch } from "../play/watch.ts";
import type { Workspace } from "./workspace.ts";

export type DebugTool = "compare" | "explain" | "check";
export type Outcome<T> = Ending<T> | { running: true };

const TRACE = "trace";
/** Milliseconds. */
const TYPING_PAUSE = 250;

export class Debugging {
  private player: PlayerModel;
  private chosenTool = signal<DebugTool | undefined>(undefined);
  private chosenPart = signal<number | undefined>(undefined);
  private typingTimer: ReturnType<typeof setTimeout> | undefined;
  /** Typing goes into a trace of its own, so it overwrites neither a paste nor another tab's. */
  private typedName: string | undefined;

  readonly tools = computed(() => {
    const capabilities = this.player.session.openPart.value?.info.capabilities;
    // A program stays in its editor while its input is mended.
    if (!capabilities) return this.chosenTool.value === "check" ? (["check"] as DebugTool[]) : [];
    return (["compare", "explain", "check"] as const).filter((tool) => capabilities[tool]);
  });
  readonly tool = computed(
    () => this.tools.value.find((it) => it === this.chosenTool.value) ?? this.tools.value[0],
  );
  /** All that were typed or pasted are saved with the document. The latest is in the box. */
  private traces = computed(() => this.workspace.document.value.attachmentsOf(TRACE));
  readonly trace = computed(() => this.traces.value[0]?.text ?? "");
  readonly earlierTraces = computed(() => this.traces.value.slice(1).filter(({ text }) => text));
  /** A trace too large for the text box, which is read in its place and is not saved. */
  readonly traceFile = signal<Blob | undefined>(undefined);
  readonly comparison = signal<Outcome<Comparison> | undefined>(undefined);
  readonly guess = signal("");
  /** The part on the board, until the user chooses or asks. */
  readonly part = computed(
    () => this.chosenPart.value ?? this.player.session.openPart.value?.info.part ?? 1,
  );
  readonly explanation = signal<Outcome<Explanation> | undefined>(undefined);
  /** The text that was explained, and then the examples that were opened from its explanation. */
  private explained = signal<string[]>([]);
  readonly isOnExample = computed(
    () => this.explained.value.indexOf(this.player.session.openPart.value?.text ?? "") > 0,
  );
  private revealed = signal<Outcome<Explanation> | undefined>(undefined);
  /** A mistake such as "one off" leads from the user's number to the answer, with no number shown. */
  readonly withholdsMistakes = computed(
    () => this.player.spoilers.areHidden.value && this.revealed.value !== this.explanation.value,
  );

  constructor(private workspace: Workspace) {
    this.player = workspace.player;
    watch(workspace.document, () => {
      this.forgetResults();
      this.traceFile.value = this.typedName = undefined;
      if (this.explanation.value) return;
      this.chosenPart.value = undefined;
      this.guess.value = "";
    });
    watch(
      computed(() => this.player.session.openPart.value?.text),
      () => this.forgetResults(),
    );
  }

  pick(tool: DebugTool): void {
    this.chosenTool.value = tool;
  }

  /** For a panel that is being opened. A level has no trace or answer, but a test has its examples. */
  pickLikeliest(): void {
    const [latest] = this.workspace.document.value.attachmentsOf("");
    const isLevel = this.player.session.openPart.value?.level !== undefined;
    const wasTesting = !this.chosenTool.value && latest && !latest.name.startsWith(TRACE);
    if (isLevel || wasTesting) this.pick("check");
  }

  /** Of a test. A text with only one part, such as a level, makes way for an example. */
  choosePart(part: number): void {
    const { info, puzzle } = this.player.session.openPart.value ?? {};
    if (!info || !puzzle || part === info.part) return;
    const doc = startOf(puzzle.id, puzzle.examples[0]?.text ?? "", part);
    if (info.hasBothParts) this.player.paused().switchPart(part);
    else this.workspace.createFromMoment({ doc }, "gallery");
  }

  typeTrace(text: string): void {
    this.typedName ??= newTraceName();
    this.keepTrace(this.typedName, text);
    clearTimeout(this.typingTimer);
    this.typingTimer = setTimeout(() => this.compare(), TYPING_PAUSE);
  }

  /** A trace is the print of one run, so a new one takes the old one's place in the box. */
  replaceTrace(trace: string | Blob): void {
    this.typedName = undefined;
    const known = this.traces.value.find(({ text }) => text === trace);
    if (typeof trace === "string") this.keepTrace(known?.name ?? newTraceName(), trace);
    else this.traceFile.value = trace;
    this.pick("compare");
    this.compare();
  }

  compare(): void {
    clearTimeout(this.typingTimer);
    const trace = this.traceFile.value ?? new Blob([this.trace.value]);
    const input = this.begin();
    this.comparison.value = undefined;
    if (!input || (trace.size === 0 && !this.traceFile.value)) return;
    this.comparison.value = { running: true };
    this.player.jobs.run("debug", "compare", { ...input, trace }, (ending) => {
      this.comparison.value = ending;
      if ("value" in ending && ending.value.firstDifference)
        this.show(ending.value.firstDifference);
    });
  }

  /** Puts the first wrong step on the board, with the cells that differ marked. */
  show(difference: Difference): void {
    const session = this.player.paused();
    session.showMoment(difference.document);
    session.finishSeek();
    const openPart = session.openPart.value;
    if (openPart) this.player.marks.value = cellsOnBoard(difference, openPart);
  }

  ask(question: { guess?: string; part?: number }): void {
    this.guess.value = question.guess ?? this.guess.value;
    this.chosenPart.value = question.part ?? this.chosenPart.value;
    if (isRunning(this.explanation.value)) this.player.jobs.drop("debug");
    this.explanation.value = undefined;
  }

  explain(): void {
    const [input, part, answer] = [this.begin(), this.part.value, this.guess.value];
    this.chosenPart.value = part;
    if (!input) return;
    const text =
      (this.explained.value.includes(input.text) && this.explained.value[0]) || input.text;
    this.explained.value = [...new Set([text, input.text])];
    this.explanation.value = { running: true };
    this.player.jobs.run("debug", "explain", { ...input, text, part, answer }, (ending) => {
      this.explanation.value = ending;
    });
  }

  /** The explanation stays beside it, and Explain goes on asking about the text that it came from. */
  openExample({ example, part }: Mistake): void {
    const puzzle = this.player.session.openPart.value?.puzzle.id;
    if (!puzzle) return;
    this.explained.value = [...this.explained.value, example];
    const moment = { doc: startOf(puzzle, example, part), name: "Example of a mistake" };
    this.workspace.createFromMoment(moment, "gallery");
  }

  /** For the present explanation only. */
  revealMistakes(): void {
    this.revealed.value = this.explanation.value;
  }

  private keepTrace(name: string, text: string): void {
    this.traceFile.value = undefined;
    this.workspace.document.value.attach(name, text);
  }

  /** The tools share a channel, so starting one stops the other. */
  private begin() {
    this.player.jobs.drop("debug");
    if (isRunning(this.comparison.value)) this.comparison.value = undefined;
    if (isRunning(this.explanation.value)) this.explanation.value = undefined;
    const openPart = this.player.session.openPart.value;
    return openPart && { text: openPart.text, puzzle: openPart.puzzle.id };
  }

  private forgetResults(): void {
    clearTimeout(this.typingTimer);
    this.player.jobs.drop("debug");
    this.comparison.value = undefined;
    const isRelated = this.explained.value.includes(this.player.session.openPart.value?.text ?? "");
    if (!isRelated || isRunning(this.explanation.value)) this.explanation.value = undefined;
    if (!isRelated) this.explained.value = [];
  }
}

const newTraceName = () => `${TRACE}-${newId()}`;

const isRunning = (outcome: Outcome<unknown> | undefined) => outcome && "running" in outcome;

/** The cells count from the corner of the pictures, which is known only if they show it all. */
function cellsOnBoard({ expected, cells }: Difference, { info }: OpenPart): Point[] {
  if (expected === null) return [];
  const rows = expected.trimEnd().split("\n");
  const { x, y, width, height } = info.bounds;
  const isWhole = rows.length === height && rows[0]?.length === width;
  return isWhole ? cells.map((cell) => ({ x: x + cell.x, y: y + cell.y })) : [];
}
