// The open file, with the finding's lines marked in it.

import { languageOfFile } from "../../model/testing/language.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { CodeEditor } from "./code-editor.tsx";
import type { MarkedLine } from "./codemirror.ts";
import type { Viewing } from "./viewing.ts";

export function Code({ test, viewing }: { test: ProgramTest; viewing: Viewing | undefined }) {
  const { editor } = test;
  const [{ path, text }, place] = [editor.shown.value, editor.place.value];
  const isEntry = path === editor.project.value.main;
  const language = isEntry ? test.language.value : languageOfFile(path);
  const isStale = test.staleness.value === "program";
  const stack = viewing?.finding.fault?.stops[viewing.at]?.stack ?? [];
  const current = stack.find(({ file }) => file === path);
  const marks = [
    ...(viewing?.finding.words.marks ?? []).map((it) => (isStale ? { ...it, kind: "stale" } : it)),
    ...(current ? [{ ...current, kind: "current" }] : []),
  ].flatMap((mark) => {
    const line = mark.file === path && viewing?.lineOf(mark);
    return line ? ({ line, kind: mark.kind } as MarkedLine) : [];
  });
  return (
    <CodeEditor
      // The entry's tab is named after its language, which typing may change.
      file={isEntry ? (test.programs.draft.value.path ?? "") : path}
      source={text}
      language={typeof language === "string" ? language : undefined}
      marks={marks}
      place={place.file === path ? place : undefined}
      onEdit={(edited, isReplacement) => editor.edit(edited, isReplacement)}
      onRun={() => test.run()}
    />
  );
}
