import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";

interface Props
  extends Pick<
    ComponentProps<"input">,
    "aria-label" | "class" | "style" | "placeholder" | "maxLength"
  > {
  value: string;
  isNumeric?: boolean;
  /** Called on Enter, and when the focus leaves, if anything was typed. Escape takes it back. */
  onCommit(typed: string): void;
  /** Moves the focus on, after Enter. */
  onEnter(): void;
}

/** A one-line box that shows `value` except while it is being typed in. */
export function DraftInput({ value, isNumeric, onCommit, onEnter, ...rest }: Props) {
  const [draft, setDraft] = useState<string>();
  const commit = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    setDraft(undefined);
    if (currentTarget.value !== value) onCommit(currentTarget.value);
  };
  return (
    <input
      type="text"
      autocomplete="off"
      spellcheck={false}
      inputMode={isNumeric ? "numeric" : undefined}
      value={draft ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => setDraft(currentTarget.value)}
      onChange={commit}
      onBlur={() => setDraft(undefined)}
      onKeyDown={(event) => {
        if (event.key === "Enter" && !event.isComposing) {
          if (draft !== undefined) commit(event);
          onEnter();
        }
        if (event.key !== "Escape") return;
        event.currentTarget.value = value;
        setDraft(undefined);
      }}
      {...rest}
    />
  );
}
