// The right board and the program's, as rows of the puzzle's own signs.

import type { Point, Rect } from "../../../pkg/gridyard.js";
import { type Cell, cellAt, pointOf } from "./cells.ts";
import type { Followed } from "./identify.ts";
import type { Reference } from "./reference.ts";
import type { Track } from "./sources.ts";

/** How far outside the board a stray cell is still shown. */
const MOST_MARGIN = 4;
const FLOOR = ".";
const OUTSIDE = " ";
const HEADINGS = ["0,-1", "1,0", "0,1", "-1,0"];

export class Pictures {
  /** The board, and the cells near it that were to be shown. */
  readonly area: Rect;

  constructor(
    private reference: Reference,
    private followed: Followed,
    shown: Cell[],
  ) {
    const { x, y, width, height } = reference.bounds;
    const points = shown.map(pointOf);
    const beyond = (distance: (point: Point) => number) =>
      Math.min(MOST_MARGIN, Math.max(0, ...points.map(distance)));
    const [left, top] = [beyond((it) => x - it.x), beyond((it) => y - it.y)];
    const [right, bottom] = [
      beyond((it) => it.x - x - width + 1),
      beyond((it) => it.y - y - height + 1),
    ];
    this.area = {
      x: x - left,
      y: y - top,
      width: width + left + right,
      height: height + top + bottom,
    };
  }

  right(step: number): string[] {
    return this.rowsOf((point) => this.signAt(point, step));
  }

  /** Layers that were not found are left out, but for the scenery. */
  theirs(event: number): string[] {
    const { reference, followed } = this;
    const tracks = followed.layers
      .filter((it) => it.track.source.layer.role !== "scenery" || it.startsWrongly)
      .map(({ track }) => track);
    const order = (track: Track) => reference.following.layers.indexOf(track.source.layer);
    const signs = new Map<Cell, string>();
    for (const track of tracks.sort((a, b) => order(a) - order(b))) this.paint(track, event, signs);
    const scenery = tracks.find(({ source }) => reference.holdsScenery(source.layer));
    const ourSceneryFrom = scenery ? reference.firstIgnoredRow(scenery.source.layer) : -Infinity;
    return this.rowsOf((point) => {
      const ours = this.signAt(point, 0);
      const isKept =
        ours === OUTSIDE || (reference.scenerySigns.includes(ours) && point.y >= ourSceneryFrom);
      return signs.get(cellAt(point.x, point.y)) ?? (isKept ? ours : FLOOR);
    });
  }

  private paint(track: Track, event: number, signs: Map<Cell, string>): void {
    const { layer } = track.source;
    const cells = track.cellsAt(event);
    const holdsScenery = this.reference.holdsScenery(layer);
    const atStart = holdsScenery ? track.cellsAt(this.followed.turns[0]?.open ?? 0) : undefined;
    const [own = "", partner] =
      layer.role === "mover" ? this.moverSign(track, event) : layer.drawnAs;
    const isPartnerFollowed = this.followed.layers.some(
      (it) => it.track.source.layer.signs === partner,
    );
    const partners = new Set<Cell>();
    for (const cell of [...cells].sort((a, b) => a - b)) {
      if (partners.has(cell)) continue;
      signs.set(cell, atStart?.has(cell) ? this.reference.scenerySigns.charAt(0) : own);
      if (!partner || isPartnerFollowed) continue;
      const isListed = layer.signs.includes(partner);
      if (isListed) partners.add(cell + 1);
      if (!isListed || cells.has(cell + 1)) signs.set(cell + 1, partner);
    }
  }

  /** A mover that can face four ways is drawn facing the way it last went. */
  private moverSign(track: Track, event: number): string {
    const { layer } = track.source;
    const added = track.between(-1, event).filter(({ isAdded }) => isAdded);
    const visited = added.map(({ cell }) => cell).filter((cell, at, all) => cell !== all[at - 1]);
    const [from, to] = visited.slice(-2).map(pointOf);
    const heading = from && to ? HEADINGS.indexOf(`${to.x - from.x},${to.y - from.y}`) : 0;
    return layer.drawnAs[heading] ?? layer.drawnAs.charAt(0);
  }

  private signAt({ x, y }: Point, step: number): string {
    const { bounds, frames, floor, scenerySigns } = this.reference;
    const sign = frames[step]?.rows[y - bounds.y]?.[x - bounds.x];
    return sign ?? (y === floor ? scenerySigns.charAt(0) : OUTSIDE);
  }

  private rowsOf(signAt: (point: Point) => string): string[] {
    const { x, y, width, height } = this.area;
    const row = (down: number) =>
      Array.from({ length: width }, (_, across) => signAt({ x: x + across, y: y + down }));
    return Array.from({ length: height }, (_, down) => row(down).join(""));
  }
}
