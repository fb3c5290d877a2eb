// Above the code: a tab for each file, the menu that changes the set, and what it has to say.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { describeProblem } from "../../model/engine/problems.ts";
import { canBeMain } from "../../model/testing/dropped-files.ts";
import { LANGUAGE_NAMES } from "../../model/testing/language.ts";
import type { ProgramEditor } from "../../model/testing/program-editor.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { counted } from "../../text/words.ts";
import { Button, once } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { WithCode } from "../../ui/text.tsx";
import { FileMenu, type Naming } from "./file-menu.tsx";
import "./tabs.css";

export function FileTabs({ test }: { test: ProgramTest }) {
  const { editor, programs } = test;
  const [naming, setNaming] = useState<Naming>();
  const [shown, { main }, language] = [
    editor.shown.value,
    editor.project.value,
    test.language.value,
  ];
  const [loss, behind] = [editor.loss.value, programs.leftBehind.value];
  const isEmpty = programs.draft.value.source.trim() === "";
  return (
    <>
      <div class="tab-bar">
        <Tabs test={test} />
        <span class="language muted">
          {!isEmpty && (typeof language === "string" ? LANGUAGE_NAMES[language] : language.name)}
        </span>
        <FileMenu test={test} onName={setNaming} />
      </div>
      {naming && (
        <NameForm
          key={naming}
          editor={editor}
          naming={naming}
          onDone={() => setNaming(undefined)}
        />
      )}
      {loss && (
        <Note text={loss.what}>
          <Button class="small" onPress={once(() => programs.restore(loss.before))}>
            Bring it back
          </Button>
        </Note>
      )}
      {behind && behind.helpers.length > 0 && (
        <Note text={`${counted(behind.helpers.length, "helper")} stayed with the other puzzle.`}>
          <Button class="small" onPress={once(() => programs.restore(behind))}>
            Bring along
          </Button>
        </Note>
      )}
      {shown.path !== main && (
        <Note text={`A helper of \`${main}\`, which is the file that is run.`}>
          {canBeMain(shown) && (
            <Button class="small" onPress={once(() => editor.chooseEntry(shown.path))}>
              Make it the entry
            </Button>
          )}
          <Button class="small" onPress={once(() => editor.remove(shown.path))}>
            Remove
          </Button>
        </Note>
      )}
      {editor.refusal.value && (
        <p class="error" role="alert">
          <WithCode text={describeProblem(editor.refusal.value)} />
        </p>
      )}
    </>
  );
}

function Tabs({ test: { editor, finding } }: { test: ProgramTest }) {
  const [paths, shown] = [editor.tabs.value, editor.shown.value.path];
  const list = useRef<HTMLDivElement>(null);
  const selected = () => list.current?.querySelector<HTMLElement>("[aria-selected=true]");
  useLayoutEffect(() => {
    const [strip, tab] = [list.current, selected()];
    if (!strip || !tab) return;
    strip.scrollLeft = tab.offsetLeft + (tab.offsetWidth - strip.clientWidth) / 2;
    if (strip.contains(document.activeElement)) tab.focus();
  }, [shown]);
  const move = ({ key }: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const path = by && paths.at((paths.indexOf(shown) + by) % paths.length);
    if (path) editor.open(path);
  };
  const lastPart = (path: string) => path.split("/").at(-1);
  const isUnique = (path: string) =>
    paths.every((it) => it === path || lastPart(it) !== lastPart(path));
  return (
    <div ref={list} class="tabs" role="tablist" aria-label="Files" onKeyDown={move}>
      {paths.map((path, index) => (
        <Button
          key={path}
          role="tab"
          class={
            finding.value?.words.marks.some(({ file }) => file === path) ? "blamed" : undefined
          }
          title={index === 0 ? `${path} is the entry: the file that is run` : path}
          tabIndex={path === shown ? 0 : -1}
          aria-selected={path === shown}
          onPress={() => editor.open(path)}
        >
          {index === 0 && <Icon name="play" />}
          {isUnique(path) ? lastPart(path) : path}
        </Button>
      ))}
    </div>
  );
}

function Note({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <div class="file-note">
      <p class="muted" role="status">
        <WithCode text={text} />
      </p>
      {children}
    </div>
  );
}

function NameForm(props: { editor: ProgramEditor; naming: Naming; onDone(): void }) {
  const { editor, naming, onDone } = props;
  const box = useRef<HTMLInputElement>(null);
  const { main } = editor.project.value;
  const [name, setName] = useState(naming === "rename" ? editor.shown.value.path : "");
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const cancel = () => {
    editor.refusal.value = undefined;
    onDone();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (editor[naming](name)) onDone();
  };
  const leave = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    cancel();
  };
  return (
    <form class="file-note" onSubmit={submit} onKeyDown={leave}>
      <input
        ref={box}
        type="text"
        aria-label="File name"
        placeholder={`utils.${main.split(".").at(-1)}`}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button type="submit" class="small primary">
        {naming === "rename" ? "Rename" : "Create"}
      </button>
      <Button class="small" onPress={cancel}>
        Cancel
      </Button>
    </form>
  );
}
