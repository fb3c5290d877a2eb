// The open document's name, which can be typed over. Somebody else's level keeps its own.

import { useState } from "preact/hooks";
import type { OpenDocument } from "../../model/workspace/open-document.ts";
import type { Shell } from "../shell/shell.ts";
import "./document-title.css";

const LONGEST_NAME = 120;

export function DocumentTitle({ shell }: { shell: Shell }) {
  const { workspace } = shell;
  const [document, example] = [workspace.document.value, workspace.example.value];
  const isLevel = shell.stage.isLevel.value && document.origin.value !== "own";
  const tools = shell.loader.tools.value;
  const place = tools?.editor.packDrawing.place.value;
  // In a pack, it is the pack that has the level's title.
  const [title, placeholder] = place
    ? [
        place.level ? (place.level.header.title ?? "") : document.header.value.name,
        place.level ? `Level ${place.level.label}` : "New level",
      ]
    : [document.title.value, document.defaultTitle.value];
  return (
    <>
      {isLevel ? (
        <h2>{workspace.level.value?.title ?? document.title.value}</h2>
      ) : (
        <Name
          key={document.id}
          document={document}
          title={title}
          placeholder={placeholder}
          onDone={() => shell.stage.focus()}
        />
      )}
      {tools && !shell.stage.isLevel.value && <tools.PackPlace shell={shell} />}
      {example && <p class="blurb">{example.blurb}</p>}
    </>
  );
}

interface NameProps {
  document: OpenDocument;
  title: string;
  placeholder: string;
  onDone(): void;
}

/** Each keystroke is saved. What was typed stays in the box, spaces and all, until the focus leaves. */
function Name({ document, title, placeholder, onDone }: NameProps) {
  const [typed, setTyped] = useState<string>();
  const shown = typed ?? title;
  return (
    <div class="name">
      <h2>{shown || placeholder}</h2>
      <input
        type="text"
        aria-label="Document name"
        title="Rename"
        autocomplete="off"
        spellcheck={false}
        maxLength={LONGEST_NAME}
        value={shown}
        placeholder={placeholder}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          document.rename(value);
        }}
        onBlur={() => setTyped(undefined)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.stopPropagation();
          onDone();
        }}
      />
    </div>
  );
}
