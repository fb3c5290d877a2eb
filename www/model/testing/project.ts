// A program as a set of files, of which one is the entry.

import type { ProgramFile, Project } from "../../runner/protocol.ts";
import type { Program } from "../documents/program.ts";
import { sharedEnds } from "../documents/texts.ts";
import { detectLanguage, EXTENSIONS, languageOfFile } from "./language.ts";

/** Each key that is typed asks more than once, and the answer takes two parses. */
let detection = { source: "", language: detectLanguage("") };

/** A path says more than the text can, unless the text is plainly in another family of language. */
export function languageOf({ source, path }: Program) {
  if (detection.source !== source) detection = { source, language: detectLanguage(source) };
  const [detected, named] = [detection.language, languageOfFile(path ?? "")];
  const isSameFamily =
    typeof detected !== "string" || (detected === "python") === (named === "python");
  const isAsNamed = isSameFamily && !(named === "javascript" && detected === "typescript");
  return named && (isAsNamed || source.trim() === "") ? named : detected;
}

/** The entry comes first. Its name has the ending of its language, and is no helper's. */
export function projectOf(program: Program): Project {
  const { source, path, helpers } = program;
  const language = languageOf(program);
  const extension = typeof language === "string" ? EXTENSIONS[language] : "txt";
  const stem = path?.replace(/\.\w+$/, "") ?? "program";
  let main = path && languageOfFile(path) === language ? path : `${stem}.${extension}`;
  for (let copy = 2; helpers.some((it) => it.path === main); copy++)
    main = `${stem}_${copy}.${extension}`;
  return { main, files: [{ path: main, text: source }, ...helpers] };
}

export function programOf({ main, files }: Project): Program {
  const helpers = files.filter(({ path }) => path !== main);
  return { source: textOf(files, main) ?? "", path: main, helpers };
}

export const textOf = (files: ProgramFile[], path: string) =>
  files.find((file) => file.path === path)?.text;

const digests = new WeakMap<ProgramFile, number>();

/** Tells one state of some files from another, without keeping them. */
export function digestOf(files: ProgramFile[]): number {
  const each = files.map((file) => {
    const digest = digests.get(file) ?? hash(`${file.path}\n${file.text}`);
    digests.set(file, digest);
    return digest;
  });
  return hash(each.sort().join());
}

/** FNV-1a twice over, with two primes, for 53 bits. */
export function hash(text: string): number {
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(at), 0x5bd1e995);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** Where a line of `before` is in `now`, if that can be told. */
export function movedLine(before: string, now: string, line: number): number | undefined {
  if (before === now) return line;
  const [old, fresh] = [before.split("\n"), now.split("\n")];
  const { head, tail } = sharedEnds(before, now);
  const breaksIn = (text: string) => text.split("\n").length - 1;
  const shifted = line + fresh.length - old.length;
  if (line <= breaksIn(before.slice(0, head))) return line;
  if (line > old.length - breaksIn(before.slice(before.length - tail))) return shifted;
  const twins = fresh.flatMap((text, at) => (text === old[line - 1] ? at + 1 : []));
  return twins.length === 1 ? twins[0] : shifted === line ? line : undefined;
}
