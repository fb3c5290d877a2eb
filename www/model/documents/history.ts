// One document's versions, and this tab's place among them.
//
// The rule that keeps work safe: a change makes a new version. The only version that is ever
// changed is the last one that this tab made, and only by a change that loses nothing of it: more
// steps at its end, more of the same run of typing, or of edits that another document keeps. So two
// tabs never write to one version.

import { batch, computed, type Signal, signal } from "@preact/signals";
import {
  type Contents,
  FIRST_SPOT,
  newId,
  newStamp,
  type Patch,
  type Place,
  type Play,
  type Spot,
  type Version,
} from "./records.ts";
import { isSamePatch, sharedEnds, Texts } from "./texts.ts";
import { entered, placeAt, skipped, withEntry, withKnownVersions } from "./trail.ts";

export type Cause = Version["cause"];

/** What a new document starts from. With no puzzle, its text is a draft for the engine to judge. */
export interface Seed {
  cause: Cause;
  text: string;
  puzzle?: string;
  play?: Play | undefined;
  spot?: Spot;
}

/** Play leaves a timeline of `length` steps at `from`, is now at `position`, and ends at `end`. */
interface PlayedStep {
  from: number;
  length: number;
  position: number;
  end: number;
}

/** Changes of one kind in a row go into one version. */
type Run = "inserting" | "deleting" | "copying" | `${Cause} part ${number}`;

export class DocumentHistory {
  readonly versions: Signal<ReadonlyMap<string, Version>>;
  readonly place: Signal<Place>;
  readonly version = computed(() => {
    const { trail, cursor } = this.place.value;
    const version = this.versions.value.get(trail[cursor]?.versionId ?? "");
    if (!version) throw new Error("the place names a version that the history lacks");
    return version;
  });
  /** The last text that the engine accepted. */
  readonly text = this.textOf("text");
  /** The text that has an error, if there is one. */
  readonly draft = this.textOf("draft");
  readonly shownText = computed(() => this.draft.value ?? this.text.value ?? "");
  /** Told of each change of place, and of the version if that changed too. */
  onChange: ((version?: Version) => void) | undefined;

  /** The last version that this tab made, while nothing else has happened since. */
  private fresh: { id: string; run: Run | undefined } | undefined;

  private constructor(
    readonly id: string,
    readonly texts: Texts,
    versions: Version[],
    place: Place,
  ) {
    this.versions = signal(new Map(versions.map((version) => [version.id, version])));
    this.place = signal(place);
  }

  static create({ cause, text, puzzle, play, spot = FIRST_SPOT }: Seed, id = newId()) {
    const texts = new Texts(id);
    const [patch, stamp] = [texts.write(text), newStamp()];
    const version: Version = {
      id: newId(),
      documentId: id,
      stamp,
      createdAt: stamp,
      cause,
      puzzle: puzzle ?? null,
      text: puzzle ? patch : null,
      draft: puzzle ? null : patch,
      plays: play ? [play] : [],
      spot,
    };
    const history = new DocumentHistory(id, texts, [version], placeAt(version.id, spot));
    history.fresh = { id: version.id, run: cause === "typed" ? "inserting" : undefined };
    return history;
  }

  /** Opens at the first of `places` that still exists, or else at the latest version. */
  static load(id: string, contents: Contents, places: (Place | undefined)[]) {
    const texts = new Texts(id, contents.texts);
    const versions = contents.versions.filter((it) => texts.has(it.text) && texts.has(it.draft));
    const latest = versions.toSorted((a, b) => a.stamp - b.stamp).at(-1);
    if (!latest) return undefined;
    const ids = new Set(versions.map((version) => version.id));
    const [place = placeAt(latest.id, latest.spot)] = places.flatMap(
      (it) => (it && withKnownVersions(it, (versionId) => ids.has(versionId))) ?? [],
    );
    return new DocumentHistory(id, texts, versions, place);
  }

  get spot(): Spot {
    return this.place.value.spot;
  }

  /** Takes in the versions that other tabs have made or extended. The present one stays as it is. */
  absorb({ versions, texts }: Contents): void {
    this.texts.add(texts);
    const merged = new Map(this.versions.value);
    for (const version of versions) {
      const isNewer = version.stamp > (merged.get(version.id)?.stamp ?? -1);
      const isWhole = this.texts.has(version.text) && this.texts.has(version.draft);
      if (isNewer && isWhole && version.id !== this.version.value.id)
        merged.set(version.id, version);
    }
    this.versions.value = merged;
  }

  moveTo(spot: Spot): void {
    this.commit({ ...this.place.value, spot });
  }

  /** Takes a place that Undo or Redo worked out. */
  travel(place: Place): void {
    if (place.cursor !== this.place.value.cursor) this.endRun();
    this.commit(place);
  }

  /** Goes to another spot or version, in a way that Undo takes back at once. */
  jump(spot: Spot, versionId = this.version.value.id): void {
    this.endRun();
    this.commit(entered(this.place.value, versionId, spot));
  }

  /** The nearest place on the trail, back or on, that has another text. */
  nearestEdit(way: -1 | 1): Place | undefined {
    const { text, draft } = this.version.value;
    return skipped(this.place.value, way, ({ versionId }) => {
      const other = this.versions.value.get(versionId);
      return !other || !isSamePatch(other.text, text) || !isSamePatch(other.draft, draft);
    });
  }

  /** The next change starts a version of its own. */
  endRun(): void {
    this.fresh = undefined;
  }

  /** Keeps `text` as a draft, before the engine has seen it and could crash on it. */
  write(text: string, cause: Cause): void {
    const [old, version] = [this.shownText.value, this.version.value];
    const { head, tail } = sharedEnds(old, text);
    const [removes, inserts] = [old.length > head + tail, text.length > head + tail];
    const run = cause !== "typed" ? undefined : inserts ? "inserting" : "deleting";
    const draft = this.texts.write(text, version.draft ?? version.text);
    if (run && this.continues(run) && !(removes && inserts))
      this.amend({ draft }, this.place.value);
    else this.add({ cause, draft }, run, (id) => entered(this.place.value, id, this.spot));
  }

  /** `write`, for a text that follows another document. That keeps each stage, so this need not. */
  copy(text: string): void {
    const draft = this.texts.write(text, this.version.value.text);
    const place = (id: string) => entered(this.place.value, id, this.spot);
    if (this.continues("copying")) this.amend({ draft }, this.place.value);
    else this.add({ cause: "drawn", draft }, "copying", place);
  }

  /** The engine has accepted the draft. Play that belongs to an older text stays with that text. */
  acceptDraft(puzzle: string): void {
    const version = this.version.value;
    const isUnchanged = this.draft.value === this.text.value && puzzle === version.puzzle;
    const spot = isUnchanged ? this.spot : { ...FIRST_SPOT, part: this.spot.part };
    const change = isUnchanged
      ? { draft: null }
      : { puzzle, text: version.draft, draft: null, plays: [] };
    const place = (versionId: string) => ({
      ...withEntry(this.place.value, { versionId, start: spot }),
      spot,
    });
    if (this.fresh?.id === version.id) this.amend(change, place(version.id));
    else this.add(change, undefined, place);
  }

  /** `plays` replace the version's. */
  play(cause: Cause, plays: Play[], step: PlayedStep) {
    const start = { ...this.spot, position: step.from };
    const spot = { ...start, position: step.position };
    const run: Run = `${cause} part ${start.part}`;
    const change = { plays, spot: { ...start, position: step.end } };
    const here = { ...this.place.value, spot: start };
    if (step.from === step.length && this.continues(run)) {
      this.amend(change, { ...here, spot });
      return;
    }
    const entry = here.trail[here.cursor];
    // An empty timeline is not worth a press of Undo.
    const isEmpty = step.length === 0 && entry?.start.part === start.part;
    this.add({ cause, ...change }, run, (versionId) => ({
      ...(isEmpty ? withEntry(here, { versionId }) : entered(here, versionId, start, true)),
      spot,
    }));
  }

  /** Puts other plays on the same text, in a way that Undo takes back at once. */
  replacePlays(cause: Cause, plays: Play[], spot: Spot): void {
    const twin = this.versionWith(plays);
    if (twin) this.jump(spot, twin.id);
    else this.add({ cause, plays }, undefined, (id) => entered(this.place.value, id, spot));
  }

  /** Goes to what the seed holds, if the text is the same and a version has its play. Says whether. */
  returnTo({ text, puzzle, play, spot = FIRST_SPOT }: Seed): boolean {
    const twin = text === this.shownText.value && this.versionWith(play ? [play] : []);
    if (!twin || (puzzle && puzzle !== twin.puzzle)) return false;
    const isThere = spot.part === this.spot.part && spot.position === this.spot.position;
    if (twin !== this.version.value || !isThere) this.jump(spot, twin.id);
    return true;
  }

  /** A version of the present text. */
  private versionWith(plays: Play[]): Version | undefined {
    const present = this.version.value;
    return [...this.versions.value.values()].find(
      (version) =>
        isSamePatch(version.text, present.text) &&
        isSamePatch(version.draft, present.draft) &&
        JSON.stringify(version.plays) === JSON.stringify(plays),
    );
  }

  private continues(run: Run): boolean {
    const { trail, cursor } = this.place.value;
    const isLast = cursor === trail.length - 1;
    return isLast && this.fresh?.id === this.version.value.id && this.fresh.run === run;
  }

  private add(change: Partial<Version>, run: Run | undefined, placeIn: (id: string) => Place) {
    const [id, stamp] = [newId(), newStamp(this.version.value.stamp)];
    const place = placeIn(id);
    this.fresh = { id, run };
    const identity = { id, stamp, createdAt: stamp };
    this.commit(place, { ...this.version.value, spot: place.spot, ...change, ...identity });
  }

  private amend(change: Partial<Version>, place: Place): void {
    const version = this.version.value;
    this.commit(place, { ...version, spot: place.spot, ...change, stamp: newStamp(version.stamp) });
  }

  private commit(place: Place, version?: Version): void {
    batch(() => {
      if (version) this.versions.value = new Map(this.versions.value).set(version.id, version);
      this.place.value = place;
      this.onChange?.(version);
    });
  }

  /** The patch is a signal of its own, so that a move does not build the text again. */
  private textOf(field: "text" | "draft") {
    const patch = computed<Patch | null>(() => this.version.value[field]);
    return computed(() => (patch.value ? this.texts.read(patch.value) : undefined));
  }
}
