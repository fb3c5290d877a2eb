// Runs Python. One worker serves run after run, and is replaced only when it must be.

import { numpy, pyodide } from "virtual:python-files";
import { downloadAll } from "../downloads.ts";
import { isLibrary } from "../paths.ts";
import type { Project, RunRequest } from "../protocol.ts";
import type { Loading, RunControl, Runner, TimedResult } from "../runner.ts";
import type { SandboxedWorker, Spawn } from "../sandbox.ts";
import { prepare, supervise } from "../supervise.ts";
import { type PythonMessage, QUIET_TIME } from "./messages.ts";
import { HARNESS } from "./sources.ts";
import workerCode from "./worker.ts?bundled";

/** Milliseconds that a run gets to stop itself, which saves starting Python again. */
const GRACE = 3_000;
/** Milliseconds for which a worker whose memory was used up waits for another run. */
const FULL_WORKER_WAIT = 3_000;

interface Started {
  worker: SandboxedWorker;
  hasNumpy: boolean;
  project?: Project;
}

export class PythonRunner implements Runner {
  readonly loaded = new Set<string>();
  private started: Started | undefined;
  private project: Project = { files: [], main: "" };
  /** It is large, so it is loaded only once a run has failed for want of it. */
  private needsNumpy = false;
  private closing: ReturnType<typeof setTimeout> | undefined;
  private report: (loading: Loading) => void = () => {};

  constructor(private spawn: Spawn) {}

  async load(project: Project, signal: AbortSignal, report: (loading: Loading) => void) {
    // A library stays imported, so another version of it needs another Python.
    if (librariesIn(project) !== librariesIn(this.project)) this.close();
    this.needsNumpy &&= this.started !== undefined;
    this.project = project;
    this.loaded.clear();
    this.report = report;
    await this.ready(signal);
  }

  async run(request: RunRequest, control: RunControl): Promise<TimedResult> {
    const worker = await this.ready(control.signal);
    const patience = { total: request.timeLimit + GRACE, answered: QUIET_TIME + GRACE };
    const message: PythonMessage = { request };
    const result = await this.orClose(supervise(worker, message, patience, control, this.loaded));
    if (!("ending" in result)) throw new Error("it sent a garbled reply");
    if (result.isSpent) this.close();
    else if (result.crash?.cause === "exhausted")
      this.closing = setTimeout(() => this.close(), FULL_WORKER_WAIT);
    if (numpy && !this.needsNumpy && result.crash?.name.split(".")[0] === "numpy") {
      this.needsNumpy = true;
      return this.run(request, control);
    }
    const isTooEarly = result.ending === "answered" && !control.isAnswered?.(result);
    return isTooEarly && request.awaited
      ? this.run({ ...request, awaited: undefined }, control)
      : result;
  }

  close(): void {
    this.started?.worker.stop();
    this.started = undefined;
  }

  private async ready(signal: AbortSignal): Promise<SandboxedWorker> {
    clearTimeout(this.closing);
    const { project } = this;
    const started = this.started ?? (await this.start(signal));
    const send = (message: PythonMessage) => this.orClose(prepare(started.worker, message, signal));
    this.started = started;
    if (numpy && this.needsNumpy && !started.hasNumpy) {
      const [wheel] = await downloadAll([numpy], signal, this.reporter("Loading NumPy"));
      if (wheel) await send({ wheel });
      Object.assign(started, { hasNumpy: true, project: undefined });
    }
    if (started.project !== project) await send({ project });
    started.project = project;
    return started.worker;
  }

  private async start(signal: AbortSignal): Promise<Started> {
    const names = Object.keys(pyodide);
    const bytes = await downloadAll(
      Object.values(pyodide),
      signal,
      this.reporter("Loading Python"),
    );
    this.report({ what: "Starting Python", share: undefined });
    const files = bytes.map((buffer, at) => [names[at], buffer]);
    const start = { pyodide: Object.fromEntries(files), harness: HARNESS };
    const worker = await this.spawn(workerCode);
    await prepare(worker, { start } satisfies PythonMessage, signal);
    return { worker, hasNumpy: false };
  }

  private reporter(what: string) {
    return (share: number) => this.report({ what, share });
  }

  /** An exchange that fails, or is aborted, has stopped the worker. */
  private orClose<T>(exchange: Promise<T>): Promise<T> {
    return exchange.catch((thrown) => {
      this.close();
      throw thrown;
    });
  }
}

const librariesIn = ({ files }: Project) =>
  files.flatMap(({ path, text }) => (isLibrary(path) ? `${path} ${text.length}` : [])).join();
