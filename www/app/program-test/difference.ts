// Draws a fault over the right run's board: the program's own cells, the wrong ones, and the walks.

import type { Fault } from "../../model/testing/finding.ts";
import { signAt, theirFigures, theirRows, theirWalk } from "../../model/testing/stepping.ts";
import type { Point } from "../../pkg/gridyard.js";
import { grown } from "../../player/camera.ts";
import type { Stage } from "../../player/stage.ts";
import { type CellSource, DIFFERENCE_COLOUR, surfaceOf } from "../../player/surface.ts";
import { type Box, type Context, fillBox, offscreen, strokeBox } from "../../puzzles/drawing.ts";
import { OFFSETS, type Surface } from "../../puzzles/view.ts";
import { paletteOf } from "../../ui/palette.ts";

const RIGHT_COLOUR = "#17a05a";
const PARTING_COLOUR = "#ffc21a";
/** The share of a cell that shows what should be there, and the least CSS pixels for that. */
const INSET = { share: 0.46, smallest: 8 };
/** The sign of a cell that is off the map. */
const NOTHING = " ".charCodeAt(0);

/** Readies the stage for a fault, and gives what draws it as it is at one stop. */
export function stageDifference(stage: Stage, fault: Fault) {
  const { area, walks, stops, wrongCells, cell } = fault;
  const session = stage.model.paused();
  session.seek(0);
  session.finishSeek();
  const start = session.openPart.value?.simulation.cells(
    area.x,
    area.y,
    area.width,
    area.height,
    1,
  );
  // The right run's own trail would hide the two walks.
  session.seek(walks ? 0 : fault.step);
  const isOutside = ({ x, y }: Point) =>
    x < area.x || y < area.y || x >= area.x + area.width || y >= area.y + area.height;
  const strays = walks?.theirs.some(([, step]) => isOutside(step));
  stage.camera.area = grown(area, strays ? 1 : Math.max((stage.view.value?.margin ?? 0) - 0.7, 0));

  return (surface: Surface, at: number) => {
    const { context } = surface;
    const rows = stage.view.peek()?.drawCells && theirRows(fault, at);
    const isOver = at >= stops.length;
    const right = offscreen(context.canvas.width, context.canvas.height);
    right.drawImage(context.canvas, 0, 0);
    if (rows && start) drawTheirBoard(stage, surface, fault, rows, start);
    context.globalAlpha = rows && !isOver ? 0.45 : 1;
    markWrongCells(surface, fault);
    context.globalAlpha = 1;
    if (rows && isOver) for (const wrong of wrongCells) drawInset(surface, right.canvas, wrong);
    if (walks) drawWalks(surface, walks, theirWalk(fault, at));
    if (cell) drawTag(surface, cell, `${cell.x},${cell.y}`);
  };
}

/** One outline round each patch of them. */
export function markWrongCells(surface: Surface, { wrongCells }: Fault): void {
  const { context, left, top, scale, density } = surface;
  const wrong = new Set(wrongCells.map(({ x, y }) => `${x},${y}`));
  const path = new Path2D();
  for (const { x, y } of wrongCells)
    for (const { x: across, y: down } of Object.values(OFFSETS)) {
      if (wrong.has(`${x + across},${y + down}`)) continue;
      const [middleX, middleY] = [x + 0.5 + across / 2, y + 0.5 + down / 2];
      path.moveTo(left + (middleX - down / 2) * scale, top + (middleY - across / 2) * scale);
      path.lineTo(left + (middleX + down / 2) * scale, top + (middleY + across / 2) * scale);
    }
  context.lineCap = "round";
  strokeWithHalo(context, path, DIFFERENCE_COLOUR, "#ffffff", 3 * density, density);
}

function strokeWithHalo(
  context: Context,
  path: Path2D,
  colour: string,
  halo: string,
  width: number,
  density: number,
): void {
  Object.assign(context, { strokeStyle: halo, lineWidth: width + 2.5 * density });
  context.stroke(path);
  Object.assign(context, { strokeStyle: colour, lineWidth: width });
  context.stroke(path);
}

/**
 * A cell that is as it was at the `start` keeps its lines and fences. It gets nothing that the right
 * run has drawn since, such as a trail, because the program may have gone another way.
 */
function drawTheirBoard(
  stage: Stage,
  { context, dark }: Surface,
  fault: Fault,
  rows: string[],
  start: Uint16Array,
): void {
  const [view, board, { area }] = [stage.view.peek(), stage.model.session.board.peek(), fault];
  if (!view || !board) return;
  const { scene } = board.frame;
  const figures = "figures" in scene ? theirFigures(fault, rows, scene.figures) : [];
  const cells: CellSource["cells"] = (left, top, columns, count, stride) =>
    board.openPart.simulation.cells(left, top, columns, count, stride).map((value, index) => {
      const x = left + (index % columns) * stride;
      const y = top + Math.floor(index / columns) * stride;
      const sign = signAt(fault, rows, { x, y });
      if (sign === undefined) return value;
      const first = start[(y - area.y) * area.width + x - area.x] ?? 0;
      const isFigure = figures.some((it) => it.sign === sign && it.at.x === x && it.at.y === y);
      return isFigure || sign === (first & 0xff) ? first : sign === NOTHING ? 0 : sign;
    });
  const surface = surfaceOf(context, stage.camera, { cells }, area, dark);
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
  strokeWithHalo(context, path, colour, paletteOf(dark).panel, width, density);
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
