// A document that a tab has open. Every change to its history goes to the store at once.

import { computed, type Signal, signal } from "@preact/signals";
import { DocumentHistory } from "../documents/history.ts";
import {
  type Attachment,
  type Header,
  newStamp,
  Place,
  type Version,
} from "../documents/records.ts";
import { defaultTitle, visitOf } from "../documents/visit.ts";
import { type Change, changesTo, merged } from "../storage/changes.ts";
import type { KeyValues } from "../storage/key-values.ts";
import type { DocumentStore } from "../storage/store.ts";

export const TEXT_CAUSES: Version["cause"][] = ["pasted", "typed", "drawn"];
/** Milliseconds. */
const PLACE_DELAY = 250;

export interface Storages {
  store: DocumentStore;
  tabStorage: KeyValues;
}

/** Where a document opens: where this tab left it, or where any tab last did. */
export type Whereabouts = "own place" | "latest";

const placeKey = (id: string) => `place.${id}`;

export class OpenDocument {
  readonly id: string;
  /** On the encoding of the file that the text came from. */
  note: string | undefined;
  /** The store's copy has what other tabs did, but is gone if one of them purged the document. */
  readonly header = computed(() =>
    merged("headers", this.ownHeader.value, this.storedHeader.value ?? this.ownHeader.value),
  );
  readonly origin = computed(() => this.header.value.origin);
  readonly defaultTitle = computed(() => defaultTitle(this.history, this.origin.value));
  readonly title = computed(() => this.header.value.name || this.defaultTitle.value);

  private ownHeader: Signal<Header>;
  private storedHeader = computed(() => this.storages.store.listing(this.id)?.header);
  private attachments: Signal<readonly Attachment[]>;
  private placeTimer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private storages: Storages,
    readonly history: DocumentHistory,
    header: Header,
    attachments: Attachment[],
  ) {
    this.id = history.id;
    this.ownHeader = signal(header);
    this.attachments = signal(attachments);
    history.onChange = (version) => (version ? this.saveVersion(version) : this.saveVisit());
  }

  static create(storages: Storages, history: DocumentHistory, origin: Header["origin"], name = "") {
    const [stamp, hasWork] = [newStamp(), origin !== "gallery"];
    const header = { id: history.id, stamp, createdAt: stamp, name, origin, hasWork, deletedAt: 0 };
    return new OpenDocument(storages, history, header, []);
  }

  /** At this tab's own place in it, unless it has none. Gives nothing if it is deleted or unreadable. */
  static async load(
    storages: Storages,
    id: string,
    at: Whereabouts = "own place",
  ): Promise<OpenDocument | undefined> {
    const contents = await storages.store.load(id);
    const listing = storages.store.listing(id);
    if (!listing || listing.isDeleted) return undefined;
    const own = at === "latest" ? undefined : storages.tabStorage.getJson(placeKey(id), Place);
    const history = DocumentHistory.load(id, contents, [own, listing.visit.place]);
    return history && new OpenDocument(storages, history, listing.header, contents.attachments);
  }

  /** An emptied text box, which is not worth keeping until something is typed. */
  get isBlank(): boolean {
    return this.history.versions.value.size === 1 && !/\S/.test(this.history.shownText.value);
  }

  get isAtLatestPlace(): boolean {
    const latest = this.storages.store.listing(this.id)?.visit.place;
    return !latest || JSON.stringify(latest) === JSON.stringify(this.history.place.value);
  }

  /** An empty name brings back the default title. */
  rename(name: string): void {
    const { stamp } = this.header.value;
    this.changeHeader({ name: name.trim(), hasWork: true, deletedAt: 0, stamp: newStamp(stamp) });
  }

  /** Notes which pack's card it was last opened from. One of our chapters needs no note. */
  setPack(pack: Header["pack"]): void {
    const { pack: old, ...header } = this.header.value;
    if (JSON.stringify(pack) === JSON.stringify(old)) return;
    this.ownHeader.value = { ...header, ...(pack && { pack }), stamp: newStamp(header.stamp) };
    this.save(changesTo("headers", [this.ownHeader.value]));
  }

  /** Lists it among the user's work, even if it was only looked at. */
  keep(): void {
    this.changeHeader({ hasWork: true });
  }

  /** Those whose names start with `kind`, the latest first. */
  attachmentsOf(kind: string): Attachment[] {
    const all = this.attachments.value.filter(({ name }) => name.startsWith(kind));
    return all.sort((left, right) => right.stamp - left.stamp);
  }

  attach(name: string, text: string): void {
    const old = this.attachments.value.find((it) => it.name === name);
    const record = {
      id: `${this.id}/${name}`,
      documentId: this.id,
      name,
      text,
      stamp: newStamp(this.attachmentsOf("")[0]?.stamp),
    };
    this.attachments.value = [...this.attachments.value.filter((it) => it !== old), record];
    this.changeHeader({ hasWork: true }, changesTo("attachments", [record]));
  }

  /** Takes in the versions that other tabs have made. */
  async refresh(): Promise<void> {
    this.history.absorb(await this.storages.store.load(this.id));
  }

  saveAll(): void {
    this.save([...this.history.versions.value.values()].flatMap((it) => this.changesFor(it)));
  }

  saveVisit(): void {
    if (this.storedHeader.value) this.save([]);
    else this.saveAll();
  }

  /** Each tab keeps its own place, which a reload and Back return to. */
  savePlace(): void {
    clearTimeout(this.placeTimer);
    this.placeTimer = undefined;
    const [{ tabStorage }, key] = [this.storages, placeKey(this.id)];
    if (!tabStorage.set(key, JSON.stringify(this.history.place.value))) tabStorage.remove(key);
  }

  private saveVersion(version: Version): void {
    const origin = TEXT_CAUSES.includes(version.cause) ? "own" : this.origin.value;
    this.changeHeader({ origin, hasWork: true }, this.changesFor(version));
  }

  /** Work is saved with all that it needs, in case another tab has just purged the document. */
  private changeHeader(
    change: Partial<Header>,
    others = this.changesFor(this.history.version.value),
  ) {
    this.ownHeader.value = { ...this.header.value, ...change };
    if (!this.storedHeader.value) this.saveAll();
    this.save([...others, ...changesTo("headers", [this.ownHeader.value])]);
  }

  private changesFor(version: Version): Change[] {
    return [
      ...changesTo("texts", this.history.texts.basesOf(version.text, version.draft)),
      ...changesTo("versions", [version]),
      ...changesTo("headers", [this.header.value]),
    ];
  }

  private save(changes: Change[]): void {
    if (this.isBlank) return;
    const { store } = this.storages;
    const latest = Math.max(store.listing(this.id)?.visit.stamp ?? 0, this.header.value.deletedAt);
    const visit = visitOf(this.history, this.origin.value, newStamp(latest));
    store.save([...changes, ...changesTo("visits", [visit])]);
    this.placeTimer ??= setTimeout(() => this.savePlace(), PLACE_DELAY);
  }
}
