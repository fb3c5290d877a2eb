// A program with its helpers, as a runner or a link takes it.

import { isLibrary } from "../../runner/paths.ts";
import type { ProgramFile, Project } from "../../runner/protocol.ts";
import type { Draft, Program } from "../documents/program.ts";
import { detectLanguage, EXTENSIONS, languageOfFile } from "./language.ts";

/** Each key that is typed asks more than once, and the answer takes two parses. */
const detections = new WeakMap<Draft, ReturnType<typeof detectLanguage>>();

/** A path says more than the text can, unless the text is plainly in another family of language. */
export function languageOf(draft: Draft) {
  const detected = detections.get(draft) ?? detectLanguage(draft.source);
  const named = languageOfFile(draft.path ?? "");
  detections.set(draft, detected);
  const isSameFamily =
    typeof detected !== "string" || (detected === "python") === (named === "python");
  return named && isSameFamily && !(named === "javascript" && detected === "typescript")
    ? named
    : detected;
}

/** The main file comes first. */
export function projectOf(draft: Draft): Project {
  const language = languageOf(draft);
  const extension = typeof language === "string" ? EXTENSIONS[language] : "txt";
  const isPathRight = draft.path !== undefined && languageOfFile(draft.path) === language;
  const main =
    isPathRight && draft.path
      ? draft.path
      : `${draft.path?.replace(/\.\w+$/, "") ?? "program"}.${extension}`;
  return {
    main,
    files: [
      { path: main, text: draft.source },
      ...draft.helpers.filter(({ path }) => path !== main),
    ],
  };
}

/** What a link needs: the program, and those of its helpers that it may use, by their names. */
export function usedPart({ source, path, helpers, choices }: Draft): Program {
  const used: ProgramFile[] = [];
  const stemOf = (file: ProgramFile) =>
    file.path
      .replace(/(\/(__init__|index))?\.\w+$/, "")
      .split("/")
      .at(-1) ?? "";
  for (let texts = [source]; texts.length > 0; ) {
    const imports =
      texts
        .join("\n")
        .match(/^.*\b(import|require|from|open|read\w*)\b.*$/gm)
        ?.join("\n") ?? "";
    const words = new Set(imports.split(/[^\w-]+/));
    const found = helpers.filter(
      (it) => it.text !== "" && !isLibrary(it.path) && !used.includes(it) && words.has(stemOf(it)),
    );
    used.push(...found);
    texts = found.map(({ text }) => text);
  }
  return { source, path, helpers: used, choices };
}
