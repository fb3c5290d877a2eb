// Adding, naming and removing a program's files, and bringing back its earlier versions.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../../model/documents/program.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { when } from "../../text/dates.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { pickedFiles } from "./dropping.ts";

export type Naming = "create" | "rename";

export function FileMenu({ test, onName }: { test: ProgramTest; onName(naming: Naming): void }) {
  const { editor, programs } = test;
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  useEffect(() => {
    const closeFromOutside = ({ target }: Event) =>
      menu.current?.contains(target as Node) || setOpen(false);
    const listening = new AbortController();
    for (const type of isOpen ? ["pointerdown", "focusin"] : [])
      addEventListener(type, closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, [isOpen]);

  const closing = (command?: () => void) => () => {
    setOpen(false);
    menu.current?.querySelector("button")?.focus();
    command?.();
  };
  const leave = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !isOpen) return;
    event.stopPropagation();
    closing()();
  };
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const picked = pickedFiles(input.files ?? []);
    // Otherwise the same file, changed on disk, could not be picked again.
    input.value = "";
    if (picked.length > 0) editor.add(picked);
  };
  const helpers = programs.draft.value.helpers.length;
  const untabbed = editor.helpers.value.filter(({ path }) => !editor.tabs.value.includes(path));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what its controls let through
    <div ref={menu} class="file-menu" onKeyDown={leave}>
      <Button class="small" icon="down" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
        {helpers > 0 ? counted(helpers + 1, "file") : "Files"}
      </Button>
      {isOpen && (
        <div class="menu">
          <Button onPress={closing(() => files.current?.click())}>Add files</Button>
          <Button onPress={closing(() => folder.current?.click())}>Add a folder</Button>
          <Button onPress={closing(() => onName("create"))}>New file</Button>
          <Button onPress={closing(() => onName("rename"))}>Rename this file</Button>
          {helpers > 0 && (
            <Button onPress={closing(() => editor.remove())}>Remove every helper</Button>
          )}
          <Picker
            label="Open another file"
            options={untabbed.map(({ path }) => path)}
            onPick={(index) => closing(() => editor.open(untabbed[index]?.path ?? ""))()}
          />
          <Picker
            label="Earlier versions"
            options={programs.earlier.value.map((it) => `${when(it.stamp)} · ${sizeOf(it.draft)}`)}
            onPick={(index) => {
              const earlier = programs.earlier.value[index];
              closing(() => earlier && programs.restore(earlier.draft))();
            }}
          />
        </div>
      )}
      <input ref={files} type="file" multiple hidden onChange={take} />
      <input ref={folder} type="file" hidden onChange={take} {...{ webkitdirectory: true }} />
    </div>
  );
}

function sizeOf({ source, helpers }: Draft): string {
  const lines = counted(source.trimEnd().split("\n").length, "line");
  return helpers.length > 0 ? `${lines} and ${counted(helpers.length, "helper")}` : lines;
}

function Picker(props: { label: string; options: string[]; onPick(index: number): void }) {
  const { label, options, onPick } = props;
  if (options.length === 0) return null;
  return (
    <select
      aria-label={label}
      onChange={({ currentTarget }) => onPick(currentTarget.selectedIndex - 1)}
    >
      <option>{label}…</option>
      {options.map((option, index) => (
        <option key={index}>{option}</option>
      ))}
    </select>
  );
}
