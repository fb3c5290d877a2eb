// Mouse and fingers on the board: point, tap, swipe, drag, pinch and wheel.

import type { Point } from "../pkg/gridyard.js";
import type { Stage } from "./stage.ts";

/** CSS pixels. */
const TAP_SLOP = 8;
const SHORTEST_SWIPE = 18;
/** A finger that lifts sooner than this swipes. One that stays drags a load, or pans if zoomed in. */
const SWIPE_TIME = 220;

/** Takes over single-pointer drags, for the editor. */
export type Brush = (from: Point, to: Point) => void;

interface Press {
  start: Point;
  since: number;
  role: "undecided" | "pan" | "paint" | "load" | "carry";
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a: Point, b: Point) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const isDrag = ({ start, since }: Press, at: Point, { pointerType, timeStamp }: PointerEvent) =>
  distance(start, at) > TAP_SLOP && (pointerType === "mouse" || timeStamp - since >= SWIPE_TIME);

export class Gestures {
  brush: Brush | undefined;
  private pointers = new Map<number, Point>();
  private press: Press | undefined;

  constructor(private stage: Stage) {}

  down(event: PointerEvent): void {
    if (event.button > 1) return;
    const at = this.locate(event);
    // A pointer that a script made up cannot be captured.
    if (event.isTrusted) this.stage.painter.canvas?.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);
    const isPan = this.pointers.size > 1 || event.button === 1;
    if (isPan) this.stage.grip.release();
    this.press = {
      start: at,
      since: event.timeStamp,
      role: isPan ? "pan" : this.roleAt(this.stage.camera.cellAt(at)),
    };
    if (this.brush) this.preview(isPan ? undefined : this.stroke(at, at));
  }

  move(event: PointerEvent): void {
    const [at, before] = [this.locate(event), this.pointers.get(event.pointerId)];
    if (event.pointerType === "mouse") this.point(this.stage.camera.cellAt(at));
    if (!before || !this.press) return;
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pointers.set(event.pointerId, at);
    const { start, since, role } = this.press;
    if (event.pointerType !== "mouse") this.point(undefined);
    if (other) {
      this.stage.pan((at.x - before.x) / 2, (at.y - before.y) / 2);
      this.stage.zoom(distance(at, other) / (distance(before, other) || 1), middle(at, other));
    } else if (role === "paint") {
      this.preview(this.stroke(start, at));
    } else if (role === "load") {
      if (isDrag(this.press, at, event)) this.stage.grip.drag(...this.stroke(start, at));
    } else if (role === "carry") {
      const isLifted = distance(start, before) <= TAP_SLOP && distance(start, at) > TAP_SLOP;
      if (isLifted) this.stage.carry(this.stage.camera.cellAt(start));
    } else if (role === "pan") {
      this.stage.pan(at.x - before.x, at.y - before.y);
    } else if (distance(start, at) > TAP_SLOP) {
      const maySwipe = this.stage.camera.isFitted || event.timeStamp - since < SWIPE_TIME;
      if (event.pointerType !== "mouse" && maySwipe) return;
      // A level that is all in view stays where it is.
      if (this.stage.isLevel.value && this.stage.camera.isFitted) return;
      this.press.role = "pan";
      this.stage.pan(at.x - start.x, at.y - start.y);
    }
  }

  up(event: PointerEvent): void {
    const [at, press] = [this.locate(event), this.press];
    this.release(event);
    if (!press || press.role === "pan") return;
    const [dx, dy] = [at.x - press.start.x, at.y - press.start.y];
    if (press.role === "paint") {
      this.brush?.(...this.stroke(press.start, at));
    } else if (press.role === "load" && isDrag(press, at, event)) {
      const [from, to] = this.stroke(press.start, at);
      if (distance(from, to) > 0) this.stage.grip.drop(from, to);
      else this.stage.tap(from);
    } else if (press.role === "carry" && Math.hypot(dx, dy) > TAP_SLOP) {
      this.stage.carry(...this.stroke(press.start, at));
    } else if (Math.hypot(dx, dy) >= SHORTEST_SWIPE) {
      this.stage.steer(
        Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up",
      );
    } else {
      this.stage.tap(this.stage.camera.cellAt(at));
    }
  }

  release(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
    if (this.brush) this.preview(undefined);
    if (this.stage.grip.held.value?.over) this.stage.grip.release();
    if (this.pointers.size === 0) this.press = undefined;
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad arrives as a small wheel movement with Ctrl held.
    this.stage.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), this.locate(event));
  }

  leave(event: PointerEvent): void {
    if (event.pointerType === "mouse") this.point(undefined);
  }

  private roleAt(cell: Point): Press["role"] {
    if (this.brush) return "paint";
    if (this.stage.grip.loadAt(cell)) return "load";
    return this.stage.canCarry(cell) ? "carry" : "undecided";
  }

  private point(cell: Point | undefined): void {
    const { pointed } = this.stage;
    if (cell?.x !== pointed.value?.x || cell?.y !== pointed.value?.y) pointed.value = cell;
  }

  private preview(stroke: [Point, Point] | undefined): void {
    this.stage.stroke.value = stroke;
  }

  private stroke(from: Point, to: Point): [Point, Point] {
    return [this.stage.camera.cellAt(from), this.stage.camera.cellAt(to)];
  }

  private locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.stage.painter.canvas?.getBoundingClientRect() ?? { left: 0, top: 0 };
    return { x: clientX - left, y: clientY - top };
  }
}
