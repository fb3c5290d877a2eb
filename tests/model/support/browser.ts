// A browser for the model to run in: storage that its tabs share, and which can be made to fail.

import { signal } from "@preact/signals";
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished } from "vitest";
import { DocumentHistory } from "../../../www/model/documents/history.ts";
import { type Reply, runTask } from "../../../www/model/jobs/tasks.ts";
import type { Platform } from "../../../www/model/play/player-model.ts";
import { type Database, IndexedDatabase } from "../../../www/model/storage/database.ts";
import { KeyValues, type WebStorage } from "../../../www/model/storage/key-values.ts";
import { migrateRelease1 } from "../../../www/model/storage/migrate.ts";
import { DocumentStore } from "../../../www/model/storage/store.ts";
import { Debugging } from "../../../www/model/workspace/debugging.ts";
import { Editor } from "../../../www/model/workspace/editor.ts";
import { Intake } from "../../../www/model/workspace/intake.ts";
import { Workspace } from "../../../www/model/workspace/workspace.ts";
import * as gridyard from "../../../www/pkg/gridyard.js";

export class MemoryStorage implements WebStorage {
  readonly items = new Map<string, string>();
  isFull = false;

  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, value: string) {
    if (this.isFull) throw new DOMException("full", "QuotaExceededError");
    this.items.set(key, value);
  }
}

const tick = () => new Promise((resolve) => setImmediate(resolve));

/** Runs jobs in this thread, and draws no frames until it is asked to. */
export class TestPlatform implements Platform {
  private frames = new Set<(time: number) => void>();
  private time = 0;
  private tasks = 0;

  /** Changes what the worker answers. */
  alterReply = (reply: Reply) => reply;
  spawnWorker: Platform["spawnWorker"] = (onReply) => ({
    post: async (request) => {
      this.tasks++;
      await tick();
      await runTask(gridyard, request, (reply) => onReply(this.alterReply(reply)));
      this.tasks--;
    },
    terminate() {},
  });
  requestFrame: Platform["requestFrame"] = (callback) => {
    this.frames.add(callback);
    return () => this.frames.delete(callback);
  };
  calmSpeedOf = () => 5;

  /** Until every job has ended and nothing is playing. */
  async settle(): Promise<void> {
    do {
      const due = [...this.frames];
      this.frames.clear();
      this.time += 100;
      for (const callback of due) callback(this.time);
      await tick();
    } while (this.tasks > 0 || this.frames.size > 0);
  }
}

export class Browser {
  readonly local = new MemoryStorage();
  /** `lossy` says that a write worked, and does not do it. */
  fault: "full" | "forbidden" | "lossy" | undefined;
  readonly factory = new IDBFactory();

  async openTab(link?: string): Promise<Tab> {
    return Tab.load(this, new MemoryStorage(), undefined, link);
  }

  /** Once `isOpen` is false, as when a tab has closed, nothing more reaches the database. */
  connect(isOpen: () => boolean): Database {
    const real = new IndexedDatabase();
    const guarded = async <T>(isWrite: boolean, use: () => Promise<T>) => {
      if (!isOpen()) return new Promise<T>(() => {});
      if (this.fault === "forbidden") throw new DOMException("denied", "SecurityError");
      if (this.fault === "full" && isWrite) throw new DOMException("full", "QuotaExceededError");
      globalThis.indexedDB = this.factory;
      return use();
    };
    return {
      readIndex: () => guarded(false, () => real.readIndex()),
      readContents: (id) => guarded(false, () => real.readContents(id)),
      write: (changes) =>
        guarded(true, async () => (this.fault === "lossy" ? undefined : real.write(changes))),
      purge: (id) => guarded(false, () => real.purge(id)),
    };
  }
}

export class Tab {
  readonly platform = new TestPlatform();
  readonly hidesAnswers = signal(false);
  readonly store: DocumentStore;
  readonly workspace: Workspace;
  readonly intake: Intake;
  readonly editor: Editor;
  readonly debugging: Debugging;
  /** Resolves once release 1's originals have been checked. */
  migration = Promise.resolve();
  private isOpen = true;

  private constructor(
    private browser: Browser,
    private tabStorage: MemoryStorage,
    private addressId: string | undefined,
  ) {
    this.store = new DocumentStore(
      browser.connect(() => this.isOpen),
      new KeyValues(() => browser.local),
    );
    this.workspace = new Workspace({
      store: this.store,
      tabStorage: new KeyValues(() => (this.isOpen ? tabStorage : new MemoryStorage())),
      platform: this.platform,
      hidesAnswers: this.hidesAnswers,
      loadTools: async () => {},
      navigate: (id) => {
        this.addressId = id;
      },
    });
    this.intake = new Intake(this.workspace);
    this.editor = new Editor(this.workspace);
    this.debugging = new Debugging(this.workspace);
    onTestFinished(() => this.kill());
  }

  static async load(browser: Browser, tabStorage: MemoryStorage, id?: string, link?: string) {
    const tab = new Tab(browser, tabStorage, id);
    await tab.store.start();
    tab.migration = migrateRelease1(new KeyValues(() => browser.local), tab.store);
    await tab.workspace.openAddress(id, link);
    return tab;
  }

  get player() {
    return this.workspace.player;
  }
  get session() {
    return this.player.session;
  }
  get document() {
    return this.workspace.document.value;
  }
  get text() {
    return this.document.history.shownText.value;
  }
  get board() {
    const board = this.session.board.value;
    if (!board) throw new Error("nothing is on the board");
    return board;
  }
  /** The present step and the timeline's length, as `3/8`. */
  get step() {
    return `${this.board.position}/${this.board.length}`;
  }

  /** Says which document the text ended up in. */
  paste(text: string): string {
    this.intake.paste(text);
    return this.document.id;
  }

  drive(moves: string): void {
    for (const move of moves) this.player.act(move);
  }

  undo(times = 1): void {
    for (let time = 0; time < times; time++) this.session.undo();
  }

  redo(times = 1): void {
    for (let time = 0; time < times; time++) this.session.redo();
  }

  async settle(): Promise<void> {
    await this.platform.settle();
    await this.store.outbox.send();
  }

  /** Any write that had not begun is lost. Says whether the page would have let it go unasked. */
  close(): boolean {
    const isSafe = this.workspace.suspend();
    this.kill();
    return isSafe;
  }

  async reload(): Promise<Tab> {
    this.close();
    return Tab.load(this.browser, this.tabStorage, this.addressId);
  }

  /** The history of each document in the gallery, as stored. */
  async histories(): Promise<DocumentHistory[]> {
    await this.store.refresh();
    const load = async (id: string) =>
      DocumentHistory.load(id, await this.store.load(id), []) ?? [];
    return (await Promise.all(this.workspace.listWork().map(({ id }) => load(id)))).flat();
  }

  private kill(): void {
    if (this.isOpen) this.player.close();
    this.isOpen = false;
    this.store.outbox.close();
  }
}

/** What the text box shows in each version, the earliest first. */
export function textsIn({ versions, texts }: DocumentHistory): string[] {
  return [...versions.value.values()]
    .sort((a, b) => a.createdAt - b.createdAt)
    .flatMap(({ text, draft }) => draft ?? text ?? [])
    .map((patch) => texts.read(patch));
}

export const openTab = () => new Browser().openTab();
