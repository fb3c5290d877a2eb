// What the editor draws over the board: unused parts, the selection, and the stroke to come.

import { effect } from "@preact/signals";
import type { Editor } from "../../model/workspace/editor.ts";
import type { Rect, Unused } from "../../pkg/gridyard.js";
import type { Stage } from "../../player/stage.ts";
import { markArea } from "../../player/surface.ts";
import { type Box, fillBox, inCell, strokeBox, strokePath } from "../../puzzles/drawing.ts";
import type { Surface } from "../../puzzles/view.ts";
import type { EditorCursor } from "./editor-cursor.ts";

const STROKE_COLOUR = "#1560d4";
/** CSS pixels. */
const HATCH_SPACING = 9;

export function keepEditorOverlay(editor: Editor, cursor: EditorCursor, stage: Stage): void {
  effect(() => {
    if (!stage.model.session.isEditing.value) {
      stage.overlay.value = undefined;
      return;
    }
    const [unused, selected] = [editor.unused.found.value, editor.selection.area.value];
    const stroke = stage.stroke.value ?? (selected ? undefined : cursor.stroke.value);
    const preview = stroke && editor.preview(...stroke);
    stage.overlay.value = (surface) => {
      if (preview?.carried) drawCopy(surface, preview.carried, preview.area);
      if (unused) drawUnused(surface, unused);
      if (selected) drawSelection(surface, selected);
      if (preview?.origin) drawSelection(surface, preview.origin);
      if (preview) markArea(surface, preview.area, STROKE_COLOUR);
    };
  });
}

const boxOf = ({ left, top, scale }: Surface, { x, y, width, height }: Rect): Box => [
  left + x * scale,
  top + y * scale,
  width * scale,
  height * scale,
];

function drawCopy(surface: Surface, from: Rect, to: Rect): void {
  const { context } = surface;
  context.globalAlpha = 0.85;
  context.drawImage(context.canvas, ...boxOf(surface, from), ...boxOf(surface, to));
  context.globalAlpha = 1;
}

function drawSelection(surface: Surface, area: Rect): void {
  const { context, density } = surface;
  const box = boxOf(surface, area);
  fillBox(context, `${STROKE_COLOUR}22`, box);
  strokeBox(context, "#ffffff", box, 3 * density);
  context.setLineDash([7 * density, 5 * density]);
  strokeBox(context, STROKE_COLOUR, box, 3 * density);
  context.setLineDash([]);
}

function drawUnused(surface: Surface, { loads, floor }: Unused): void {
  const { context, density, dark } = surface;
  const { width, height } = context.canvas;
  context.save();
  context.beginPath();
  for (const run of floor) context.rect(...boxOf(surface, run));
  context.clip();
  context.beginPath();
  for (let x = 0; x < width + height; x += HATCH_SPACING * density) {
    context.moveTo(x, 0);
    context.lineTo(x - height, height);
  }
  context.strokeStyle = dark ? "#e9ecf130" : "#23272e30";
  context.lineWidth = 1.5 * density;
  context.stroke();
  context.restore();
  // A sleeping load: two Zs on a badge at its top right.
  for (const load of loads) {
    inCell(surface, load.x + load.width - 1, load.y, 100, () => {
      fillBox(context, "#ffffff", [50, 0, 50, 50], 25);
      fillBox(context, "#5b3fc4", [53, 3, 44, 44], 22);
      strokePath(context, "#ffffff", 3.5, "M62 25h10L62 36h10M76 14h12L76 27h12");
    });
  }
}
