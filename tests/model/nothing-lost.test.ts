// Seeded long use of several tabs, with mistakes, reloads and failing storage. Every text and every
// play that was ever on screen must still be reachable through the gallery and History.

import { expect, test } from "vitest";
import { catalog } from "../../www/model/documents/catalog.ts";
import { exportLibrary } from "../../www/model/storage/library-file.ts";
import { importLibrary } from "../../www/model/storage/library-merge.ts";
import { Browser, type Tab } from "./support/browser.ts";
import { BUILDING, CAVE, damaged, FULL_A, ROOM } from "./support/inputs.ts";
import { random } from "./support/random.ts";

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 40) }, (_, index) => index + 1);
const ACTIONS_PER_SEED = 200;
const INPUTS = [ROOM, `${ROOM}\n>>v<^\n`, CAVE, BUILDING, FULL_A];
const RIDES = ["up", "down"].flatMap((way) =>
  ["gold generator", "gold generator, gold microchip", "gold generator, boron generator"].map(
    (load) => `${way} ${load}\n`,
  ),
);

/** A text, or a play on it, in the terms that a person would recognise it by. */
interface Work {
  documentId: string;
  text: string;
  play?: { part: number; from: number; actions: string } | undefined;
}

function workOnScreen(tab: Tab): Work {
  const board = tab.session.board.value;
  const part = board?.openPart.sharesSteps ? 0 : (board?.openPart.info.part ?? 0);
  const play = board?.branch ? { part, ...board.branch } : undefined;
  return { documentId: tab.document.id, text: tab.text, play };
}

/** Opens every version of every document in the gallery, in both parts, as a person could. */
async function reachableWork(tab: Tab): Promise<Work[]> {
  const found: Work[] = [];
  await tab.store.refresh();
  for (const { id } of tab.workspace.listWork()) {
    await tab.workspace.resume(id);
    await tab.document.refresh();
    for (const version of tab.document.history.versions.value.keys()) {
      tab.session.restoreVersion(version);
      for (const part of [1, 2]) {
        tab.session.switchPart(part);
        found.push(workOnScreen(tab));
      }
    }
  }
  return found;
}

/** A play is also kept by a longer one that begins with it. */
function holds(found: Work, { documentId, text, play }: Work): boolean {
  if (found.documentId !== documentId || found.text !== text) return false;
  const kept = found.play;
  return (
    !play ||
    (kept?.part === play.part && kept.from === play.from && kept.actions.startsWith(play.actions))
  );
}

class Visitor {
  readonly browser = new Browser();
  readonly made: Work[] = [];
  tabs: Tab[] = [];
  private dice: ReturnType<typeof random>;

  constructor(seed: number) {
    this.dice = random(seed);
  }

  async act(): Promise<void> {
    if (this.tabs.length === 0) this.tabs.push(await this.browser.openTab());
    const tab = this.dice.pick(this.tabs);
    const { pick, below } = this.dice;
    await pick([...this.waysToWork(tab), ...this.waysToMove(tab), ...this.waysToDisturb(tab)])();
    if (below(4) === 0) await tab.platform.settle();
    if (below(3) === 0 && this.tabs.includes(tab)) await tab.settle();
  }

  /** Someone who is warned that closing would lose work stays until storage is back. */
  async prepareToLeave(tab: Tab): Promise<void> {
    if (tab.workspace.suspend()) return;
    this.browser.fault = undefined;
    await tab.settle();
    expect(tab.store.unsaved.value).toEqual([]);
  }

  /** Notes the text, if `change` changed it or made a document. */
  private write(tab: Tab, change: () => void): void {
    const before = workOnScreen(tab);
    change();
    const { documentId, text } = workOnScreen(tab);
    if (text.trim() && (text !== before.text || documentId !== before.documentId))
      this.made.push({ documentId, text });
  }

  private play(tab: Tab): void {
    const { pick, below } = this.dice;
    const isBuilding = tab.session.openPart.value?.puzzle.id === "elevator";
    for (let steps = 1 + below(4); steps > 0; steps--) {
      const before = tab.document.history.version.value;
      tab.player.act(pick(isBuilding ? RIDES : [..."<>^v"]));
      if (tab.document.history.version.value !== before) this.made.push(workOnScreen(tab));
    }
  }

  private waysToWork(tab: Tab) {
    const { pick, below } = this.dice;
    const cursor = below(tab.text.length + 1);
    const [before, after] = [tab.text.slice(0, cursor), tab.text.slice(cursor)];
    const type = (texts: string[]) => () =>
      this.write(tab, () => {
        for (const text of texts) tab.intake.type(text);
        tab.document.history.endRun();
      });
    const spoilt = (text: string) => pick([damaged(text), `${text.slice(0, below(text.length))}?`]);
    const sign = pick([..."?<.#1\n"]);
    return [
      () => this.write(tab, () => tab.intake.paste(pick(INPUTS))),
      () => this.write(tab, () => tab.intake.paste(spoilt(pick(INPUTS)))),
      () =>
        this.write(tab, () => tab.intake.paste(pick([">>^\nv<\n", ...INPUTS]), { before, after })),
      type([before + sign + after, before + sign + sign + after]),
      type([before + after.slice(1), before + after.slice(2)]),
      type([tab.text.replaceAll("?", "")]),
      () => tab.intake.type("", true),
      () =>
        this.write(tab, () => {
          const cell = { x: below(6), y: below(6) };
          tab.editor.setOpen(true);
          tab.editor.pick(pick(tab.editor.kit.value?.tools ?? [])?.name ?? "");
          tab.editor.paint(cell, cell);
          tab.editor.setOpen(below(5) === 0);
        }),
      ...Array(4).fill(() => this.play(tab)),
      () => {
        this.play(tab);
        tab.undo(1 + below(2));
        this.play(tab);
      },
    ];
  }

  private waysToMove(tab: Tab) {
    const { pick, below } = this.dice;
    const { session, workspace } = tab;
    const resume = async () => {
      await tab.store.refresh();
      await workspace.resume(pick(workspace.listWork())?.id ?? "");
    };
    return [
      () => tab.undo(1 + below(9)),
      () => tab.undo(1 + below(3)),
      () => tab.redo(1 + below(9)),
      () => session.restart(),
      () => session.restoreSteps(),
      () => session.seek(below(8)),
      () => session.switchPart(1 + below(2)),
      () => session.restoreVersion(pick([...tab.document.history.versions.value.keys()])),
      () => tab.editor.setOpen(false),
      () => tab.intake.revert(),
      () => workspace.openLevel(pick(catalog().levels.slice(0, 2))),
      resume,
      resume,
    ];
  }

  private waysToDisturb(tab: Tab) {
    const { pick, below } = this.dice;
    const { browser } = this;
    const leave = async (next: () => Promise<Tab[]>) => {
      await this.prepareToLeave(tab);
      this.tabs = [...this.tabs.filter((it) => it !== tab), ...(await next())];
    };
    const reload = async () => {
      const [text, isListed] = [
        tab.text,
        tab.workspace.listWork().some(({ id }) => id === tab.document.id),
      ];
      const reloaded = await tab.reload();
      if (isListed && browser.fault !== "forbidden") expect(reloaded.text).toBe(text);
      return [reloaded];
    };
    return [
      () => leave(reload),
      async () => {
        if (this.tabs.length < 3) this.tabs.push(await browser.openTab());
        else await leave(async () => (tab.close() ? [] : expect.unreachable()));
      },
      () => {
        browser.fault = pick([undefined, undefined, undefined, "full", "forbidden"] as const);
        browser.local.isFull = below(4) === 0;
      },
      async () => {
        const id = pick(tab.workspace.listWork())?.id ?? "";
        await tab.workspace.delete(id);
        tab.store.setDeleted(id, false);
      },
    ];
  }
}

test.for(SEEDS)("every text and play is still reachable (seed %i)", async (seed) => {
  const visitor = new Visitor(seed);
  for (let action = 0; action < ACTIONS_PER_SEED; action++) await visitor.act();
  for (const tab of visitor.tabs) {
    await visitor.prepareToLeave(tab);
    tab.close();
  }
  visitor.browser.fault = undefined;
  const here = await visitor.browser.openTab();
  const elsewhere = await new Browser().openTab();
  const { pieces } = await exportLibrary(here.store, here.workspace.listWork());
  await importLibrary(elsewhere.store, pieces.join(""));

  expect(visitor.made.length).toBeGreaterThan(30);
  for (const tab of [here, elsewhere]) {
    const found = await reachableWork(tab);
    expect(visitor.made.filter((work) => !found.some((it) => holds(it, work)))).toEqual([]);
  }
});
