// What can be done with a refused text that holds several inputs, a trace, or nothing that is known.

import { computed } from "@preact/signals";
import { __contents, __examine, type FoundInput } from "../../pkg/gridyard.js";
import { packIn } from "../documents/levels.ts";
import type { Workspace } from "./workspace.ts";

const BLANK_LINES = /[\r\n]\s*[\r\n]/g;

export class Offers {
  private draft = computed(() => {
    const { history, problem } = this.workspace.player.session;
    return problem.value && history.value.draft.value;
  });
  private contents = computed(() => (this.draft.value ? __contents(this.draft.value) : undefined));

  /** Empty unless the text holds at least two. */
  readonly inputs = computed(() => this.contents.value?.inputs ?? []);

  /** The text without its blank lines, if they are all that parts its inputs. */
  private undivided = computed(() => {
    const text = this.inputs.value.length > 0 && this.draft.value?.replace(BLANK_LINES, "\n");
    return text && !__examine(text).problem ? text : undefined;
  });
  readonly mayBeOne = computed(() => this.undivided.value !== undefined);

  /** The text, if it has been typed into a pack. */
  readonly pack = computed(() =>
    this.draft.value && packIn(this.draft.value) ? this.draft.value : undefined,
  );

  /** If the text is a trace, the latest other document of its puzzle. */
  readonly traceTarget = computed(() => {
    const { store, document } = this.workspace;
    const puzzle = this.contents.value?.traceOf;
    if (!puzzle) return undefined;
    return store.listings.value.find(
      ({ id, visit, isDeleted }) =>
        visit.puzzle === puzzle && id !== document.value.id && !isDeleted,
    );
  });

  /** Nothing shows which puzzle the text is for, so naming one may tell what is wrong with it. */
  readonly isUnrecognised = computed(() => {
    const { draft, contents, pack } = this;
    const hasPuzzle = this.workspace.document.value.history.version.value.puzzle !== null;
    if (hasPuzzle || !draft.value?.trim() || pack.value) return false;
    return !contents.value?.traceOf && !contents.value?.inputs[0] && !__examine(draft.value).puzzle;
  });

  constructor(private workspace: Workspace) {}

  /** The whole text stays as it is, in its own document. */
  open({ text }: FoundInput): void {
    this.workspace.createFromText(text, "pasted");
  }

  /** The text as it was stays in this document's history. */
  takeAsOne(): void {
    const text = this.undivided.value;
    if (text) this.workspace.player.session.write(text, "pasted");
  }

  /** Opens the trace's target, and gives the trace. Gives nothing if the target did not open. */
  async leaveWithTrace(): Promise<string | undefined> {
    const [trace, id] = [this.draft.value, this.traceTarget.value?.id];
    if (id === undefined) return undefined;
    await this.workspace.resume(id);
    return this.workspace.document.value.id === id ? trace : undefined;
  }
}
