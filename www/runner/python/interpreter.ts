// Python inside the sandbox: it starts once, and each run begins from a copy of its memory.

import type { PyodideAPI } from "pyodide";
import type { Crash, Project, Reply, RunRequest, RunResult } from "../protocol.ts";
import { ProgramFiles } from "../worker/files.ts";
import { now, Output } from "../worker/output.ts";
import { Disk } from "./disk.ts";
import { Forks } from "./forks.ts";
import { type Image, Memory } from "./memory.ts";
import { QUIET_TIME } from "./messages.ts";

const SIGINT = 2;
const SIGALRM = 14;
/** Python asks for signals very often, so the clock is read only once in this many times. */
const CLOCK_INTERVAL = 256;
/** Bytes. Wasm never gives memory back, so a worker that has grown past this is replaced. */
const HEAVY = 400 << 20;

type Command =
  | { load: { main: string; paths: string[] } }
  | { preload: string[] }
  | { run: Pick<RunRequest, "way" | "observe" | "changed"> };

type Outcome = Pick<RunResult, "ending" | "crash" | "isSpent"> & {
  /** The libraries that the run had to import. */
  imported?: string[];
};

/** A library that is imported between runs must not keep the input of the last one. */
function noInput(): never {
  throw new Error("there is no input between runs");
}

export class Interpreter {
  private memory: Memory;
  private forks: Forks;
  private disk: Disk;
  private libraryFolder: string;
  /** The address of the harness's one entry point. */
  private entry: number;
  /** Before any program, and with the present one compiled and its libraries imported. */
  private blank: Image;
  private loaded: Image;
  private project: Project = { files: [], main: "" };
  private command = "";
  private outcome: Outcome | undefined;
  private alarmAt = Infinity;
  private isOver = () => false;
  private takeInput: (source: string) => string = noInput;
  private hasReadInput = () => false;

  constructor(
    private pyodide: PyodideAPI,
    sources: Record<string, string>,
  ) {
    this.memory = new Memory(pyodide);
    this.forks = new Forks(this.memory);
    this.libraryFolder = pyodide.runPython("import site; site.getsitepackages()[0]");
    const folder = `${this.libraryFolder}/gridyard_harness`;
    for (const [name, text] of Object.entries(sources)) {
      const path = `${folder}/${name}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, text);
    }
    pyodide.registerJsModule("gridyard_host", this.host());
    this.entry = pyodide.runPython("from gridyard_harness.run import start; start()");
    this.listenForSignals();
    this.disk = new Disk(pyodide);
    this.blank = this.loaded = this.memory.save();
  }

  /** A project must be loaded after this. */
  addNumpy(wheel: ArrayBuffer): void {
    this.memory.restore(this.blank);
    this.pyodide.unpackArchive(wheel, "wheel", { extractDir: this.libraryFolder });
    this.send({ preload: ["numpy", "numpy.fft", "numpy.linalg", "numpy.random"] });
    this.blank = this.memory.save();
  }

  load(project: Project): void {
    this.project = project;
    this.memory.restore(this.blank);
    this.disk.load(project.files);
    this.send({ load: { main: project.main, paths: project.files.map(({ path }) => path) } });
    this.loaded = this.memory.save();
  }

  run(request: RunRequest, reply: (reply: Reply) => void): RunResult {
    const { memory } = this;
    const output = new Output(request.awaited, reply);
    const files = new ProgramFiles(this.project.files, request, output.noteInputRead, reply);
    if (this.disk.preloaded.size > 0) reply({ loaded: [...this.disk.preloaded] });
    const isQuiet = () => output.awaitedAt !== undefined && now() - output.awaitedAt > QUIET_TIME;
    const deadline = now() + request.timeLimit;
    const { linkedModules } = memory;
    memory.restore(this.loaded);
    this.connect(files, output);
    this.isOver = () => now() > deadline || isQuiet();
    const { imported = [], ...outcome } = this.disk.during(files, () => this.runToItsEnd(request));
    const isEarly = outcome.ending === "timedOut" && now() < deadline && isQuiet();
    // The next run of a program that took all the memory would only fill a new worker too.
    const isHeavy = memory.size > HEAVY && outcome.crash?.cause !== "exhausted";
    const isSpent = outcome.isSpent || isHeavy || memory.linkedModules > linkedModules;
    if (!isSpent && imported.length > 0) {
      memory.restore(this.loaded);
      this.send({ preload: imported });
      this.loaded = memory.save(this.loaded);
    }
    return {
      ...output.printed,
      ...outcome,
      ending: isEarly ? "answered" : outcome.ending,
      isSpent,
    };
  }

  /** Every run ends in an exit, which no `except` can catch, or at the end of the browser's stack. */
  private runToItsEnd({ way, observe, changed }: RunRequest): Outcome {
    let cause: unknown;
    try {
      this.send({ run: { way, observe, changed } });
    } catch (thrown) {
      cause = this.forks.thrown ?? thrown;
    }
    this.takeInput = noInput;
    this.isOver = () => false;
    this.alarmAt = Infinity;
    this.forks.clear();
    this.memory.closeFiles();
    const crash: Crash = { cause: "exhausted", message: String(cause), name: "", stack: [] };
    return this.outcome ?? { ending: "crashed", crash, isSpent: true };
  }

  private send(command: Command): void {
    this.command = JSON.stringify(command);
    this.outcome = undefined;
    this.memory.call(this.entry);
  }

  /** gridyard_host.pyi describes these. */
  private host() {
    return {
      command: () => this.command,
      report: (outcome: string) => {
        this.outcome = JSON.parse(outcome);
      },
      text_of: (path: string) => this.project.files.find((it) => it.path === path)?.text,
      take_input: (source: string) => this.takeInput(source),
      has_read_input: () => this.hasReadInput(),
      set_alarm: (seconds: number) => {
        this.alarmAt = now() + seconds * 1000;
      },
      fork: () => this.forks.fork(),
      visit: (id: number, address: number, keeps: boolean) => this.forks.visit(id, address, keeps),
      drop: (id: number) => this.forks.drop(id),
    };
  }

  private connect(files: ProgramFiles, output: Output): void {
    let unread: Uint8Array | undefined;
    this.takeInput = (source) => files.takeInput(source);
    this.hasReadInput = () => output.readFrom !== undefined;
    this.pyodide.setStdin({
      read(buffer: Uint8Array) {
        unread ??= new TextEncoder().encode(files.takeInput());
        const piece = unread.subarray(0, buffer.length);
        buffer.set(piece);
        unread = unread.subarray(piece.length);
        return piece.length;
      },
    });
    const writer = (stream: "output" | "errors") => {
      const decoder = new TextDecoder();
      const write = (bytes: Uint8Array) => {
        output.write(stream, decoder.decode(bytes, { stream: true }));
        return bytes.length;
      };
      return { write };
    };
    this.pyodide.setStdout(writer("output"));
    this.pyodide.setStderr(writer("errors"));
  }

  /** Pyodide only reads the buffer's first item, so a getter can stand in for shared memory. */
  private listenForSignals(): void {
    let reads = 0;
    const signal = () => (this.isOver() ? SIGINT : now() > this.alarmAt ? SIGALRM : 0);
    const buffer = {
      get 0() {
        reads = (reads + 1) % CLOCK_INTERVAL;
        return reads === 0 ? signal() : 0;
      },
      set 0(_) {},
    };
    this.pyodide.setInterruptBuffer(buffer as unknown as Uint8Array);
  }
}
