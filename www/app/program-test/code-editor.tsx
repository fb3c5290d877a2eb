// The program's text, in CodeMirror.

import { Annotation } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../runner/runner.ts";
import { extensions, languageSlot, type MarkedLine, setMarks, supportFor } from "./codemirror.ts";

/** Characters. An edit that removes more is not left to Undo alone, which a reload forgets. */
const LARGE_CUT = 200;
const isFromModel = Annotation.define<boolean>();

interface Props {
  source: string;
  language: Language | undefined;
  /** The last is scrolled to. */
  marks: MarkedLine[];
  onEdit(source: string, isReplacement: boolean): void;
  onRun(): void;
}

export function CodeEditor(props: Props) {
  const { source, language, marks } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | undefined>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // In a shadow root CodeMirror needs no inline styles, which the page's CSP forbids.
    const root = host.current?.attachShadow({ mode: "open" });
    if (!root) return;
    const report = EditorView.updateListener.of(
      ({ docChanged, changes, startState, state, transactions }) => {
        if (!docChanged || transactions.some((it) => it.annotation(isFromModel))) return;
        let removed = 0;
        changes.iterChangedRanges((from, to) => {
          removed += to - from;
        });
        latest.current.onEdit(
          state.doc.toString(),
          removed >= Math.min(LARGE_CUT, startState.doc.length),
        );
      },
    );
    view.current = new EditorView({
      parent: root,
      root,
      extensions: [extensions(() => latest.current.onRun()), report],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === source) return;
    view.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: source },
      annotations: isFromModel.of(true),
    });
  }, [source]);

  useLayoutEffect(() => {
    view.current?.dispatch({ effects: languageSlot.reconfigure(supportFor(language)) });
  }, [language]);

  useLayoutEffect(() => {
    const [editor, last] = [view.current, marks.at(-1)];
    editor?.dispatch({ effects: setMarks.of(marks) });
    if (editor && last) reveal(editor, last.line);
  }, [JSON.stringify(marks)]);

  // The page would take these for its own, since from outside they do not come from a text control.
  const keepInside = (event: Event) => event.stopPropagation();
  // biome-ignore lint/a11y/noStaticElementInteractions: the control is inside it
  return <div ref={host} class="code" onKeyDown={keepInside} onPaste={keepInside} />;
}

/** Scrolls the editor alone, never the page. */
function reveal(editor: EditorView, line: number): void {
  const { scrollDOM: scroller, state } = editor;
  if (line < 1 || line > state.doc.lines) return;
  editor.requestMeasure({
    read: () =>
      editor.lineBlockAt(editor.state.doc.line(Math.min(line, editor.state.doc.lines)).from),
    write({ top, height }) {
      const margin = 2 * height;
      const isShown =
        top - margin >= scroller.scrollTop &&
        top + margin <= scroller.scrollTop + scroller.clientHeight;
      if (!isShown) scroller.scrollTop = top - scroller.clientHeight / 2;
    },
  });
}
