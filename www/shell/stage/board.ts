// The canvas. It draws when something changed or is in motion, and otherwise not at all.

import type { Point, Rect } from "../../pkg/gridyard.js";
import { contextOf } from "../../puzzles/drawing.ts";
import { byId, CALM, DARK, onClick, setPressed } from "../dom.ts";
import type { Playback } from "../playback.ts";
import type { Session } from "../session.ts";
import { Camera, grown } from "./camera.ts";
import { CONFETTI_TIME, drawConfetti } from "./confetti.ts";
import { markArea, surfaceOf } from "./surface.ts";

const ZOOM_STEP = 1.5;
/** Follow mode comes at least this close, in CSS pixels a cell, and twice as close as the fit. */
const FOLLOW_SCALE = 14;
const ROOMY_SCALE = 20;
const LARGEST_CANVAS = 4096;

interface Motion {
  since: number;
  duration: number;
}

const AT_REST: Motion = { since: 0, duration: 0 };
const phaseOf = ({ since, duration }: Motion) =>
  duration > 0 ? Math.min((performance.now() - since) / duration, 1) : 1;
const startMotion = (duration: number) =>
  CALM.matches ? AT_REST : { since: performance.now(), duration };

export class Board {
  readonly canvas = byId("board", HTMLCanvasElement);
  readonly camera = new Camera();
  private context = contextOf(this.canvas);
  private isFollowing = false;
  private isDue = false;
  private step = AT_REST;
  private confetti = AT_REST;
  private hint: string | undefined;
  private marquee: Rect | undefined;

  constructor(
    private session: Session,
    playback: Playback,
  ) {
    session.opened.listen(({ isRevision }) => {
      this.camera.area = grown(session.info.bounds, session.view.margin);
      this.step = this.confetti = AT_REST;
      this.showHint(undefined);
      if (!isRevision) this.fit();
    });
    session.stepped.listen(({ from }) => {
      const duration = Math.min(session.view.stepTime, 1000 / (playback.rate || 2));
      if (from !== session.position)
        this.step = session.position === from + 1 ? startMotion(duration) : AT_REST;
      this.showHint(undefined);
    });
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    DARK.addEventListener("change", () => this.redraw());
    // Moving to a screen of another density resizes the window, but not always the canvas.
    addEventListener("resize", () => this.redraw());
    onClick("zoom-in", () => this.zoomIn());
    onClick("zoom-out", () => this.zoomOut());
    onClick("fit", () => this.fit());
    onClick("follow", () => this.toggleFollow());
  }

  redraw(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.draw();
    });
  }

  fit(): void {
    this.camera.fit();
    this.follow(false);
  }

  zoomIn(): void {
    this.zoom(ZOOM_STEP);
  }

  zoomOut(): void {
    this.zoom(1 / ZOOM_STEP);
  }

  zoom(factor: number, anchor?: Point): void {
    this.camera.zoom(factor, anchor);
    this.redraw();
  }

  pan(dx: number, dy: number): void {
    this.camera.pan(dx, dy);
    this.follow(false);
  }

  toggleFollow(): void {
    const { camera } = this;
    if (camera.isFitted) camera.zoom(Math.max(FOLLOW_SCALE / camera.scale, 2));
    this.follow(!this.isFollowing);
  }

  showHint(action: string | undefined): void {
    this.hint = action;
    this.redraw();
  }

  showMarquee(area: Rect | undefined): void {
    this.marquee = area;
    this.redraw();
  }

  celebrate(): void {
    this.confetti = startMotion(CONFETTI_TIME);
    this.redraw();
  }

  private follow(isFollowing: boolean): void {
    this.isFollowing = isFollowing;
    setPressed(byId("follow"), isFollowing);
    this.redraw();
  }

  private draw(): void {
    const { session, camera, context } = this;
    this.matchSize();
    const moment = { scene: session.frame.scene, phase: phaseOf(this.step), hint: this.hint };
    if (this.isFollowing) camera.lookAt(session.view.focus(moment));
    const surface = surfaceOf(context, camera, session.simulation, session.info.bounds);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    session.view.draw(surface, moment);
    if (this.marquee) markArea(surface, this.marquee, "#1560d4");
    const confetti = phaseOf(this.confetti);
    if (confetti < 1) drawConfetti(context, confetti, surface.density);
    if (moment.phase < 1 || confetti < 1) this.redraw();
  }

  private matchSize(): void {
    const { canvas, camera } = this;
    const [width, height] = [canvas.clientWidth || 1, canvas.clientHeight || 1];
    const density = Math.min(devicePixelRatio, LARGEST_CANVAS / Math.max(width, height));
    camera.size = { width, height, density };
    // A wide board leaves room for the zoom buttons at its side.
    camera.padding = { x: width > 500 ? 40 : 4, y: 4 };
    const pixels = { width: Math.round(width * density), height: Math.round(height * density) };
    canvas.classList.toggle("roomy", camera.isFitted && camera.scale >= ROOMY_SCALE);
    if (canvas.width !== pixels.width || canvas.height !== pixels.height)
      Object.assign(canvas, pixels);
  }
}
