// What Share adds for a level: its title and author, and a warning if it is nothing to play.

import { useState } from "preact/hooks";
import { givenName } from "../../model/documents/visit.ts";
import { isUnfit } from "../../model/play/planner.ts";
import type { PlayerModel } from "../../model/play/player-model.ts";
import type { Shell } from "../shell/shell.ts";
import { Checking } from "./checking.tsx";
import { Field } from "./field.tsx";

/** The words to sign one's own level with, and the fields that set them. Both are absent otherwise. */
export function useSignature({ workspace, author: usualAuthor }: Shell) {
  const [document, level] = [
    workspace.document.value,
    workspace.player.session.openPart.value?.level,
  ];
  const [typedAuthor, setTypedAuthor] = useState<string>();
  if (!level || document.origin.value !== "own") return {};
  const title = givenName(document.header.value) || level.title;
  const author = typedAuthor ?? level.author ?? usualAuthor.value;
  const sign = (name: string) => {
    setTypedAuthor(name);
    usualAuthor.value = name;
  };
  const fields = (
    <div class="fields">
      <Field label="Title" value={title} onType={(name) => document.rename(name)} />
      <Field label="Author" value={author} onType={sign} />
    </div>
  );
  return { words: { title, author }, fields };
}

export function LevelWarning({ model }: { model: PlayerModel }) {
  const [par, jobs] = [model.planner.par.value, model.busy.value?.jobs];
  if (par === "searching")
    return (
      <Checking
        what="that it can be won"
        share={jobs?.progress.value?.share}
        onCancel={() => model.planner.giveUpPar()}
      />
    );
  if (par === "unknown")
    return <p class="muted">The search could not tell whether it can be won.</p>;
  if (!isUnfit(par)) return null;
  return (
    <p class="error" role="alert">
      {par === 0
        ? "This level is already won at the start, so there is nothing to play."
        : "This level is impossible: nobody you send it to can win it."}
    </p>
  );
}
