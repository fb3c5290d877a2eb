// Draws a fault over the right run's board: the program's own cells, the wrong ones, and the walks.

import type { Fault } from "../../model/testing/finding.ts";
import { signAt, theirFigures, theirRows, theirWalk } from "../../model/testing/stepping.ts";
import type { Point, Rect } from "../../pkg/gridyard.js";
import { grown } from "../../player/camera.ts";
import type { Stage } from "../../player/stage.ts";
import { type CellSource, DIFFERENCE_COLOUR, markArea, surfaceOf } from "../../player/surface.ts";
import { type Box, fillBox, offscreen, strokeBox } from "../../puzzles/drawing.ts";
import type { Surface } from "../../puzzles/view.ts";
import { paletteOf } from "../../ui/palette.ts";

const RIGHT_COLOUR = "#17a05a";
const PARTING_COLOUR = "#ffc21a";
/** The share of a cell that shows what should be there, and the least CSS pixels for that. */
const INSET = { share: 0.46, smallest: 8 };
/** The sign of a cell that is off the map. */
const NOTHING = " ".charCodeAt(0);

/** The right run's board, and any of the program's cells and steps just outside it. */
export function areaShowing({ view }: Stage, { area, walks }: Fault): Rect {
  const isOutside = ({ x, y }: Point) =>
    x < area.x || y < area.y || x >= area.x + area.width || y >= area.y + area.height;
  const strays = walks?.theirs.some(([, cell]) => isOutside(cell));
  return grown(area, strays ? 1 : Math.min(view.value?.margin ?? 0, 0.5));
}

export function drawDifference(stage: Stage, surface: Surface, fault: Fault, at: number): void {
  const rows = stage.view.peek()?.drawCells && theirRows(fault, at);
  const isOver = at >= fault.stops.length;
  const { canvas } = surface.context;
  const right = offscreen(canvas.width, canvas.height);
  right.drawImage(canvas, 0, 0);
  if (rows) drawTheirBoard(stage, surface, fault, rows);
  surface.context.globalAlpha = rows && !isOver ? 0.45 : 1;
  markWrongCells(surface, fault);
  surface.context.globalAlpha = 1;
  if (rows && isOver) for (const cell of fault.wrongCells) drawInset(surface, right.canvas, cell);
  if (fault.walks) drawWalks(surface, fault.walks, theirWalk(fault, at));
  if (fault.cell) drawTag(surface, fault.cell, `${fault.cell.x},${fault.cell.y}`);
}

export function markWrongCells(surface: Surface, { wrongCells }: Fault): void {
  for (const cell of wrongCells)
    markArea(surface, { ...cell, width: 1, height: 1 }, DIFFERENCE_COLOUR);
}

/** Cells that agree with ours keep what only the engine knows of them, such as trails and shades. */
function drawTheirBoard(stage: Stage, { context, dark }: Surface, fault: Fault, rows: string[]) {
  const [view, board] = [stage.view.peek(), stage.model.session.board.peek()];
  if (!view || !board) return;
  const { scene } = board.frame;
  const figures = "figures" in scene ? theirFigures(fault, rows, scene.figures) : [];
  const cells: CellSource["cells"] = (left, top, columns, count, stride) =>
    board.openPart.simulation.cells(left, top, columns, count, stride).map((value, index) => {
      const x = left + (index % columns) * stride;
      const y = top + Math.floor(index / columns) * stride;
      const sign = signAt(fault, rows, { x, y });
      const isFigure = figures.some((it) => it.sign === sign && it.at.x === x && it.at.y === y);
      if (sign === undefined || isFigure || sign === (value & 0xff)) return value;
      return sign === NOTHING ? 0 : sign;
    });
  const surface = surfaceOf(context, stage.camera, { cells }, fault.area, dark);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if ("figures" in scene) view.draw(surface, { scene: { ...scene, figures }, phase: 1 });
  else view.drawCells?.(surface, scene);
}

function drawInset(surface: Surface, right: HTMLCanvasElement, { x, y }: Point): void {
  const { context, left, top, scale, density, dark } = surface;
  const size = scale * INSET.share;
  if (size < INSET.smallest * density) return;
  const [cellX, cellY] = [left + x * scale, top + y * scale];
  const offset = scale - size - 2.5 * density;
  const box: Box = [cellX + offset, cellY + offset, size, size];
  fillBox(context, paletteOf(dark).page, box);
  context.drawImage(right, cellX, cellY, scale, scale, ...box);
  strokeBox(context, "#ffffff", box, 3.5 * density, 2 * density);
  strokeBox(context, RIGHT_COLOUR, box, 2 * density, 2 * density);
}

/** Side by side, as two lanes, so that neither hides the other. */
function drawWalks(surface: Surface, walks: NonNullable<Fault["walks"]>, theirs: Point[]): void {
  const { context, left, top, scale, density } = surface;
  const { ours, partsAt } = walks;
  const fork = partsAt !== null && walks.theirs[Math.max(partsAt - 1, 0)]?.[1];
  if (fork) {
    const box: Box = [left + (fork.x + 0.1) * scale, top + (fork.y + 0.1) * scale, 0, 0];
    box[2] = box[3] = 0.8 * scale;
    fillBox(context, `${PARTING_COLOUR}66`, box, scale);
    strokeBox(context, PARTING_COLOUR, box, 3 * density, scale);
  }
  drawWalk(surface, ours, RIGHT_COLOUR, -0.13);
  drawWalk(surface, theirs, DIFFERENCE_COLOUR, 0.13);
}

function drawWalk(surface: Surface, cells: Point[], colour: string, shift: number): void {
  const { context, left, top, scale, density, dark } = surface;
  const points = cells.map(({ x, y }) => ({
    x: left + (x + 0.5 + shift) * scale,
    y: top + (y + 0.5 + shift) * scale,
  }));
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  const [end, width] = [points.at(-1), Math.max(0.085 * scale, 1.5 * density)];
  if (!end) return;
  const before = points.findLast(({ x, y }) => x !== end.x || y !== end.y);
  const heading = before && Math.atan2(end.y - before.y, end.x - before.x);
  if (heading === undefined) path.arc(end.x, end.y, width / 2, 0, 2 * Math.PI);
  for (const turn of heading === undefined ? [] : [heading - 0.6, heading + 0.6]) {
    path.moveTo(end.x, end.y);
    path.lineTo(end.x - 2.6 * width * Math.cos(turn), end.y - 2.6 * width * Math.sin(turn));
  }
  context.lineCap = context.lineJoin = "round";
  for (const [style, lineWidth] of [
    [paletteOf(dark).panel, width + 2.5 * density],
    [colour, width],
  ] as const) {
    Object.assign(context, { strokeStyle: style, lineWidth });
    context.stroke(path);
  }
}

/** On the cell's top edge. */
function drawTag({ context, left, top, scale, density }: Surface, cell: Point, text: string): void {
  context.font = `700 ${12 * density}px system-ui, sans-serif`;
  const [width, height] = [context.measureText(text).width + 10 * density, 17 * density];
  const x = left + (cell.x + 0.5) * scale;
  const y = Math.max(top + cell.y * scale - height + density, 0);
  fillBox(context, "#c4261c", [x - width / 2, y, width, height], 5 * density);
  Object.assign(context, { fillStyle: "#ffffff", textAlign: "center", textBaseline: "middle" });
  context.fillText(text, x, y + height / 2 + density / 2);
}
