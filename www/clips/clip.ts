// A clip's frames, drawn off screen: the film's picture over a strip with its title and progress.

import { type Context, fillBox } from "../puzzles/drawing.ts";
import { grouped } from "../text/words.ts";
import { paletteOf } from "../ui/palette.ts";
import { type Film, type Reel, type Settings, SIZES } from "./film.ts";
import { BORDER } from "./framing.ts";
import { fontOf, shortened } from "./lettering.ts";
import { type Shot, scheduleOf } from "./schedule.ts";

/** CSS pixels. */
const STRIP = { height: 36, bar: 3, text: 14 };
const BRAND = "Gridyard";

/** Video encoders take no odd sizes. */
const even = (pixels: number) => 2 * Math.ceil(pixels / 2);

export class Clip {
  readonly shots: Shot[];
  /** Holds the last frame drawn. */
  readonly context: Context;
  private reel: Reel;

  constructor(
    private film: Film,
    private settings: Settings,
  ) {
    this.shots = scheduleOf(settings, film.pace);
    this.reel = film.open(settings);
    const { width, height } = this.reel.context.canvas;
    const canvas = Object.assign(document.createElement("canvas"), {
      width: even(width),
      height: even(height + STRIP.height * SIZES[settings.size].density),
    });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("this browser has no 2D canvas");
    this.context = context;
  }

  async draw(shot: Shot): Promise<void> {
    const { context, reel, settings } = this;
    await reel.draw(shot);
    const { width, height } = context.canvas;
    fillBox(context, paletteOf(settings.isDark).page, [0, 0, width, height]);
    context.drawImage(reel.context.canvas, 0, 0);
    const { density } = SIZES[settings.size];
    context.save();
    context.setTransform(density, 0, 0, density, 0, height - STRIP.height * density);
    this.drawStrip(shot, width / density);
    context.restore();
  }

  close(): void {
    this.reel.close();
  }

  private drawStrip({ step, played }: Shot, width: number): void {
    const { context, film, settings } = this;
    const palette = paletteOf(settings.isDark);
    fillBox(context, palette.panel, [0, 0, width, STRIP.height]);
    fillBox(context, palette.line, [0, 0, width, STRIP.bar]);
    fillBox(context, palette.accent, [0, 0, Math.round(played * width), STRIP.bar]);
    const baseline = (STRIP.height + STRIP.bar + 0.72 * STRIP.text) / 2;
    /** Returns where the next words start. */
    const write = (text: string, x: number, colour: string) => {
      context.fillStyle = colour;
      context.fillText(text, x, baseline);
      return x + context.measureText(text).width + BORDER;
    };
    const counter = (at: number) =>
      settings.hidesAnswers ? "" : `${film.noun} ${grouped(film.numberOf?.(at) ?? at)}`;

    context.font = fontOf(STRIP.text - 1);
    const brandAt = width - BORDER - context.measureText(BRAND).width;
    const counterWidth = context.measureText(counter(settings.to).replace(/\d/g, "0")).width;
    write(BRAND, brandAt, palette.muted);
    context.font = fontOf(STRIP.text, 650);
    const title = shortened(context, film.title, brandAt - counterWidth - 3 * BORDER);
    const counterAt = write(title, BORDER, palette.ink);
    context.font = fontOf(STRIP.text - 1);
    write(counter(step), counterAt, palette.muted);
  }
}

/** What every encoder is given. */
export interface Recording {
  film: Film;
  settings: Settings;
  signal: AbortSignal;
  /** Told the share that is done, from 0 to 1. */
  report(share: number): void;
}

/** Runs `use` on a fresh clip, and closes it however that ends. */
export async function withClip<T>({ film, settings }: Recording, use: (clip: Clip) => Promise<T>) {
  const clip = new Clip(film, settings);
  try {
    return await use(clip);
  } finally {
    clip.close();
  }
}
