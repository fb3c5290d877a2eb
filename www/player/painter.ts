// The canvas. It is drawn when something changed or is in motion, and otherwise not at all.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import type { PlayerModel } from "../model/play/player-model.ts";
import type { Point } from "../pkg/gridyard.js";
import { contextOf } from "../puzzles/drawing.ts";
import type { Surface, View } from "../puzzles/view.ts";
import { isMotionReduced } from "../ui/media.ts";
import type { Camera } from "./camera.ts";
import { CONFETTI_TIME, drawConfetti } from "./confetti.ts";
import type { Grip } from "./grip.ts";
import { DIFFERENCE_COLOUR, markArea, surfaceOf } from "./surface.ts";

/** From this many CSS pixels a cell, a board that is all in view needs no zooming. */
const ROOMY_SCALE = 20;
/** iOS draws nothing on a larger canvas. */
const LARGEST_CANVAS = 4096;
/** CSS pixels: the room that the zoom buttons take, and the width from which there is some anyway. */
const ZOOM_ROOM = 40;
const WIDE = 500;
/** A narrow canvas is most often touched, and so has larger buttons. */
const NARROW_ZOOM_ROOM = 52;

interface Motion {
  since: number;
  duration: number;
}

const AT_REST: Motion = { since: 0, duration: 0 };
const phaseOf = ({ since, duration }: Motion) =>
  duration > 0 ? Math.min((performance.now() - since) / duration, 1) : 1;
const startMotion = (duration: number) =>
  isMotionReduced.peek() ? AT_REST : { since: performance.now(), duration };

/** What of a stage decides the picture. */
interface Painted {
  model: PlayerModel;
  camera: Camera;
  grip: Grip;
  view: ReadonlySignal<View | undefined>;
  isDark: ReadonlySignal<boolean>;
  isFollowing: ReadonlySignal<boolean>;
  hintedAction: ReadonlySignal<string | undefined>;
  overlay: ReadonlySignal<((surface: Surface) => void) | undefined>;
  pointed: ReadonlySignal<Point | undefined>;
}

export class Painter {
  canvas: HTMLCanvasElement | undefined;
  /** Where the zoom buttons stand. They are spare while the board is all in view, and large. */
  readonly zoomPlace = signal<"spare" | "beside" | "below">("spare");
  /** A few words on the cell that is pointed at. */
  readonly pointedText = signal<string | undefined>(undefined);
  /** Not where the zoom buttons appear only for a while. */
  leavesRoomForZoom = true;
  private isDue = false;
  private step = AT_REST;
  private confetti = AT_REST;

  constructor(private stage: Painted) {}

  /** Returns what lets go of the canvas. */
  attach(canvas: HTMLCanvasElement): () => void {
    const { overlay, model, grip } = this.stage;
    const redraw = () => this.redraw();
    const observer = new ResizeObserver(() => this.draw());
    this.canvas = canvas;
    observer.observe(canvas);
    // Moving to a screen of another density resizes the window, but not always the canvas.
    addEventListener("resize", redraw);
    const stopDrawing = effect(() => {
      void [
        this.stage.isDark.value,
        overlay.value,
        model.marks.value,
        model.refusedScene.value,
        grip.held.value,
      ];
      redraw();
    });
    const stopPointing = this.stage.pointed.subscribe(() =>
      requestAnimationFrame(() => this.inspect()),
    );
    return () => {
      observer.disconnect();
      removeEventListener("resize", redraw);
      stopDrawing();
      stopPointing();
      if (this.canvas === canvas) this.canvas = undefined;
    };
  }

  redraw(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.draw();
    });
  }

  animateStep(duration: number): void {
    this.step = startMotion(duration);
  }

  celebrate(): void {
    this.confetti = startMotion(CONFETTI_TIME);
  }

  rest(): void {
    this.step = this.confetti = AT_REST;
  }

  private inspect(): void {
    const cell = this.canvas && this.stage.pointed.value;
    const simulation = this.stage.model.session.openPart.value?.simulation;
    this.pointedText.value = cell && simulation?.inspect(cell.x, cell.y);
  }

  private draw(): void {
    const { canvas, stage } = this;
    if (!canvas) return;
    const [board, view, context] = [
      stage.model.session.board.value,
      stage.view.value,
      contextOf(canvas),
    ];
    this.matchSize(canvas);
    this.inspect();
    context.clearRect(0, 0, canvas.width, canvas.height);
    if (!board || !view) return;
    const bump = stage.model.bump.value;
    const moment = {
      scene: (bump ?? board).frame.scene,
      held: stage.grip.held.value,
      phase: phaseOf(this.step),
      hint: stage.hintedAction.value,
      refused: stage.model.refusedScene.value,
      rate: isMotionReduced.peek() ? 0 : stage.model.playback.rate,
      time: performance.now(),
    };
    if (stage.isFollowing.value) stage.camera.lookAt(view.focus(moment));
    else stage.camera.keepInView(view.focus(moment));
    const surface = surfaceOf(
      context,
      stage.camera,
      (bump ?? board.openPart).simulation,
      board.openPart.info.bounds,
      stage.isDark.value,
    );
    view.draw(surface, moment);
    for (const cell of stage.model.marks.value)
      markArea(surface, { ...cell, width: 1, height: 1 }, DIFFERENCE_COLOUR);
    stage.overlay.value?.(surface);
    const confetti = phaseOf(this.confetti);
    if (confetti < 1) drawConfetti(context, confetti, surface.density);
    if (moment.phase < 1 || confetti < 1 || view.isInMotion) this.redraw();
  }

  /** On a narrow canvas they go wherever that shrinks the board less. */
  private placeZoomButtons(hasRoom: boolean): void {
    const { camera } = this.stage;
    const [none, beside, below] = [
      { x: 0, y: 0 },
      { x: NARROW_ZOOM_ROOM, y: 0 },
      { x: 0, y: NARROW_ZOOM_ROOM },
    ];
    const isRoomy = camera.fittedScaleWith(none) >= ROOMY_SCALE;
    const isBelow = !hasRoom && camera.fittedScaleWith(below) > camera.fittedScaleWith(beside);
    camera.reserved = hasRoom || isRoomy ? none : isBelow ? below : beside;
    this.zoomPlace.value = isRoomy && camera.isFitted ? "spare" : isBelow ? "below" : "beside";
  }

  private matchSize(canvas: HTMLCanvasElement): void {
    const { camera } = this.stage;
    const [width, height] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    const density = Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(width, height));
    camera.size = { width, height, density };
    camera.padding = { x: width > WIDE && this.leavesRoomForZoom ? ZOOM_ROOM : 4, y: 4 };
    this.placeZoomButtons(width > WIDE || !this.leavesRoomForZoom);
    const pixels = { width: Math.round(width * density), height: Math.round(height * density) };
    if (canvas.width !== pixels.width || canvas.height !== pixels.height)
      Object.assign(canvas, pixels);
  }
}
