// The top of the page: the dialogs' buttons and, above a level, a line for those who came with a program.

import { Button } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";
import "./top-bar.css";

const DIALOG_BUTTONS = [
  { name: "gallery", label: "Gallery", class: "quiet", labelClass: "wide" },
  { name: "share", label: "Share", class: "primary", labelClass: "wide" },
  {
    name: "help",
    label: "Help",
    class: "quiet help-button",
    labelClass: "unseen",
    title: "Help (?)",
  },
] as const;

export function Brand() {
  return (
    <h1>
      <img src="icon.svg" alt="" width="28" height="28" />
      <span>Gridyard</span>
    </h1>
  );
}

export function TopBar({ shell }: { shell: Shell }) {
  const isInviting = shell.textBox.isVacant.value && shell.panel.value !== "debug";
  return (
    <header class="top">
      <Brand />
      <Button class="catalog" icon="down" onPress={() => shell.openDialog("puzzles")}>
        Puzzles
      </Button>
      {isInviting && (
        <Button class="quiet for-solvers" icon="debug" onPress={() => shell.togglePanel("debug")}>
          <span class="long">
            Wrong answer in Advent of Code? <u>Find the bug in your code here</u>
          </span>
          <u class="short">Find your code’s bug</u>
        </Button>
      )}
      <div class="actions">
        {DIALOG_BUTTONS.map(({ name, label, ...look }) => (
          <Button key={name} icon={name} {...look} onPress={() => shell.openDialog(name)}>
            {label}
          </Button>
        ))}
      </div>
    </header>
  );
}
