// `<gridyard-player>`: a board of its own in a shadow root. It stores nothing.
// gridyard-player.d.ts documents what is public, so all else is private at run time too.

import { computed, effect, signal } from "@preact/signals";
import { h, render } from "preact";
import { loadWholeEngine } from "../model/engine/load-whole.ts";
import { attempt, describeProblem, refuse } from "../model/engine/problems.ts";
import type { Platform } from "../model/play/player-model.ts";
import { watch } from "../model/play/watch.ts";
import { browserPlatform } from "../player/platform.ts";
import { Stage } from "../player/stage.ts";
import { laterView } from "../puzzles/all-views.ts";
import { addViews } from "../puzzles/index.ts";
import { isDark, isMotionReduced } from "../ui/media.ts";
import { paletteOf } from "../ui/palette.ts";
import { WithCode } from "../ui/text.tsx";
import widgetStyles from "../ui/widgets.css?inline";
import ownStyles from "./embedded.css?inline";
import { Embedded } from "./embedded.tsx";
import type { GridyardPlayer as PublicPlayer, StepDetail } from "./gridyard-player.d.ts";
import { OPTION_NAMES, readOptions } from "./options.ts";
import { Showing } from "./showing.ts";
import { addressOf, momentOf, type Source } from "./source.ts";

const NO_ENGINE = "The puzzle engine could not be loaded. Check your connection and reload.";

const styles = new CSSStyleSheet();
styles.replaceSync(widgetStyles + ownStyles);

addViews(laterView);

/** All players share one engine. */
const loadPlatform = (): Promise<Platform | undefined> =>
  loadWholeEngine().then(
    () => browserPlatform,
    () => undefined,
  );

interface Opened {
  source: Source;
  showing: Showing;
  stage: Stage;
  stop(): void;
}

export class GridyardPlayer extends HTMLElement implements Omit<PublicPlayer, keyof HTMLElement> {
  static observedAttributes = ["text", "link", "part", "puzzle", ...OPTION_NAMES];

  #root = this.attachShadow({ mode: "open" });
  #options = signal(readOptions(() => null));
  #isOnScreen = signal(false);
  #isEngaged = signal(false);
  #isDark = computed(() => {
    const { theme } = this.#options.value;
    return theme === "auto" ? isDark.value : theme === "dark";
  });
  #opened = signal<Opened | undefined>(undefined);
  #failure = signal<string | undefined>(undefined);
  /** What was asked of a board that is not there yet. */
  #asked: { step?: number; plays?: boolean } = {};
  #isUpdateDue = false;
  #observer = new IntersectionObserver((entries) => {
    this.#isOnScreen.value = entries.at(-1)?.isIntersecting ?? false;
    if (!this.#isOnScreen.value) this.#isEngaged.value = false;
  });

  get text(): string | null {
    return this.getAttribute("text");
  }

  set text(text: string | null) {
    this.#setSource("text", text, "link");
  }

  get link(): string | null {
    return this.getAttribute("link");
  }

  set link(link: string | null) {
    this.#setSource("link", link, "text");
  }

  get step(): number {
    return this.#opened.peek()?.showing.position ?? 0;
  }

  get length(): number {
    return this.#opened.peek()?.showing.model.session.board.peek()?.length ?? 0;
  }

  get paused(): boolean {
    return !(this.#asked.plays ?? this.#opened.peek()?.showing.isPlaying.peek());
  }

  play(): void {
    this.#ask({ plays: true });
  }

  pause(): void {
    this.#ask({ plays: false });
  }

  seek(step: number): void {
    if (Number.isNaN(Number(step))) throw new TypeError(`cannot seek to ${step}: give a number`);
    this.#ask({ step });
  }

  connectedCallback(): void {
    // A property that was set before this class was defined hides the class's own.
    for (const name of ["text", "link"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      Reflect.deleteProperty(this, name);
      this[name] = value;
    }
    this.#root.adoptedStyleSheets = [styles];
    this.#observer.observe(this);
    render(h(this.#Frame, null), this.#root);
    this.#updateSoon();
  }

  attributeChangedCallback(): void {
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    this.#observer.disconnect();
    render(null, this.#root);
    // One that is only being moved keeps its place.
    queueMicrotask(() => this.isConnected || this.#close());
  }

  #Frame = () => {
    const [opened, failure] = [this.#opened.value, this.#failure.value];
    const colours = Object.entries(paletteOf(this.#isDark.value));
    return (
      <div class="frame" style={Object.fromEntries(colours.map(([name, it]) => [`--${name}`, it]))}>
        {failure && (
          <p class="failure" role="alert">
            <WithCode text={failure} />
          </p>
        )}
        {opened && (
          <Embedded
            showing={opened.showing}
            stage={opened.stage}
            isEngaged={this.#isEngaged}
            hidesAnswers={this.#options.value.hidesAnswers}
            address={addressOf(opened.source)}
          />
        )}
      </div>
    );
  };

  #setSource(name: string, value: string | null, other: string): void {
    if (value !== null) this.removeAttribute(other);
    if (value === null) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  #ask(wish: { step?: number; plays?: boolean }): void {
    Object.assign(this.#asked, wish);
    const showing = this.#opened.peek()?.showing;
    if (!showing || this.#isUpdateDue || showing.isAwaitingPlan.peek()) return;
    const { step, plays } = this.#asked;
    this.#asked = {};
    if (step !== undefined) showing.seek(step);
    if (plays === true) showing.play();
    if (plays === false) showing.pause();
  }

  /** Attributes that are set together are read together. */
  async #updateSoon(): Promise<void> {
    if (this.#isUpdateDue || !this.isConnected) return;
    this.#isUpdateDue = true;
    const platform = await loadPlatform();
    this.#isUpdateDue = false;
    if (!this.isConnected) return;
    const problem = platform && attempt(() => this.#update(platform));
    const failure = platform ? problem && describeProblem(problem) : NO_ENGINE;
    this.#failure.value = failure;
    if (!failure) return this.#ask({});
    this.#close();
    this.dispatchEvent(new ErrorEvent("error", { message: failure }));
  }

  #update(platform: Platform): void {
    this.#options.value = readOptions((name) => this.getAttribute(name));
    const [part, puzzle] = [this.getAttribute("part"), this.getAttribute("puzzle")];
    const source = { text: this.text, link: this.link, part, puzzle };
    if (JSON.stringify(source) === JSON.stringify(this.#opened.peek()?.source)) return;
    this.#close();
    if (source.text !== null || source.link !== null) this.#open(source, platform);
  }

  #open(source: Source, platform: Platform): void {
    const around = { options: this.#options, isOnScreen: this.#isOnScreen, isMotionReduced };
    const showing = new Showing(momentOf(source), platform, around);
    const stage = new Stage(showing.model, this.#isDark);
    stage.isMuted.value = true;
    stage.painter.leavesRoomForZoom = false;
    const stoppers = [
      effect(() => {
        stage.mayPlay = showing.mayPlay.value;
      }),
      watch(showing.isAwaitingPlan, () => queueMicrotask(() => this.#ask({}))),
      // A listener may call back in, which must wait until the change at hand is done.
      showing.model.session.board.subscribe((board) => {
        if (!board) return;
        const { position: step, length, score, frame } = board;
        const detail: StepDetail = { step, length, score, caption: frame.caption, won: frame.won };
        queueMicrotask(() => this.dispatchEvent(new CustomEvent("step", { detail })));
      }),
      () => stage.close(),
      () => showing.close(),
    ];
    const stop = () => {
      for (const stopper of stoppers) stopper();
    };
    this.#opened.value = { source, showing, stage, stop };
    const problem = showing.model.session.problem.peek();
    if (problem) refuse(problem.message, problem.hint ?? "");
  }

  #close(): void {
    this.#opened.peek()?.stop();
    this.#opened.value = undefined;
  }
}

if (!customElements.get("gridyard-player"))
  customElements.define("gridyard-player", GridyardPlayer);
