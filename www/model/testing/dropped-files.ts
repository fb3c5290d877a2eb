// Reads the files, folders and wheels that are dropped beside a program.

import type { Problem, PuzzleDescription } from "../../pkg/gridyard.js";
import { decodeFile } from "../../pkg/gridyard.js";
import {
  isBinary,
  isCode,
  isExample,
  isLibrary,
  isSecret,
  isSettings,
  LIBRARIES,
} from "../../runner/paths.ts";
import type { ProgramFile } from "../../runner/protocol.ts";
import { attempt, refuse } from "../engine/problems.ts";
import { languageOfFile } from "./language.ts";
import { best, sum } from "./lists.ts";

/** Bytes. */
const LARGEST_FILE = 1 << 20;
const LARGEST_WHEEL = 8 << 20;
const LARGEST_TOTAL = 16 << 20;
export const MOST_FILES = 5_000;
/** Hidden folders, installed packages and what tools have built. */
export const SKIPPED_FOLDER = /^(\..*|node_modules|__pycache__|venv|env|target|dist|build)$/;

export interface DroppedFile {
  path: string;
  file: Blob;
}

/** Hears of each file that does not decode. */
type Warn = (problem: Problem) => void;

/** Refuses all of them, or none. */
export async function readDropped(dropped: DroppedFile[], warn?: Warn): Promise<ProgramFile[]> {
  const wanted = dropped.filter(
    ({ path }) =>
      !path
        .split("/")
        .slice(0, -1)
        .some((it) => SKIPPED_FOLDER.test(it)),
  );
  if (wanted.length > MOST_FILES) refuse(`that is over ${MOST_FILES} files`, SMALLER);
  const files = (
    await Promise.all(wanted.map((it) => read(it, dropped.length === 1, warn)))
  ).flat();
  if (sum(files, ({ text }) => text.length) > LARGEST_TOTAL)
    refuse(`those files hold over ${LARGEST_TOTAL >> 20} MiB of code`, SMALLER);
  if (files.length === 0)
    refuse(
      "none of that is a program or an example",
      "drop source files, their folder, or a wheel",
    );
  return files;
}

const SMALLER = "drop only the program's own folder, and then its helpers";

async function read(
  { path, file }: DroppedFile,
  isAlone: boolean,
  warn?: Warn,
): Promise<ProgramFile[]> {
  if (path.endsWith(".whl")) return unpackWheel(path, file);
  if (isSecret(path) || isBinary(path) || /(^|\/)\.[^/]*$/.test(path)) return [];
  const isOtherLanguage = !isCode(path) && languageOfFile(path) !== undefined;
  if (isOtherLanguage && !isAlone) return [];
  // Any other file is read as the test input, so only its name is kept, and never a real input.
  if (!(isCode(path) || isOtherLanguage || isSettings(path) || isExample(path)))
    return [{ path, text: "" }];
  if (file.size > LARGEST_FILE)
    return isAlone
      ? refuse(`${path} is over ${LARGEST_FILE >> 20} MiB`, "check that this is the right file")
      : [];
  const bytes = await file
    .arrayBuffer()
    .catch(() => refuse(`${path} cannot be read`, "drop it again"));
  const content = new Uint8Array(bytes);
  return isAlone ? [decode(path, content, warn)] : decodeIfText(path, content, warn);
}

/** Throws if it is not text. */
function decode(path: string, bytes: Uint8Array, warn?: Warn): ProgramFile {
  const { text, note, isLossy } = decodeFile(bytes);
  if (isLossy)
    warn?.({ message: `${path} was not read exactly`, hint: note, line: null, column: null });
  return { path, text: text.replace(/\r\n/g, "\n") };
}

/** Among many files, one that is not text is left out. */
function decodeIfText(path: string, bytes: Uint8Array, warn?: Warn): ProgramFile[] {
  const files: ProgramFile[] = [];
  const problem = attempt(() => files.push(decode(path, bytes, warn)));
  if (problem) warn?.({ ...problem, message: `${path} was left out: ${problem.message}` });
  return files;
}

async function unpackWheel(path: string, file: Blob): Promise<ProgramFile[]> {
  if (!path.endsWith("-none-any.whl"))
    refuse(
      `${path} holds compiled code`,
      "only a pure wheel works here; its name ends in `-none-any.whl`",
    );
  if (file.size > LARGEST_WHEEL)
    refuse(`${path} is over ${LARGEST_WHEEL >> 20} MiB`, "test with the command line");
  const [{ unzipSync }, bytes] = await Promise.all([import("fflate"), file.arrayBuffer()]);
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    const isWanted = !/\/$|(^|\/)(tests|\.\.)\//.test(name) && !isBinary(name);
    total += isWanted ? originalSize : 0;
    return isWanted && total <= 2 * LARGEST_TOTAL;
  };
  try {
    const entries = Object.entries(unzipSync(new Uint8Array(bytes), { filter }));
    return entries.flatMap(([name, content]) => decodeIfText(`${LIBRARIES}/${name}`, content));
  } catch {
    return refuse(`${path} is damaged`, "download it again");
  }
}

export const canBeMain = ({ path }: ProgramFile) =>
  !isLibrary(path) && languageOfFile(path) !== undefined;

/** The file whose path best names the puzzle's year, day and part. `hasDay` says if it names the day. */
export function likeliestMain(files: ProgramFile[], { source }: PuzzleDescription, part: number) {
  const [year = "", day = ""] = source.label.match(/\d+/g) ?? [];
  const hasDay = (path: string) => new RegExp(`(?<!\\d)0?${day}(?!\\d)`).test(path);
  const names = (path: string, number: number) =>
    new RegExp(
      `(part|p|star)[-_]?${number}(?!\\d)|${day}[-_]?(${"ab"[number - 1]}|[-_]${number})\\.`,
      "i",
    ).test(path);
  const main = best(files.filter(canBeMain), ({ path, text }) => [
    hasDay(path),
    path.includes(year),
    !isExample(path),
    names(path, part),
    !names(path, 3 - part),
    !/util|helper|common|lib|__init__/i.test(path.split("/").at(-1) ?? ""),
    /\bprint\(|console\.log/.test(text),
  ]);
  return main && { ...main, hasDay: hasDay(main.path) };
}
