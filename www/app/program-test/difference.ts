// Draws a fault over the right run's board: the program's own cells, and the wrong ones.

import type { Fault } from "../../model/testing/finding.ts";
import {
  signAt,
  theirFigures,
  theirRows,
  theirWalk,
  withOurSigns,
} from "../../model/testing/stepping.ts";
import type { Point, Tile } from "../../pkg/gridyard.js";
import { grown } from "../../player/camera.ts";
import type { Stage } from "../../player/stage.ts";
import { cellsOfRows } from "../../player/still.ts";
import { type CellSource, DIFFERENCE_COLOUR, surfaceOf } from "../../player/surface.ts";
import { type Box, characterOf, fillBox, offscreen, strokeBox } from "../../puzzles/drawing.ts";
import { OFFSETS, type Surface } from "../../puzzles/view.ts";
import { paletteOf } from "../../ui/palette.ts";
import { drawWalks, RIGHT_COLOUR, strokeWithHalo } from "./walks.ts";

/** The share of a cell that shows what should be there, and the least CSS pixels for that. */
const INSET = { share: 0.46, smallest: 8 };
/** Dark enough for white text. */
const TAGS = { wrong: "#c4261c", right: "#14753a" };
/** The sign of a cell that is off the map. */
const NOTHING = " ".charCodeAt(0);
/** The sign of a cell that a piece has left, even in a puzzle that has no such floor. */
const VACATED = ".".charCodeAt(0);

/** Readies the stage for a fault, and gives what draws it as it is at one stop. */
export function stageDifference(stage: Stage, fault: Fault) {
  const { area, walks, stops, wrongCells, cell } = fault;
  const session = stage.model.paused();
  const tiles = session.openPart.value?.puzzle.tiles ?? [];
  session.seek(0);
  session.finishSeek();
  const start = session.openPart.value?.simulation.cells(
    area.x,
    area.y,
    area.width,
    area.height,
    1,
  );
  session.seek(walks ? 0 : fault.step);
  // The right run's own trail would hide the two walks.
  const bare = walks && !fault.position && withoutMarks(fault.right[0] ?? [], tiles);
  const isOutside = ({ x, y }: Point) =>
    x < area.x || y < area.y || x >= area.x + area.width || y >= area.y + area.height;
  const strays = walks?.theirs.some(([, step]) => isOutside(step)) || walks?.ours.some(isOutside);
  stage.camera.area = grown(area, strays ? 1 : Math.max((stage.view.value?.margin ?? 0) - 0.7, 0));
  const pieces = [...signsOf(tiles, "mover"), ...signsOf(tiles, "piece")];
  const rightPlace = wrongCells.find((it) =>
    pieces.includes(characterOf(signAt(fault, fault.right[0], it) ?? NOTHING)),
  );

  return (surface: Surface, at: number) => {
    const { context } = surface;
    const theirs = stage.view.peek()?.drawCells && theirRows(fault, at);
    const rows = theirs && withOurSigns(theirs, fault.right[0] ?? [], tiles);
    const isOver = at >= stops.length;
    const right = offscreen(context.canvas.width, context.canvas.height);
    right.drawImage(context.canvas, 0, 0);
    if (rows && start) drawTheirBoard(stage, surface, fault, rows, start);
    else drawWithoutCues(stage, surface);
    if (bare) drawBare(stage, surface, fault, bare);
    context.globalAlpha = rows && !isOver ? 0.45 : 1;
    markWrongCells(surface, fault);
    context.globalAlpha = 1;
    if (rows && isOver && hasRoomForInsets(surface))
      for (const wrong of wrongCells) drawInset(surface, right.canvas, wrong);
    else if (rows && isOver && rightPlace) drawTag(surface, rightPlace, TAGS.right, false);
    if (cell) drawTag(surface, cell, TAGS.wrong, Boolean(walks));
    if (walks) drawWalks(surface, walks, theirWalk(fault, at));
  };
}

/** One outline round each patch of them. */
export function markWrongCells(surface: Surface, { wrongCells }: Fault): void {
  const { left, top, scale, density } = surface;
  const wrong = new Set(wrongCells.map(({ x, y }) => `${x},${y}`));
  const path = new Path2D();
  for (const { x, y } of wrongCells)
    for (const { x: across, y: down } of Object.values(OFFSETS)) {
      if (wrong.has(`${x + across},${y + down}`)) continue;
      const [middleX, middleY] = [x + 0.5 + across / 2, y + 0.5 + down / 2];
      path.moveTo(left + (middleX - down / 2) * scale, top + (middleY - across / 2) * scale);
      path.lineTo(left + (middleX + down / 2) * scale, top + (middleY + across / 2) * scale);
    }
  strokeWithHalo(surface, path, DIFFERENCE_COLOUR, "#ffffff", 3 * density);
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
  const roleOf = (cell: number) =>
    board.openPart.puzzle.tiles.find(({ signs }) => signs.includes(characterOf(cell)))?.role;
  const cells: CellSource["cells"] = (left, top, columns, count, stride) =>
    board.openPart.simulation.cells(left, top, columns, count, stride).map((value, index) => {
      const x = left + (index % columns) * stride;
      const y = top + Math.floor(index / columns) * stride;
      const sign = signAt(fault, rows, { x, y });
      if (sign === undefined) return value;
      if (sign === VACATED && !roleOf(sign)) return roleOf(value) === "scenery" ? value : 0;
      const first = start[(y - area.y) * area.width + x - area.x] ?? 0;
      const isFigure = figures.some((it) => it.sign === sign && it.at.x === x && it.at.y === y);
      return isFigure || sign === (first & 0xff) ? first : sign === NOTHING ? 0 : sign;
    });
  const surface = surfaceOf(context, stage.camera, { cells }, area, dark);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  if ("figures" in scene) view.draw(surface, { scene: { ...scene, figures, cues: [] }, phase: 1 });
  else view.drawCells?.(surface, scene);
}

/** A step's own red pointers and blows would pass for marks of the fault. */
function drawWithoutCues(stage: Stage, surface: Surface): void {
  const [{ context }, scene] = [surface, stage.model.session.board.peek()?.frame.scene];
  if (!scene || !("cues" in scene)) return;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  stage.view.peek()?.draw(surface, { scene: { ...scene, cues: [] }, phase: 1 });
}

const signsOf = (tiles: Tile[], wanted: Tile["role"]) =>
  tiles.flatMap(({ role, signs }) => (role === wanted ? [...signs] : []));

function withoutMarks(rows: string[], tiles: Tile[]): string[] {
  const [marks, [floor = "."]] = [signsOf(tiles, "mark"), signsOf(tiles, "floor")];
  return rows.map((row) => row.replace(/./g, (sign) => (marks.includes(sign) ? floor : sign)));
}

/** The map that is walked, with the cell that the walks are about filled in. */
function drawBare(stage: Stage, { context, dark }: Surface, fault: Fault, rows: string[]): void {
  const { area, wrongCells } = fault;
  const cells: CellSource["cells"] = (x, y, ...size) =>
    cellsOfRows(rows).cells(x - area.x, y - area.y, ...size);
  const surface = surfaceOf(context, stage.camera, { cells }, area, dark);
  const { left, top, scale } = surface;
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  stage.view.peek()?.drawCells?.(surface);
  for (const { x, y } of wrongCells)
    fillBox(context, `${DIFFERENCE_COLOUR}55`, [left + x * scale, top + y * scale, scale, scale]);
}

const hasRoomForInsets = ({ scale, density }: Surface) =>
  scale * INSET.share >= INSET.smallest * density;

function drawInset(surface: Surface, right: HTMLCanvasElement, { x, y }: Point): void {
  const { context, left, top, scale, density, dark } = surface;
  const size = scale * INSET.share;
  const [cellX, cellY] = [left + x * scale, top + y * scale];
  const offset = scale - size - 2.5 * density;
  const box: Box = [cellX + offset, cellY + offset, size, size];
  fillBox(context, paletteOf(dark).page, box);
  context.drawImage(right, cellX, cellY, scale, scale, ...box);
  strokeBox(context, "#ffffff", box, 3.5 * density, 2 * density);
  strokeBox(context, RIGHT_COLOUR, box, 2 * density, 2 * density);
}

/** Its place, above it. Among walks it is within the cell, where it hides none of them. */
function drawTag(surface: Surface, cell: Point, colour: string, isWithin: boolean): void {
  const { context, left, top, scale, density } = surface;
  const text = `${cell.x},${cell.y}`;
  context.font = `700 ${12 * density}px system-ui, sans-serif`;
  const [width, height] = [context.measureText(text).width + 10 * density, 17 * density];
  const x = left + (cell.x + 0.5) * scale;
  const y = Math.max(top + cell.y * scale + (isWithin ? (scale - height) / 2 : -height), 0);
  fillBox(context, colour, [x - width / 2, y, width, height], 5 * density);
  Object.assign(context, { fillStyle: "#ffffff", textAlign: "center", textBaseline: "middle" });
  context.fillText(text, x, y + height / 2 + density / 2);
}
