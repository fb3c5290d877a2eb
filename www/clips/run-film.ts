// A film of a timeline, played on a simulation of its own.

import { type NamedDoc, puzzleNamed } from "../model/engine/puzzles.ts";
import { isShaft } from "../model/play/shaft.ts";
import { type Point, Simulation } from "../pkg/gridyard.js";
import { clamp, grown } from "../player/camera.ts";
import { drawConfetti } from "../player/confetti.ts";
import { surfaceOf } from "../player/surface.ts";
import { offscreen } from "../puzzles/drawing.ts";
import { newView } from "../puzzles/index.ts";
import { fileNameOf } from "../text/words.ts";
import { type Film, type Look, type Reel, SIZES, yieldToPage } from "./film.ts";
import { BORDER, cameraOn, keptWithin, middleOf, scaleToFit } from "./framing.ts";

/** Milliseconds that a seek may hold up the page. */
const SEEK_SLICE = 10;
/** CSS pixels a cell. */
const FOLLOW_SCALE = { least: 8, most: 48 };
/** A picture's least width and height, as shares of its size. */
const NARROWEST = 0.6;
const FLATTEST = 0.25;
/** The share of the way to its subject that the follow view goes in a frame. */
const FOLLOW_PULL = 0.2;
/** How far the subject may get from the middle, as a share of the picture. */
const FOLLOW_REACH = 0.25;
/** The share of the last hold that a win's confetti takes. */
const CONFETTI_SHARE = 0.7;

export function runFilm(doc: NamedDoc, title: string): Film {
  const start = { ...doc, position: 0 };
  const simulation = Simulation.open(start);
  const [last, { bounds }] = [simulation.length(), simulation.info()];
  simulation.free();
  return {
    title,
    fileName: fileNameOf(title, doc.puzzle),
    noun: puzzleNamed(doc.puzzle).nouns.step,
    first: 0,
    last,
    // A clip is watched and not played, so its steps can take longer than the board's.
    pace: { stepTime: 2 * newView(doc.puzzle).stepTime, hold: { share: 0.2, longest: 2000 } },
    closeView: { label: "Follow", isDefault: isShaft(bounds) },
    open: (look) => openReel(start, look),
  };
}

/** Twice as close as the fit, but always closer, and with enough in view to make sense of. */
function followScale(fitted: number, density: number): number {
  const wanted = clamp(2 * fitted, FOLLOW_SCALE.least * density, FOLLOW_SCALE.most * density);
  return Math.round(Math.max(wanted, 1.25 * fitted));
}

function openReel(start: NamedDoc, { size, isDark, isClose }: Look): Reel {
  const [simulation, view] = [Simulation.open(start), newView(start.puzzle)];
  const { bounds } = simulation.info();
  const area = grown(bounds, view.margin);
  const { side, density } = SIZES[size];
  const room = side - 2 * BORDER;
  const fitted = scaleToFit(area, { width: room, height: room }, density);
  const scale = isClose ? followScale(fitted, density) : fitted;
  const pixels = (cells: number, least: number, most: number) =>
    Math.min(Math.max(cells * scale + 2 * BORDER * density, least * side * density), most);
  const widest = isClose ? side * density : Infinity;
  const context = offscreen(
    pixels(area.width, NARROWEST, widest),
    pixels(area.height, FLATTEST, 0.75 * widest),
  );
  const { canvas } = context;
  const window = { width: canvas.width / scale, height: canvas.height / scale };
  let centre: Point | undefined;
  let isClosed = false;

  const follow = (focus: Point, pull: number): Point => {
    const { x, y } = centre ?? focus;
    const trail = (from: number, to: number, span: number) =>
      to + clamp((from - to) * (1 - pull), -FOLLOW_REACH * span, FOLLOW_REACH * span);
    centre = { x: trail(x, focus.x, window.width), y: trail(y, focus.y, window.height) };
    return keptWithin(grown(area, (BORDER * density) / scale), window, centre);
  };

  return {
    context,
    async draw({ step, phase, rate, time, held }) {
      while (!isClosed && !simulation.seekWithin(step, SEEK_SLICE)) await yieldToPage();
      if (isClosed) return;
      const { scene, won } = simulation.frame();
      const moment = { scene, phase, rate, time };
      const lookedAt = isClose
        ? follow(view.focus(moment), time === 0 || held === 1 ? 1 : FOLLOW_PULL)
        : middleOf(area);
      const camera = cameraOn(area, canvas, density, scale, lookedAt);
      context.clearRect(0, 0, canvas.width, canvas.height);
      view.draw(surfaceOf(context, camera, simulation, bounds, isDark), moment);
      if (won && held > 0 && held < CONFETTI_SHARE)
        drawConfetti(context, held / CONFETTI_SHARE, density);
    },
    close() {
      isClosed = true;
      simulation.free();
    },
  };
}
