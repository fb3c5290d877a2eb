// The top of the page: a tab for each puzzle, and the dialogs' buttons.

import { Button, Choices } from "../../ui/button.tsx";
import type { Shell } from "../shell/shell.ts";
import "./top-bar.css";

const TABS = [
  { value: "warehouse", label: "Warehouse" },
  { value: "sand", label: "Sand" },
  { value: "elevator", label: "Elevator" },
  { value: "guard", label: "Guard" },
] as const;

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
  const { workspace, loader, stage } = shell;
  return (
    <header class="top">
      <Brand />
      <nav class="tabs" aria-label="Puzzles">
        <Choices
          options={[...TABS]}
          chosen={workspace.player.session.openPart.value?.puzzle.id}
          onChoose={(puzzle, { detail }) =>
            loader.use(({ editor }) => {
              editor.setOpen(false);
              workspace.openPuzzle(puzzle);
              // After a click, and not after Enter, the keys go to the board.
              if (detail > 0) stage.focus();
            })
          }
        />
      </nav>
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
