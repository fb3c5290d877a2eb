import { useState } from "preact/hooks";
import "./field.css";

const LONGEST = 200;

interface Props {
  label: string;
  /** With one, the label is for screen readers only. */
  placeholder?: string;
  value: string | null | undefined;
  onType(typed: string): void;
}

/** One line that is saved with each keystroke. It shows what was typed, spaces and all, while in use. */
export function Field({ label, placeholder, value, onType }: Props) {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="field">
      <span class={placeholder ? "unseen" : "muted"}>{label}</span>
      <input
        type="text"
        autocomplete="off"
        maxLength={LONGEST}
        placeholder={placeholder}
        value={typed ?? value?.replaceAll("\n", " ") ?? ""}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          onType(currentTarget.value);
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
