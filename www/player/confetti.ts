import type { Context } from "../puzzles/drawing.ts";

export const CONFETTI_TIME = 1700;
const COLOURS = ["#ffc21a", "#2b8ca3", "#e5342a", "#2fae66", "#ec8fc0"];
const PIECES = 90;

/** A burst from the middle of the canvas, `phase` of the way through. */
export function drawConfetti(context: Context, phase: number, density: number): void {
  const { width, height } = context.canvas;
  const reach = Math.min(width, height) * (1 - (1 - phase) ** 4);
  for (let piece = 0; piece < PIECES; piece++) {
    // The golden angle scatters evenly, and the same way in every frame.
    const angle = piece * 2.4;
    const distance = reach * (0.15 + ((piece * 37) % 50) / 80);
    context.save();
    context.translate(
      width / 2 + Math.cos(angle) * distance,
      height * (0.4 + 0.5 * phase ** 2) + Math.sin(angle) * distance * 0.7,
    );
    context.rotate(angle + phase * (piece % 9) * 3);
    context.globalAlpha = Math.min((1 - phase) * 4, 1);
    context.fillStyle = COLOURS[piece % COLOURS.length] ?? "";
    context.fillRect(0, 0, 10 * density, 5 * density);
    context.restore();
  }
}
