// Every small change to one line of a program that may be worth a run.

import { Text } from "@codemirror/state";
import type { SyntaxNode } from "@lezer/common";
import type { Place, ProgramFile, Recording } from "../../../runner/protocol.ts";
import type { Language } from "../../../runner/runner.ts";
import { PARSERS } from "../language.ts";
import { SLIPS, type Source, signIn } from "./slips.ts";

/** A program with more strings of one character than this has the rest left out. */
const MOST_SIGNS = 10;
/** Characters. A longer line is data. */
const LONGEST_LINE = 300;

export interface Change {
  file: string;
  line: number;
  /** What takes the line's place. It may be two lines, or blank. */
  text: string;
}

/** Only of lines that ran. The commonest slips come first, and those near a marked line. */
export function changesTo(
  files: ProgramFile[],
  language: Language,
  tiles: string[],
  { sites, reached }: Pick<Recording, "sites" | "reached">,
  marks: Place[],
): Change[] {
  const ran = new Set(reached.flatMap((it) => sites[it] ?? []));
  const hasRun = ({ file, line }: Change) => {
    const before = sites.filter((it) => it.file === file && it.line <= line);
    const start = Math.max(...before.map((it) => it.line));
    return before.some((it) => it.line === start && ran.has(it));
  };
  const distanceOf = ({ file, line }: Change) =>
    Math.min(1e6, ...marks.map((it) => (it.file === file ? Math.abs(it.line - line) : 1e6)));
  const ranked = files
    .filter(({ path }) => sites.some(({ file }) => file === path))
    .flatMap((file) => changesIn(file, language, tiles))
    .filter(hasRun)
    .map(({ rank, ...change }) => ({ change, rank, distance: distanceOf(change) }));
  const rankOf = ({ rank, distance }: (typeof ranked)[number]) => rank - Number(distance === 0);
  ranked.sort((a, b) => rankOf(a) - rankOf(b) || a.distance - b.distance);
  return [...new Map(ranked.map(({ change }) => [JSON.stringify(change), change])).values()];
}

function changesIn({ path, text }: ProgramFile, language: Language, tiles: string[]) {
  const nodes: SyntaxNode[] = [];
  PARSERS[language].parse(text).iterate({
    enter: ({ node }) => !/^(Import|Type)/.test(node.name) && nodes.push(node) > 0,
  });
  const textsOf = (kind: RegExp) =>
    nodes.filter(({ name }) => kind.test(name)).map(({ from, to }) => text.slice(from, to));
  const signs = new Set(textsOf(/^String$/).flatMap((it) => signIn(it) ?? []));
  const source: Source = {
    ...{ text, tiles, isPython: language === "python" },
    names: new Set(textsOf(/^(Variable|Property|String$)/)),
    signs: [...signs].slice(0, MOST_SIGNS),
  };
  const lines = Text.of(text.split("\n"));
  const replacements = nodes.flatMap((node) => SLIPS.flatMap((slip) => slip(node, source)));
  return replacements.flatMap(({ from, to, text: meant, rank }) => {
    const { from: start, number: line, text: old } = lines.lineAt(from);
    const changed = old.slice(0, from - start) + meant + old.slice(to - start);
    const isFit = to <= start + old.length && old.length <= LONGEST_LINE && changed !== old;
    return isFit ? [{ file: path, line, text: changed, rank }] : [];
  });
}

/** The file that it is in, once it is made. */
export function changedFile(files: ProgramFile[], { file, line, text }: Change): ProgramFile {
  const lines = files.find(({ path }) => path === file)?.text.split("\n") ?? [];
  return {
    path: file,
    text: lines.toSpliced(line - 1, 1, ...(text.trim() ? [text] : [])).join("\n"),
  };
}
