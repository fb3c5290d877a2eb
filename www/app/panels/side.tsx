// Beside the board, or under it on a phone: the input, its answers, and the way to each tool.

import { useComputed } from "@preact/signals";
import { Button } from "../../ui/button.tsx";
import { isLong, Notes } from "../levels/notes.tsx";
import { Invitation, PackProgress } from "../levels/progress.tsx";
import type { Shell } from "../shell/shell.ts";
import type { PanelName } from "../shell/tools.ts";
import { Answers } from "./answers.tsx";
import { HideAnswers } from "./hide-answers.tsx";
import { Input } from "./input.tsx";
import "./side.css";

export function Side({ shell }: { shell: Shell }) {
  const { workspace, loader, panel } = shell;
  const { session } = workspace.player;
  const isEditing = session.isEditing.value;
  const leadsWithAnswers =
    workspace.document.value.origin.value !== "gallery" && !session.problem.value;
  const level = workspace.level.value;
  const notes = session.openPart.value?.level?.about;
  const isVacant = shell.textBox.isVacant.value;
  const look = isVacant ? "beside-level" : leadsWithAnswers ? "answers-first" : "";
  const opener = (name: PanelName) => ({
    icon: name,
    "aria-expanded": panel.value === name,
    onPress: () => shell.togglePanel(name),
  });
  return (
    <aside class={`side ${look}`} aria-label="Input and answers">
      {isVacant &&
        (level ? <PackProgress shell={shell} level={level} /> : <Invitation shell={shell} />)}
      {notes && isLong(notes) && <Notes summary="The author's notes on this level" text={notes} />}
      <WayBack shell={shell} />
      <Input shell={shell} />
      {session.openPart.value?.level && !session.problem.value ? (
        // It is of most use before an input is pasted.
        isVacant && <HideAnswers shell={shell} />
      ) : (
        <Answers shell={shell} />
      )}
      {session.openPart.value?.level && !isVacant && (
        <Button icon="plus" onPress={() => shell.openDialog("addToPack")}>
          Add to a pack
        </Button>
      )}
      <div class="row tool-buttons">
        <Button
          icon="edit"
          aria-expanded={isEditing}
          isEnabled={isEditing || Boolean(session.openPart.value?.info.capabilities.edit)}
          onPress={() =>
            loader.use(({ editor }) => {
              editor.setOpen(!isEditing);
              shell.showBoard();
            })
          }
        >
          Edit
        </Button>
        <Button {...opener("debug")}>Debug</Button>
        <Button {...opener("history")}>History</Button>
        <Button
          class="help-button"
          icon="help"
          labelClass="unseen"
          onPress={() => shell.openDialog("help")}
        >
          Help
        </Button>
      </div>
    </aside>
  );
}

/** From a level, an example or a link to one's own input, or to the play that a link interrupted. */
export function WayBack({ shell }: { shell: Shell }) {
  const { workspace } = shell;
  const target = useComputed(() => {
    const { id, origin } = workspace.document.value;
    if (origin.value === "own") return undefined;
    const others = workspace.listBoards().filter((it) => it.header.hasWork && it.id !== id);
    return (
      others.find(({ header }) => header.origin === "own") ??
      (origin.value === "link" ? others[0] : undefined)
    );
  }).value;
  if (!target) return null;
  const name = target.header.name || target.visit.title.replace(/^(Your|A shared) /, "your ");
  const goBack = () =>
    shell.loader.use(() => {
      workspace.resume(target.id);
      shell.showBoard();
    });
  return (
    <Button class="return" onPress={goBack}>
      <span>Back to {name}</span>
    </Button>
  );
}
