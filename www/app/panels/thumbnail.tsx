// A small picture of a board, drawn when it scrolls into view.

import { useEffect, useRef } from "preact/hooks";
import { DocumentHistory } from "../../model/documents/history.ts";
import type { Play } from "../../model/documents/records.ts";
import type { Simulation } from "../../model/engine/instance.ts";
import { restartEngine } from "../../model/engine/instance.ts";
import { attempt, isCrash } from "../../model/engine/problems.ts";
import { findPuzzle, type NamedDoc } from "../../model/engine/puzzles.ts";
import { OpenPart } from "../../model/play/board.ts";
import type { DocumentStore, Listing } from "../../model/storage/store.ts";
import { pictureOf } from "../../player/still.ts";
import { contextOf } from "../../puzzles/drawing.ts";

const SIZE = { width: 168, height: 112, density: 2 };
/** A longer text is not worth opening for a thumbnail. */
const LONGEST_PICTURED = 100_000;
/** Milliseconds of each frame. */
const DRAWING_SLICE = 8;

type Subject = Omit<NamedDoc, "branch"> & { plays?: Play[] };

/** `load` is called once, so a thumbnail of something else needs another key. */
export function Thumbnail({ load }: { load(): Promise<Subject | undefined> }) {
  const element = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = element.current;
    if (!canvas) return;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const subject = await load();
      if (subject) drawSoon(canvas, subject);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, []);
  return (
    <canvas ref={element} width={SIZE.width * SIZE.density} height={SIZE.height * SIZE.density} />
  );
}

export async function subjectOf(
  store: DocumentStore,
  { id, visit }: Listing,
): Promise<Subject | undefined> {
  if (visit.textLength > LONGEST_PICTURED) return undefined;
  const history = DocumentHistory.load(id, await store.load(id), [visit.place]);
  const [text, puzzle] = [
    history?.text.value,
    findPuzzle(history?.version.value.puzzle ?? null)?.id,
  ];
  if (!history || text === undefined || !puzzle) return undefined;
  return { puzzle, text, ...history.spot, plays: history.version.value.plays };
}

export const isWon = (subject: Subject) => examine(subject, (it) => it.frame().won);

const waiting: { canvas: HTMLCanvasElement; subject: Subject }[] = [];

/** A few in each frame, so that a fast scroll is not held up by pictures that it has passed. */
function drawSoon(canvas: HTMLCanvasElement, subject: Subject): void {
  if (waiting.push({ canvas, subject }) === 1) requestAnimationFrame(drawWaiting);
}

function drawWaiting(): void {
  const deadline = performance.now() + DRAWING_SLICE;
  while (performance.now() < deadline) {
    const { canvas, subject } = waiting.shift() ?? {};
    if (!canvas || !subject) return;
    if (canvas.isConnected)
      examine(subject, (it) => contextOf(canvas).drawImage(pictureOf(it, SIZE), 0, 0));
  }
  if (waiting.length > 0) requestAnimationFrame(drawWaiting);
}

/** Gives nothing for a document that the engine refuses, or crashes on. */
function examine<T>(subject: Subject, use: (simulation: Simulation) => T): T | undefined {
  const { puzzle, text, part, position, plays = [] } = subject;
  let result: T | undefined;
  try {
    attempt(() => {
      const openPart = new OpenPart(puzzle, text, part);
      const { simulation, info } = openPart;
      const play = openPart.playAmong(plays);
      if (play) openPart.load(play);
      // A run that can only be watched is known by its end.
      simulation.seek(info.capabilities.play ? position : simulation.length());
      result = use(simulation);
      openPart.free();
    });
  } catch (thrown) {
    if (!isCrash(thrown)) throw thrown;
    restartEngine();
  }
  return result;
}
