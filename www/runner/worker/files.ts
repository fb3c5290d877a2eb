// What a program finds when it reads a file. Unless the file is plainly something else, that is
// the test input.

import { basename } from "pathe";
import { isBinary, isCode, isExample, isLibrary, isSecret, isSettings, ROOT } from "../paths.ts";
import type { ProgramFile, Reply, RunRequest } from "../protocol.ts";

const INPUT_NAME = /(input|data|day)[^/]*\.\w+$|\.(txt|in|dat|input)$|\/(input|in)\d*$/i;
const CACHE_NAME = /(cache|memo|result|output|answer|solution)[^/]*$/i;

export class ProgramFiles {
  private texts: Map<string, string>;
  private loaded = new Set<string>();

  constructor(
    files: ProgramFile[],
    private request: RunRequest,
    private onInputRead: (source: string) => void,
    private reply: (reply: Reply) => void,
  ) {
    this.texts = new Map(files.map(({ path, text }) => [`${ROOT}/${path}`, text]));
  }

  get paths(): string[] {
    return [...this.texts.keys()];
  }

  takeInput(source = "standard input"): string {
    this.onInputRead(source);
    return this.request.input;
  }

  /** `path` is absolute. Gives nothing if there is no such file. */
  read(path: string): string | undefined {
    if (this.holdsInput(path)) return this.takeInput(basename(path));
    const own = this.find(path);
    // At once, because a run that is killed can say no more.
    if (own && !this.loaded.has(own)) this.reply({ loaded: [own.slice(ROOT.length + 1)] });
    if (own) this.loaded.add(own);
    return this.peek(path);
  }

  /** The same, but it does not count as reading the input. */
  peek(path: string): string | undefined {
    if (this.holdsInput(path)) return this.request.input;
    return this.texts.get(this.find(path) ?? "") ?? (isSecret(path) ? "" : undefined);
  }

  /** A program that asks first must find its input, but no result left by an earlier run. */
  exists(path: string): boolean {
    return this.texts.has(path) || (INPUT_NAME.test(path) && this.holdsInput(path));
  }

  private holdsInput(path: string): boolean {
    const own = this.find(path);
    if (isCode(path) || isSettings(path) || isSecret(path) || isBinary(path)) return false;
    if (own === undefined) return !CACHE_NAME.test(path) || /input/i.test(path);
    if (isLibrary(own.slice(ROOT.length + 1))) return false;
    return this.request.way.replacesExamples || !isExample(own);
  }

  /** Files that were dropped one by one have lost their folders, so a name alone will do. */
  private find(path: string): string | undefined {
    if (this.texts.has(path)) return path;
    const name = path.split(/[/\\]/).at(-1);
    const namesakes = this.paths.filter((it) => it.endsWith(`/${name}`));
    return namesakes.length === 1 && !isCode(path) ? namesakes[0] : undefined;
  }
}
