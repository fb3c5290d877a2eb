// The program's other files, and its earlier versions.

import { useRef } from "preact/hooks";
import { canBeMain } from "../../model/testing/dropped-files.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { when } from "../../text/dates.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { pickedFiles } from "./dropping.ts";

export function AddFiles({ test, isFolder }: { test: ProgramTest; isFolder: boolean }) {
  const picker = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = pickedFiles(input.files ?? []);
    // Otherwise the same file, changed on disk, could not be picked again.
    input.value = "";
    if (files.length > 0) test.addFiles(files);
  };
  return (
    <>
      <Button class="small" onPress={() => picker.current?.click()}>
        {isFolder ? "Add a folder" : "Add files"}
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={take}
        {...{ webkitdirectory: isFolder }}
      />
    </>
  );
}

export function Helpers({ test }: { test: ProgramTest }) {
  const { path, helpers } = test.programs.draft.value;
  if (helpers.length === 0) return null;
  const paths = helpers.filter(canBeMain).map((file) => file.path);
  return (
    <div class="row helpers">
      <select
        aria-label="File to run"
        value={path ?? ""}
        onChange={({ currentTarget }) => test.chooseMain(currentTarget.value)}
      >
        {path === undefined && <option value="">The pasted program</option>}
        {[...paths, ...(path ? [path] : [])].sort().map((it) => (
          <option key={it} value={it}>
            {it}
          </option>
        ))}
      </select>
      <span class="muted">with {counted(helpers.length, "other file")}</span>
      <Button class="small quiet" onPress={() => test.removeFiles()}>
        Remove
      </Button>
    </div>
  );
}

export function EarlierPrograms({ test: { programs } }: { test: ProgramTest }) {
  const earlier = programs.earlier.value;
  if (earlier.length === 0) return null;
  const bringBack = (list: HTMLSelectElement) => {
    const name = list.value;
    list.value = "";
    if (name) programs.bringBack(name);
  };
  return (
    <select
      aria-label="Earlier versions"
      onChange={({ currentTarget }) => bringBack(currentTarget)}
    >
      <option value="">Earlier versions…</option>
      {earlier.map(({ name, stamp, source }) => (
        <option key={name} value={name}>
          {when(stamp)} · {counted(source.trimEnd().split("\n").length, "line")}
        </option>
      ))}
    </select>
  );
}
