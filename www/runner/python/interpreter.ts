// Python inside the sandbox: it starts once, and then makes one run after another.

import type { PyodideAPI } from "pyodide";
import { ROOT } from "../paths.ts";
import type { Project, Reply, RunRequest, RunResult } from "../protocol.ts";
import { ProgramFiles } from "../worker/files.ts";
import { now, Output } from "../worker/output.ts";
import { Disk } from "./disk.ts";
import { QUIET_TIME } from "./messages.ts";

const SIGINT = 2;
/** Python asks for signals very often, so the clock is read only once in this many times. */
const CLOCK_INTERVAL = 32;
/** Bytes. Wasm never gives memory back, so a worker that has grown past this is replaced. */
const HEAVY = 400 << 20;

interface Harness {
  load(message: string): void;
  run(message: string): string;
}

export class Interpreter {
  private harness: Harness;
  private disk: Disk;
  private project: Project = { files: [], main: "" };
  private takeInput = () => "";
  private hasReadFile = () => false;

  constructor(
    readonly pyodide: PyodideAPI,
    sources: Record<string, string>,
  ) {
    const folder = `${pyodide.runPython("import site; site.getsitepackages()[0]")}/gridyard_harness`;
    pyodide.FS.mkdirTree(folder);
    for (const [name, text] of Object.entries(sources))
      pyodide.FS.writeFile(`${folder}/${name}`, text);
    this.harness = pyodide.pyimport("gridyard_harness.run").Harness(
      ROOT,
      () => this.takeInput(),
      () => this.hasReadFile(),
    );
    this.disk = new Disk(pyodide);
  }

  load(project: Project): void {
    this.project = project;
    this.disk.load(project.files);
    const paths = project.files.map(({ path }) => path);
    this.harness.load(JSON.stringify({ main: project.main, paths }));
  }

  run(request: RunRequest, reply: (reply: Reply) => void): RunResult {
    const output = new Output(request.awaited, reply);
    const files = new ProgramFiles(this.project.files, request, output.noteInputRead);
    const isQuiet = () => output.awaitedAt !== undefined && now() - output.awaitedAt > QUIET_TIME;
    const deadline = now() + request.timeLimit;
    this.connect(files, output);
    this.interruptWhen(() => now() > deadline || isQuiet());
    try {
      const text = this.disk.during(files, () => this.harness.run(JSON.stringify(request)));
      const result: Pick<RunResult, "ending"> = JSON.parse(text);
      const isEarly = result.ending === "timedOut" && now() < deadline && isQuiet();
      const ending = isEarly ? "answered" : result.ending;
      return { ...output.printed, ...result, ending, isSpent: this.memoryBytes() > HEAVY };
    } catch (thrown) {
      // Nothing but the end of the browser's stack, or `os._exit`, gets past the harness.
      if (Object(thrown).status === 0)
        return { ...output.printed, ending: "finished", isSpent: true };
      const crash = { cause: "exhausted" as const, message: String(thrown), name: "", stack: [] };
      return { ...output.printed, ending: "crashed", crash, isSpent: true };
    } finally {
      this.interruptWhen(() => false);
    }
  }

  private connect(files: ProgramFiles, output: Output): void {
    let unread: Uint8Array | undefined;
    this.takeInput = () => files.takeInput();
    this.hasReadFile = () => output.readFrom !== undefined;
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
  private interruptWhen(isDue: () => boolean): void {
    let reads = 0;
    const buffer = {
      get 0() {
        return ++reads % CLOCK_INTERVAL === 0 && isDue() ? SIGINT : 0;
      },
      set 0(_) {},
    };
    this.pyodide.setInterruptBuffer(buffer as unknown as Uint8Array);
  }

  private memoryBytes(): number {
    return Reflect.get(this.pyodide, "_module").HEAPU8.length;
  }
}
