import type { Point, SandScene } from "../../pkg/gridyard.js";
import { drawPixels, fillBox, fillPath, inCell, offscreen, pixel, strokeBox } from "../drawing.ts";
import type { Direction, Intent, Moment, Surface, View } from "../view.ts";
import { Stream, xOnFall } from "./stream.ts";

type Scene = SandScene & { puzzle: "sand" };

const GRAIN = "o".charCodeAt(0);
const ROCK = "#".charCodeAt(0);
/** From the first grain to the last. It darkens steadily, so the order shows without colour. */
const STRATA = ["#f9dd8a", "#f3b652", "#e8873c", "#d35d46", "#a8476a"];
const SHADES = Array.from({ length: 256 }, (_, shade) => stratum(shade));
const LIGHT_STREAM = ["#e3a23a", "#d4842a", "#eab655"];
const DARK_STREAM = ["#f9dd8a", "#f3b652", "#fbe9b7"];
/** From this many device pixels, cells are rounded into grains and stones. */
const SMALLEST_ROUND = 7;

const paletteFor = (dark: boolean) =>
  dark
    ? { air: "#12151a", rock: "#7d899b", trail: "#7db4ff", ink: "#e9ecf1", stream: DARK_STREAM }
    : { air: "#efeadf", rock: "#49515e", trail: "#1560d4", ink: "#23272e", stream: LIGHT_STREAM };

export class SandView implements View<Scene> {
  readonly instructions = {
    keyboard:
      "[Space] pours  ·  [→] [←] one grain  ·  Dashes trace the first grain that part 1 loses",
    touch: "Press play to pour. Dashes trace the first grain that part 1 loses.",
  };
  readonly stepTime = 1000;
  readonly calmSpeed = 10;
  readonly margin = 2;

  private corners: { key: string; pattern: CanvasPattern | null } | undefined;
  private stream = new Stream();

  get isInMotion(): boolean {
    return this.stream.isInAir;
  }

  draw(surface: Surface, moment: Moment<Scene>): void {
    const { scene, phase, rate = 0, time = 0 } = moment;
    const { context, scale, density } = surface;
    const palette = paletteFor(surface.dark);
    this.stream.update(scene.fall, rate, time);
    this.drawCells(surface);
    this.stream.draw(surface, palette.stream);
    const isPouring = this.stream.isInAir;
    if (scene.lost.length > 0 && !isPouring) {
      // The lost grain falls on, out of the picture.
      const beyond = Array.from({ length: this.margin }, () => scene.lost.at(-1) ?? 0);
      context.globalAlpha = scene.finished ? 1 : 0.4;
      drawTrail(surface, [...scene.lost, ...beyond], palette.trail);
      context.globalAlpha = 1;
    }
    const rest = scene.fall.at(-1);
    if (rest !== undefined && !isPouring) {
      const falling = this.focus(moment);
      const units = Math.min(scale / density / 6, 1) * 10;
      if (phase < 1) {
        inCell(surface, rest, scene.fall.length - 1, 1, () =>
          fillBox(context, palette.air, [0, 0, 1, 1]),
        );
      }
      inCell(surface, falling.x, falling.y, units, () => {
        if (phase < 1) fillBox(context, "#f3b652", [-5, -5, 10, 10], 4);
        strokeBox(context, palette.ink, [-5, -5, 10, 10], 1.4, 4);
      });
    }
    drawFunnel(surface, scene.source, palette.ink);
  }

  drawCells(surface: Surface): void {
    const palette = paletteFor(surface.dark);
    const rock = pixel(palette.rock);
    drawPixels(surface, surface.read(), (cell) => {
      const character = cell & 0xff;
      return character === GRAIN ? (SHADES[cell >> 8] ?? 0) : character === ROCK ? rock : 0;
    });
    if (surface.scale >= SMALLEST_ROUND) this.roundCorners(surface);
  }

  /** The grain that is falling, or that fell last. */
  focus({ scene, phase }: Moment<Scene>): Point {
    const y = Math.max(scene.fall.length - 1, 0) * (this.stream.isInAir ? 1 : phase ** 1.5);
    return {
      x: (scene.fall.length > 0 ? xOnFall(scene.fall, y) : scene.source.x) + 0.5,
      y: y + 0.5,
    };
  }

  steer(direction: Direction): Intent {
    return { kind: "step", by: direction === "right" || direction === "down" ? 1 : -1 };
  }

  /** One pattern cuts the corners off every cell at once. */
  private roundCorners({ context, left, top, scale }: Surface): void {
    if (this.corners?.key !== String(scale)) {
      const cutter = offscreen(scale, scale);
      fillBox(cutter, "#000000b0", [0, 0, scale, scale]);
      cutter.globalCompositeOperation = "destination-out";
      fillBox(cutter, "#000000", [0.3, 0.3, scale - 0.6, scale - 0.6], scale * 0.3);
      this.corners = {
        key: String(scale),
        pattern: context.createPattern(cutter.canvas, "repeat"),
      };
    }
    context.save();
    context.globalCompositeOperation = "destination-out";
    context.fillStyle = this.corners.pattern ?? "transparent";
    this.corners.pattern?.setTransform(new DOMMatrix().translate(left % scale, top % scale));
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.restore();
  }
}

/** It keeps a size that can be seen, as far as the room above the cave allows. */
function drawFunnel(surface: Surface, source: Point, colour: string): void {
  const { context, top, scale, density } = surface;
  const height = Math.max(
    1.3 * scale,
    Math.min(12 * density, Math.max(top - density, 6 * density)),
  );
  inCell(surface, source.x + 0.5, source.y, (13 * scale) / height, () => {
    fillPath(context, colour, "M-11-13h22L4-4v4h-8v-4z");
    fillPath(context, "#f3b652", "M-7-11.5H7L2-5h-4z");
  });
}

function drawTrail({ context, left, top, scale, density }: Surface, xs: number[], colour: string) {
  const width = Math.max(scale / 4, 1.5 * density);
  const first = Math.max(Math.floor(-top / scale) - 1, 0);
  const last = Math.min(Math.ceil((context.canvas.height - top) / scale), xs.length - 1);
  context.save();
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = context.lineJoin = "round";
  context.setLineDash([width, 2 * width]);
  context.beginPath();
  for (let y = first; y <= last; y++) {
    context.lineTo(left + ((xs[y] ?? 0) + 0.5) * scale, top + (y + 0.5) * scale);
  }
  context.stroke();
  context.restore();
}

/** The colour for an arrival from 0 to 255, in faint bands that show how the pile grew. */
function stratum(shade: number): number {
  const along = (shade / 256) * (STRATA.length - 1);
  const [from = 0, to = 0] = STRATA.slice(Math.floor(along)).map(pixel);
  const band = shade & 8 ? 0.93 : 1;
  const channel = (shift: number) => {
    const [a, b] = [(from >> shift) & 0xff, (to >> shift) & 0xff];
    return ((a + (b - a) * (along % 1)) * band) << shift;
  };
  return 0xff000000 | channel(16) | channel(8) | channel(0);
}
