// One file's text, in CodeMirror. Each file has its own cursor and its own Undo.

import { Annotation, EditorState, type StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../runner/runner.ts";
import { extensions, languageSlot, type MarkedLine, setMarks, supportFor } from "./codemirror.ts";

/** Characters. An edit that removes more is not left to Undo alone, which a reload forgets. */
const LARGE_CUT = 200;
const isFromModel = Annotation.define<boolean>();

interface Props {
  file: string;
  source: string;
  language: Language | undefined;
  marks: MarkedLine[];
  /** Each new one is scrolled to. */
  place: { line?: number | undefined } | undefined;
  onEdit(source: string, isReplacement: boolean): void;
  onRun(): void;
}

export function CodeEditor(props: Props) {
  const { file, source, language, marks, place } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const left = useRef(new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>());
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // In a shadow root CodeMirror needs no inline styles, which the page's CSP forbids.
    const root = host.current?.attachShadow({ mode: "open" });
    view.current = root && new EditorView({ parent: root, root });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const [editor, earlier] = [view.current, left.current.get(file)];
    if (!editor) return;
    editor.setState(earlier?.state ?? stateFor(source, () => latest.current));
    if (earlier && !place?.line) editor.dispatch({ effects: earlier.scroll });
    else editor.scrollDOM.scrollTo(0, 0);
    return () => left.current.set(file, { state: editor.state, scroll: editor.scrollSnapshot() });
  }, [file]);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === source) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: source },
      annotations: isFromModel.of(true),
    });
  }, [file, source]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: languageSlot.reconfigure(supportFor(language)) });
  }, [file, language]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: setMarks.of(marks) });
  }, [file, source, JSON.stringify(marks)]);

  useLayoutEffect(() => {
    if (view.current && place?.line) reveal(view.current, place.line);
  }, [place]);

  // The page would take these for its own, since from outside they do not come from a text control.
  const keepInside = (event: Event) => event.stopPropagation();
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the control is inside it
    <div ref={host} class="code" onKeyDown={keepInside} onPaste={keepInside} onDrop={keepInside} />
  );
}

function stateFor(doc: string, props: () => Props): EditorState {
  const report = EditorView.updateListener.of(
    ({ docChanged, changes, startState, state, transactions }) => {
      if (!docChanged || transactions.some((it) => it.annotation(isFromModel))) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => {
        removed += to - from;
      });
      props().onEdit(state.doc.toString(), removed >= Math.min(LARGE_CUT, startState.doc.length));
    },
  );
  return EditorState.create({ doc, extensions: [extensions(() => props().onRun()), report] });
}

/** Scrolls the editor alone, never the page. */
function reveal(editor: EditorView, line: number): void {
  const { scrollDOM: scroller, state } = editor;
  if (line < 1 || line > state.doc.lines) return;
  editor.requestMeasure({
    read: () =>
      editor.lineBlockAt(editor.state.doc.line(Math.min(line, editor.state.doc.lines)).from),
    write({ top, height }) {
      const margin = Math.min(4 * height, scroller.clientHeight / 3);
      const isShown =
        top - margin >= scroller.scrollTop &&
        top + margin <= scroller.scrollTop + scroller.clientHeight;
      const linesAbove = Math.floor(scroller.clientHeight / 2 / height);
      if (!isShown) scroller.scrollTo(0, top + editor.documentPadding.top - linesAbove * height);
    },
  });
}
