// Runs JavaScript and TypeScript, in a new worker each time.

import { isScript } from "../paths.ts";
import type { Crash, Project, RunRequest } from "../protocol.ts";
import type { RunControl, Runner, TimedResult } from "../runner.ts";
import type { SandboxedWorker, Spawn } from "../sandbox.ts";
import { prepare, supervise } from "../supervise.ts";
import { compile } from "./compile.ts";
import type { ScriptRun, Site } from "./script.ts";
import workerCode from "./worker.ts?bundled";

/** Milliseconds. */
const QUIET_TIME = 50;

/** The scripts that runs have asked for so far. A folder may hold hundreds that none will. */
interface Build {
  scripts: Record<string, string>;
  sites: Site[];
}

export class JavaScriptRunner implements Runner {
  private project: Project = { files: [], main: "" };
  private builds = { plain: emptyBuild(), instrumented: emptyBuild() };
  /** Started while the one before it runs. */
  private spare: Promise<SandboxedWorker> | undefined;

  constructor(private spawn: Spawn) {}

  async load(project: Project): Promise<void> {
    this.project = project;
    this.builds = { plain: emptyBuild(), instrumented: emptyBuild() };
  }

  async run(request: RunRequest, control: RunControl): Promise<TimedResult> {
    const { project } = this;
    const build = request.observe ? this.builds.instrumented : this.builds.plain;
    const files = project.files.map((it) => (isScript(it.path) ? { ...it, text: "" } : it));
    const message: ScriptRun = { project: { ...project, files }, ...build, request };
    const patience = { total: request.timeLimit, answered: QUIET_TIME };
    for (let needed = project.main; ; ) {
      const crash = this.add(needed, build);
      if (crash) return { ...NOTHING_PRINTED, ending: "crashed", crash, milliseconds: 0 };
      const worker = await this.takeWorker();
      const outcome = await supervise(worker, message, patience, control);
      worker.stop();
      // A crash of the sandbox takes the spare with it.
      if ("ending" in outcome && outcome.isSpent) this.close();
      if ("ending" in outcome) return outcome;
      if (outcome.needsScript in build.scripts) throw new Error("it asked twice for one script");
      needed = outcome.needsScript;
    }
  }

  close(): void {
    this.spare?.then((worker) => worker.stop()).catch(() => {});
    this.spare = undefined;
  }

  private add(path: string, build: Build): Crash | undefined {
    if (path in build.scripts) return undefined;
    const text = this.project.files.find((file) => file.path === path)?.text ?? "";
    const script = compile({ path, text }, build === this.builds.plain ? undefined : build.sites);
    if (typeof script !== "string") return script;
    build.scripts[path] = script;
    return undefined;
  }

  private async takeWorker(): Promise<SandboxedWorker> {
    const taken = this.spare ?? this.startWorker();
    this.spare = undefined;
    const worker = await taken;
    this.spare = this.startWorker();
    this.spare.catch(() => {});
    return worker;
  }

  private async startWorker(): Promise<SandboxedWorker> {
    const worker = await this.spawn(workerCode);
    await prepare(worker, null);
    return worker;
  }
}

const emptyBuild = (): Build => ({ scripts: {}, sites: [] });
const NOTHING_PRINTED = { output: "", errors: "", hasReadInput: false };
