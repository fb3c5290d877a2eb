// A document in play. Each command changes the document's history, and the board then follows
// from that. The history lives outside wasm, so a crash loses nothing.

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Doc, Kind, Problem } from "../../pkg/gridyard.js";
import type { Cause, DocumentHistory } from "../documents/history.ts";
import { FIRST_SPOT, type Help, type Place, type Play } from "../documents/records.ts";
import { isSamePatch } from "../documents/texts.ts";
import { type Extent, inOtherPart, redone, undone } from "../documents/trail.ts";
import { engines } from "../engine/instance.ts";
import { attempt } from "../engine/problems.ts";
import { findPuzzle, puzzleNamed } from "../engine/puzzles.ts";
import { type Board, OpenPart, readBoard } from "./board.ts";
import type { RequestFrame } from "./frames.ts";

/** How long a seek may hold up one frame, in milliseconds. */
const SEEK_SLICE = 10;

const isOfNoPuzzle = (text: string) =>
  text.trim() !== "" && engines.whole?.engine.__examine(text).puzzle === null;

export class Session {
  readonly history: Signal<DocumentHistory>;
  /** Absent while the document has no text that the engine accepts. */
  readonly board = signal<Board | undefined>(undefined);
  readonly openPart = computed(() => this.board.value?.openPart);
  /** Why the text in the box is not on the board. */
  readonly problem = signal<Problem | undefined>(undefined);
  /** The board shows the input as typed, where strokes land. The place in the document waits. */
  readonly isEditing = signal(false);
  /** It takes a draft that does not show its day. Without it, the draft waits to be told. */
  readonly chosenPuzzle = signal<Kind | undefined>(undefined);
  readonly canUndo = computed(() => this.undonePlace() !== undefined);
  readonly canRedo = computed(() => this.redonePlace() !== undefined);

  private opened: OpenPart | undefined;
  private refusedDraft: { text: string; problem: Problem } | undefined;
  /** Fills the timeline where the answer is a plan, until the player takes over. Never saved. */
  private openingPlan: { text: string; play: Play } | undefined;
  private cancelSeek: (() => void) | undefined;

  constructor(
    history: DocumentHistory,
    private requestFrame: RequestFrame,
  ) {
    this.history = signal(history);
    this.refresh();
  }

  open(history: DocumentHistory): void {
    this.command(() => {
      this.history.value = history;
      this.refusedDraft = undefined;
      this.use(undefined);
    });
  }

  /** Brings the board up to date, as after a restart of the engine. */
  refresh(): void {
    this.command(() => {});
  }

  close(): void {
    this.cancelSeek?.();
    this.use(undefined);
  }

  /** Changes the text. If the engine refuses it, it is kept as a draft beside the last good text. */
  write(text: string, cause: Cause): void {
    this.command((history) => text === history.shownText.value || history.write(text, cause));
  }

  /** Opens the draft as this puzzle, or else shows what this puzzle finds wrong with it. */
  readDraftAs(puzzle: Kind): void {
    this.command(({ draft: { value: text } }) => {
      const problem = text !== undefined && this.tryDraft(text, puzzle);
      this.refusedDraft = problem ? { text, problem } : undefined;
    });
  }

  setEditing(isEditing: boolean): void {
    this.command(() => {
      this.isEditing.value = isEditing;
    });
  }

  /** A long way through a huge input takes several frames. */
  seek(step: number): void {
    this.onBoard((history, { length }) => {
      const position = Math.min(Math.max(step, 0), length);
      if (position !== history.spot.position) history.moveTo({ ...history.spot, position });
    });
  }

  /** Finishes a seek that is under way, so that what comes next starts from the step asked for. */
  finishSeek(): void {
    if (!this.cancelSeek) return;
    this.opened?.simulation.seek(this.history.value.spot.position);
    this.refresh();
  }

  switchPart(part: number): void {
    this.onBoard((history, { openPart }) => {
      if (part !== openPart.info.part && openPart.info.hasBothParts)
        history.moveTo(inOtherPart(history.spot, openPart.sharesSteps));
    });
  }

  /** Plays an action by hand, in place of all that followed. Throws if the rules refuse. */
  act(action: string): void {
    this.takeOver("played", (openPart) => openPart.simulation.step(action), action);
  }

  /** Puts actions on the timeline after the present step, without playing them. */
  queue(actions: string, cause: "played" | "solved", helper?: Help["by"]): void {
    this.takeOver(cause, (openPart) => openPart.simulation.queue(actions), undefined, helper);
  }

  restart(): void {
    this.onBoard(
      (history, { position }) => position > 0 && history.jump({ ...history.spot, position: 0 }),
    );
  }

  /** Brings back the input's own steps, at the step where play left them. */
  restoreSteps(): void {
    this.onBoard((history, { openPart, branch, position }) => {
      if (!branch) return;
      const spot = { ...history.spot, position: Math.min(branch.from, position) };
      history.replacePlays("reverted", this.playsWith(openPart, undefined), spot);
    });
  }

  restoreVersion(id: string): void {
    this.command((history) => {
      const version = history.versions.value.get(id);
      if (version) history.jump(version.spot, id);
    });
  }

  /** Shows a moment of this same text, such as the one where a trace goes wrong. */
  showMoment({ part, branch, position }: Doc): void {
    this.setEditing(false);
    this.switchPart(part);
    this.onBoard((history, board) => {
      const spot = { ...history.spot, position };
      const play: Play | undefined = branch
        ? { part, branch, help: { from: branch.from, by: "elsewhere" } }
        : undefined;
      const isOnTimeline = JSON.stringify(branch) === JSON.stringify(board.branch);
      if (isOnTimeline) history.moveTo(spot);
      else history.replacePlays("compared", this.playsWith(board.openPart, play), spot);
    });
  }

  undo(): void {
    this.travel(this.undonePlace());
  }

  redo(): void {
    this.travel(this.redonePlace());
  }

  /** Undo or Redo for the text alone, which passes over the play between two edits. */
  skipToEdit(way: -1 | 1): void {
    this.travel(this.history.value.nearestEdit(way));
  }

  setOpeningPlan({ text, info }: OpenPart, actions: string): void {
    const play: Play = {
      part: info.part,
      branch: { from: 0, actions },
      help: { from: 0, by: "engine" },
    };
    this.openingPlan = { text, play };
    this.refresh();
  }

  private undonePlace(): Place | undefined {
    return this.isEditing.value
      ? this.history.value.nearestEdit(-1)
      : this.withinLevel(undone(...this.whereabouts()));
  }

  private redonePlace(): Place | undefined {
    return this.isEditing.value
      ? this.history.value.nearestEdit(1)
      : this.withinLevel(redone(...this.whereabouts()));
  }

  /** A level's player takes back moves, and never the strokes that drew it. */
  private withinLevel(place: Place | undefined): Place | undefined {
    if (!place || !this.openPart.value?.level) return place;
    const { version, versions } = this.history.value;
    const other = versions.value.get(place.trail[place.cursor]?.versionId ?? "");
    return other && isSamePatch(other.text, version.value.text) ? place : undefined;
  }

  /** The saved step may lie past the end of this part's timeline. */
  private whereabouts(): [Place, Extent] {
    const [place, board] = [this.history.value.place.value, this.board.value];
    const length = board?.length ?? 0;
    const spot = { ...place.spot, position: Math.min(place.spot.position, length) };
    return [
      { ...place, spot },
      { length, sharesSteps: board?.openPart.sharesSteps ?? true },
    ];
  }

  private travel(place: Place | undefined): void {
    if (place) this.command((history) => history.travel(place));
  }

  private takeOver(
    cause: "played" | "solved",
    change: (openPart: OpenPart) => void,
    action?: string,
    helper: Help["by"] | undefined = cause === "solved" ? "engine" : undefined,
  ) {
    this.finishSeek();
    this.onBoard((history, { openPart, position: from, length, help: earlier }) => {
      if (!openPart.info.capabilities.play) return;
      change(openPart);
      const [branch, position] = [openPart.simulation.branch(), openPart.simulation.position()];
      const kept = earlier && earlier.from < from ? earlier : null;
      const help: Help | null = helper ? { from: kept?.from ?? from, by: helper } : kept;
      openPart.play = branch && { part: openPart.info.part, branch, help };
      history.play(cause, this.playsWith(openPart, openPart.play), {
        from,
        length,
        position,
        end: openPart.simulation.length(),
      });
    }, action);
  }

  /** The version's plays, with `play` as that of the part on the board. */
  private playsWith({ sharesSteps, info }: OpenPart, play: Play | undefined): Play[] {
    const { plays } = this.history.value.version.value;
    const others = sharesSteps ? [] : plays.filter(({ part }) => part !== info.part);
    return play ? [...others, play] : others;
  }

  private onBoard(change: (history: DocumentHistory, board: Board) => unknown, action?: string) {
    const board = this.board.peek();
    if (board && !this.isEditing.peek()) this.command((history) => change(history, board), action);
  }

  private command(change: (history: DocumentHistory) => unknown, action?: string): void {
    batch(() => {
      change(this.history.peek());
      this.cancelSeek?.();
      this.cancelSeek = undefined;
      const draftProblem = this.judgeDraft();
      const textProblem = attempt(() => this.showPlace(action));
      if (textProblem || this.history.value.text.value === undefined) this.use(undefined);
      if (!this.opened) this.board.value = undefined;
      this.problem.value = draftProblem ?? textProblem;
    });
  }

  /** A draft is tried as the document's own puzzle first, so an edit does not change what it is. */
  private judgeDraft(): Problem | undefined {
    const history = this.history.value;
    const text = history.draft.value;
    if (text === undefined) return undefined;
    if (text === this.refusedDraft?.text) return this.refusedDraft.problem;
    const own = findPuzzle(history.version.value.puzzle)?.id;
    const ownProblem = own && this.tryDraft(text, own);
    if (own && !ownProblem) return undefined;
    let otherProblem = this.tryDraft(text);
    const chosen = this.chosenPuzzle.peek();
    if (chosen && otherProblem && (otherProblem.candidates?.includes(chosen) ?? isOfNoPuzzle(text)))
      otherProblem = this.tryDraft(text, chosen);
    const problem = otherProblem && (ownProblem ?? otherProblem);
    this.refusedDraft = problem && { text, problem };
    return problem;
  }

  /** Puts the draft on the board, unless the engine refuses it. With no `puzzle`, the text decides. */
  private tryDraft(text: string, puzzle?: Kind): Problem | undefined {
    return attempt(() => {
      const openPart = this.use(OpenPart.ofFreshText(text, this.wantedSpot().part, puzzle));
      this.history.value.acceptDraft(openPart.puzzle.id);
    });
  }

  private wantedSpot() {
    return this.isEditing.value ? FIRST_SPOT : this.history.value.spot;
  }

  private wantedPlay(openPart: OpenPart): Play | undefined {
    if (this.isEditing.value) return undefined;
    const { plays } = this.history.value.version.value;
    const plan = this.openingPlan;
    const opening =
      plan?.play.part === openPart.info.part && plan.text === openPart.text ? plan.play : undefined;
    return openPart.playAmong(plays) ?? opening;
  }

  private showPlace(action: string | undefined): void {
    const history = this.history.value;
    const [text, { puzzle }] = [history.text.value, history.version.value];
    if (text === undefined) return;
    const { part, position } = this.wantedSpot();
    const open = () => new OpenPart(puzzleNamed(puzzle ?? "").id, text, part);
    let openPart = this.opened?.matches(puzzle, text, part) ? this.opened : this.use(open());
    const play = this.wantedPlay(openPart);
    // A branch cuts the input's own steps, which only a fresh timeline has again.
    if (
      play !== openPart.play &&
      openPart.play &&
      (!play || play.branch.from > openPart.play.branch.from)
    )
      openPart = this.use(open());
    if (play && play !== openPart.play) openPart.load(play);
    if (!openPart.simulation.seekWithin(position, SEEK_SLICE))
      this.cancelSeek = this.requestFrame(() => this.refresh());

    const shown = this.board.peek();
    const isSamePart = shown?.openPart === openPart;
    const isSameStep = isSamePart && shown.position === openPart.simulation.position();
    if (isSameStep && shown.branch === (play?.branch ?? null)) return;
    const arrival = isSamePart ? { from: shown.position, ...(action && { action }) } : undefined;
    this.board.value = readBoard(openPart, arrival);
  }

  private use<T extends OpenPart | undefined>(openPart: T): T {
    this.opened?.free();
    this.opened = openPart;
    return openPart;
  }
}
