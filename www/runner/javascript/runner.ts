// Runs JavaScript and TypeScript, each time in a worker that is new or is as good as new.

import { dirname, join } from "pathe";
import { isScript } from "../paths.ts";
import type { Crash, Project, RunRequest } from "../protocol.ts";
import type { RunControl, Runner, TimedResult } from "../runner.ts";
import type { SandboxedWorker, Spawn } from "../sandbox.ts";
import { prepare, supervise } from "../supervise.ts";
import { compile } from "./compile.ts";
import type { Script, ScriptRun, Site } from "./script.ts";
import workerCode from "./worker.ts?bundled";

/** Milliseconds. */
const QUIET_TIME = 50;
/** Milliseconds that a changed script gets to stop itself, which saves starting a worker. */
const GRACE = 500;
/** Milliseconds that a worker gets to fall idle after a run, or else it is replaced. */
const IDLE_TIME = 250;
const OWN_IMPORT = /(?:from|import|require)[\s(]*["'](\.[^"']*)["']/g;

/** The scripts that runs have asked for so far, and those that they name. A folder may hold hundreds that none will. */
interface Build {
  scripts: Record<string, Script>;
  sites: Site[];
  notesPasses: boolean;
}

export class JavaScriptRunner implements Runner {
  readonly loaded = new Set<string>();
  private project: Project = { files: [], main: "" };
  private builds = emptyBuilds();
  /** Each package that is not here, with how its lack ended a run. It may never be used. */
  private absent = new Map<string, Crash>();
  /** For the next run. */
  private spare: Promise<SandboxedWorker | undefined> | undefined;

  constructor(private spawn: Spawn) {}

  async load(project: Project): Promise<void> {
    this.close();
    this.project = project;
    this.loaded.clear();
    this.absent.clear();
    this.builds = emptyBuilds();
  }

  async run(request: RunRequest, control: RunControl): Promise<TimedResult> {
    const { project } = this;
    const { observe } = request;
    const build = this.builds[observe?.focus ? "focused" : observe ? "instrumented" : "plain"];
    const files = project.files.map((it) => (isScript(it.path) ? { ...it, text: "" } : it));
    // Each script that a worker has to ask for costs another run.
    for (const path of Object.keys(this.builds.plain.scripts)) this.add(path, build);
    const absent = [...this.absent.keys()];
    const { changed } = request;
    const script = changed && compile(changed, { guardsLoops: true });
    if (script && "cause" in script) return crashedAtOnce(script);
    const patience = { total: request.timeLimit + (changed ? GRACE : 0), answered: QUIET_TIME };
    for (let needed = project.main; ; ) {
      const crash = this.add(needed, build);
      this.loaded.add(needed);
      if (crash) return crashedAtOnce(crash);
      const scripts = { ...build.scripts, ...(changed && script && { [changed.path]: script }) };
      const message: ScriptRun = {
        project: { ...project, files },
        sites: build.sites,
        scripts,
        absent,
        request,
      };
      const worker = await this.takeWorker();
      const outcome = await supervise(worker, message, patience, control, this.loaded);
      if ("ending" in outcome && outcome.isSpent) worker.stop();
      else this.spare = cleanedUp(worker);
      if ("ending" in outcome) return this.despiteAbsence(outcome, request, control);
      if (outcome.needsScript in build.scripts) throw new Error("it asked twice for one script");
      needed = outcome.needsScript;
    }
  }

  close(): void {
    void this.spare?.then((worker) => worker?.stop());
    this.spare = undefined;
  }

  /** A package that is imported and never used does no harm. Any crash may be for want of it. */
  private despiteAbsence(result: TimedResult, request: RunRequest, control: RunControl) {
    const { crash } = result;
    if (crash?.cause === "module" && /^@?\w/.test(crash.name) && !this.absent.has(crash.name)) {
      this.absent.set(crash.name, crash);
      return this.run(request, control);
    }
    const [first] = this.absent.values();
    return crash && first ? { ...result, crash: this.absent.get(crash.name) ?? first } : result;
  }

  private add(path: string, build: Build): Crash | undefined {
    if (path in build.scripts) return undefined;
    const text = this.project.files.find((file) => file.path === path)?.text ?? "";
    const script = compile({ path, text }, build === this.builds.plain ? {} : build);
    if ("cause" in script) return script;
    build.scripts[path] = script;
    for (const [, name = ""] of text.matchAll(OWN_IMPORT)) {
      const wanted = withoutEnding(join(dirname(path), name));
      const file = this.project.files.find(
        (it) => isScript(it.path) && withoutEnding(it.path) === wanted,
      );
      // One that cannot be compiled is reported if a run asks for it.
      if (file) this.add(file.path, build);
    }
    return undefined;
  }

  private async takeWorker(): Promise<SandboxedWorker> {
    const { spare } = this;
    this.spare = undefined;
    return (await spare) ?? this.startWorker();
  }

  private async startWorker(): Promise<SandboxedWorker> {
    const worker = await this.spawn(workerCode);
    await prepare(worker, null);
    return worker;
  }
}

/** A worker that is still busy, or that the run has changed, is stopped. */
const cleanedUp = (worker: SandboxedWorker) =>
  prepare(worker, null, AbortSignal.timeout(IDLE_TIME)).then(
    () => worker,
    () => undefined,
  );

const emptyBuild = (notesPasses = false): Build => ({ scripts: {}, sites: [], notesPasses });
const emptyBuilds = () => ({
  plain: emptyBuild(),
  instrumented: emptyBuild(),
  focused: emptyBuild(true),
});
const withoutEnding = (path: string) => path.replace(/(\/index)?\.[cm]?[jt]s$/, "");
const crashedAtOnce = (crash: Crash): TimedResult => ({
  output: "",
  errors: "",
  ending: "crashed",
  crash,
  milliseconds: 0,
});
