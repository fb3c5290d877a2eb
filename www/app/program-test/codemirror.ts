// The editor's extensions: the language, the colours, and the lines that a test has marked.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Language } from "../../runner/runner.ts";

export interface MarkedLine {
  line: number;
  kind: "fault" | "suspect" | "stale" | "current";
}

export const languageSlot = new Compartment();
export const setMarks = StateEffect.define<MarkedLine[]>();

export function supportFor(language: Language | undefined): Extension {
  if (language === "python") return [python(), indentUnit.of("    ")];
  return language ? javascript({ typescript: language === "typescript" }) : [];
}

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, state: { doc } }) {
    const fresh = effects.findLast((effect) => effect.is(setMarks))?.value;
    if (!fresh) return old.map(changes);
    const ranges = fresh
      .filter(({ line }) => line >= 1 && line <= doc.lines)
      .map(({ line, kind }) => Decoration.line({ class: kind }).range(doc.line(line).from));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.operatorKeyword, tags.self], color: "var(--code-keyword)" },
  { tag: [tags.string, tags.regexp, tags.escape], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null, tags.typeName], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "700" },
]);

const bar = (colour: string) => `inset 4px 0 ${colour}`;

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "var(--code-size)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.45" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-line": { paddingLeft: "10px" },
  ".cm-gutters": { border: "none", background: "var(--editor)", color: "var(--muted)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 6px 0 12px" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".suspect": { background: "var(--code-suspect)", boxShadow: bar("var(--accent)") },
  ".fault": { background: "var(--code-fault)", boxShadow: bar("var(--danger)") },
  ".stale": { background: "#8882", boxShadow: bar("var(--edge)") },
  ".current": { outline: "2px solid var(--focus)", outlineOffset: "-2px" },
});

export function extensions(onRun: () => void): Extension {
  const run = () => {
    onRun();
    return true;
  };
  return [
    lineNumbers(),
    history(),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(colours),
    placeholder("Paste your solver as it is."),
    keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorView.contentAttributes.of({ "aria-label": "Program", tabindex: "0" }),
    // Dropped files are taken as files, not as text to insert.
    EditorView.domEventHandlers({
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
    languageSlot.of([]),
    marks,
    theme,
  ];
}
