// The pack builder: name a pack, add levels, title them and put them in order.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Level } from "../../model/documents/levels.ts";
import { PackBuilder } from "../../model/workspace/pack-builder.ts";
import type { ParChecks } from "../../model/workspace/par-checks.ts";
import { Button, once } from "../../ui/button.tsx";
import { isTouch } from "../../ui/media.ts";
import { Windowed } from "../../ui/windowed.tsx";
import { Dialog } from "../panels/frames.tsx";
import { Thumbnail } from "../panels/thumbnail.tsx";
import type { Shell } from "../shell/shell.ts";
import { Field } from "./field.tsx";
import { LevelPicker } from "./level-picker.tsx";
import { PackVersions } from "./pack-versions.tsx";
import { CheckProgress, ParCheck, useParChecks } from "./par-check.tsx";
import { SendPack } from "./send-pack.tsx";
import "../panels/gallery.css";
import "./pack.css";
import "./builder.css";

/** CSS pixels. */
const ROW = { height: 134 };
/** Its three lines of controls are taller. */
const TOUCH_ROW = { height: 158 };

export function Builder({ shell }: { shell: Shell }) {
  const [builder, setBuilder] = useState<PackBuilder | "missing">();
  useEffect(() => {
    const open = async () => {
      // Another tab or window may have changed the pack.
      await shell.workspace.store.refresh();
      const opened = await PackBuilder.open(
        shell.workspace,
        shell.packId.value,
        shell.author.value,
      );
      if (opened) shell.packId.value = opened.pack.value.id;
      setBuilder(opened ?? "missing");
    };
    open();
  }, [shell]);
  useEffect(() => {
    const refresh = () => builder instanceof PackBuilder && !document.hidden && builder.refresh();
    addEventListener("focus", refresh);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      removeEventListener("focus", refresh);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [builder]);
  if (!builder) return null;
  return (
    <Dialog shell={shell} title="Make a pack" class="sheet pack builder">
      {builder === "missing" ? (
        <p class="error">That pack cannot be read from the browser's storage just now.</p>
      ) : (
        <Form shell={shell} builder={builder} />
      )}
    </Dialog>
  );
}

function Form({ shell, builder }: { shell: Shell; builder: PackBuilder }) {
  const pack = builder.pack.value;
  const { title, author, about } = pack.record;
  const [isSending, setSending] = useState(false);
  const checks = useParChecks(shell);
  const hasLevels = pack.levels.length > 0;
  const list = useRef<HTMLDivElement>(null);
  /** A selector for the button that takes the focus once a level has moved or gone. */
  const focusNext = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (focusNext.current) list.current?.querySelector<HTMLElement>(focusNext.current)?.focus();
    focusNext.current = undefined;
  }, [pack]);
  const move = (from: number, to: number) => {
    focusNext.current = `[data-index="${to}"] .${to < from ? "earlier" : "later"}`;
    builder.move(from, to);
  };
  const remove = (index: number) => {
    focusNext.current = `[data-index="${Math.min(index, pack.levels.length - 2)}"] .remove`;
    builder.remove(index);
  };
  return (
    <>
      <div ref={list} class="content" onFocusOut={() => builder.endRun()}>
        <div class="fields">
          <Field label="Pack title" value={title} onType={(title) => builder.describe({ title })} />
          <Field
            label="Author"
            value={author}
            onType={(author) => {
              builder.describe({ author });
              shell.author.value = author;
            }}
          />
          <Field label="About" value={about} onType={(about) => builder.describe({ about })} />
        </div>
        <h3>Levels</h3>
        {!hasLevels && (
          <p class="muted">None yet. Every level that you draw or paste is offered here.</p>
        )}
        <Windowed items={pack.levels} cell={isTouch.value ? TOUCH_ROW : ROW}>
          {(level, index) => (
            <Row
              key={`${index} ${level.id}`}
              checks={checks}
              builder={builder}
              level={level}
              onMove={(by) => move(index, index + by)}
              onRemove={() => remove(index)}
              onEdit={() => shell.drawForPack(pack, level)}
            />
          )}
        </Windowed>
        <LevelPicker shell={shell} builder={builder} />
        <PackVersions builder={builder} />
      </div>
      <div class="builder-footer">
        <CheckProgress checks={checks} />
        {isSending && hasLevels && <SendPack pack={pack} checks={checks} />}
        <div class="buttons">
          <Button
            icon="undo"
            labelClass="unseen"
            title="Undo"
            isEnabled={builder.canUndo.value}
            onPress={() => builder.skipToEdit(-1)}
          >
            Undo change
          </Button>
          <Button
            icon="redo"
            labelClass="unseen"
            title="Redo"
            isEnabled={builder.canRedo.value}
            onPress={() => builder.skipToEdit(1)}
          >
            Redo change
          </Button>
          <span class="muted">Saved as you go.</span>
          <Button isEnabled={hasLevels} onPress={() => shell.showPack(pack.id)}>
            Preview
          </Button>
          <Button
            class="primary"
            isEnabled={hasLevels}
            aria-expanded={isSending}
            onPress={() => setSending(!isSending)}
          >
            Send pack
          </Button>
        </div>
      </div>
    </>
  );
}

interface RowProps {
  checks: ParChecks;
  builder: PackBuilder;
  level: Level;
  onMove(by: -1 | 1): void;
  onRemove(): void;
  onEdit(): void;
}

function Row({ checks, builder, level, onMove, onRemove, onEdit }: RowProps) {
  const { number, header, pack } = level;
  const index = number - 1;
  return (
    <div class="builder-row" data-index={index}>
      <div class="picture">
        <Thumbnail load={async () => level.doc} />
        <b>{number}</b>
      </div>
      <Field
        label={`Title of level ${number}`}
        placeholder="Title"
        value={header.title}
        onType={(title) => builder.describeLevel(index, { title })}
      />
      <Field
        label={`Goal of level ${number}`}
        placeholder="A line for the player"
        value={header.about}
        onType={(about) => builder.describeLevel(index, { about })}
      />
      <div class="row-end">
        <ParCheck checks={checks} level={level} />
        <Button icon="edit" labelClass="unseen" title="Edit" onPress={once(onEdit)}>
          Edit level {number}
        </Button>
        <Button
          class="earlier"
          icon="up"
          labelClass="unseen"
          isEnabled={index > 0}
          onPress={() => onMove(-1)}
        >
          Move level {number} up
        </Button>
        <Button
          class="later"
          icon="down"
          labelClass="unseen"
          isEnabled={number < pack.levels.length}
          onPress={() => onMove(1)}
        >
          Move level {number} down
        </Button>
        <Button class="remove" icon="trash" labelClass="unseen" onPress={once(onRemove)}>
          Remove level {number}
        </Button>
      </div>
    </div>
  );
}
