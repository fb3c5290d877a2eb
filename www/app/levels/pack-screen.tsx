// One pack: who made it, its levels with their stars, and any that could not be read.

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Pack } from "../../model/documents/levels.ts";
import { describeProblem } from "../../model/engine/problems.ts";
import { ABOUT_ENCODING } from "../../model/play/notices.ts";
import { counted, grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { WithCode } from "../../ui/text.tsx";
import { Windowed } from "../../ui/windowed.tsx";
import { Dialog } from "../panels/frames.tsx";
import type { Shell } from "../shell/shell.ts";
import { LEVEL_CARD, LevelCard } from "./level-card.tsx";
import { isLong, Notes } from "./notes.tsx";
import { CheckProgress, useParChecks } from "./par-check.tsx";
import { kindOf, StarCount } from "./progress.tsx";
import { SendPack } from "./send-pack.tsx";
import "../panels/gallery.css";
import "./pack.css";

/** From this many levels, a pack gets a search box. */
const LEAST_SEARCHED = 25;
const FIRST_PROBLEMS = 3;

export function PackScreen({ shell }: { shell: Shell }) {
  const { packs } = shell.workspace;
  const id = shell.packId.value ?? "";
  const [isMissing, setMissing] = useState(false);
  useEffect(() => void packs.load(id).then((pack) => setMissing(!pack)), [packs, id]);
  const pack = packs.find(id);
  const isDeleted = shell.workspace.store.listing(id)?.isDeleted;
  if (!pack && !isMissing && !isDeleted) return null;
  return (
    <Dialog shell={shell} title={pack?.title ?? "Level pack"} class="sheet pack">
      <div class="content">
        {pack ? (
          <Contents key={id} shell={shell} pack={pack} />
        ) : (
          <p class="error">
            {isDeleted
              ? "That pack has been deleted. The gallery can restore it."
              : "That pack cannot be read from the browser's storage just now."}
          </p>
        )}
      </div>
    </Dialog>
  );
}

function Contents({ shell, pack }: { shell: Shell; pack: Pack }) {
  const { workspace } = shell;
  const [query, setQuery] = useState("");
  const [isSending, setSending] = useState(false);
  const found = useMemo(() => {
    const words = query.trim().toLowerCase();
    return pack.levels.filter(({ title }) => title.toLowerCase().includes(words));
  }, [pack, query]);
  const [checks, isOwn] = [useParChecks(shell), workspace.packs.isChangedInPlace(pack)];
  const tally = workspace.packs.tally(pack.levels);
  const next = workspace.packs.firstUnsolved(pack.levels) ?? pack.levels[0];
  const [{ author, about }, present] = [pack.record, workspace.level.value];
  // This screen covers the notice on the file that the pack has just come in.
  const encodingNotice =
    workspace.arrivedPack.value?.id === pack.id &&
    workspace.player.notices.shown.value.find(({ topic }) => topic === ABOUT_ENCODING);
  return (
    <>
      <div class="row pack-facts">
        <div>
          <p class="kind">{kindOf(pack)}</p>
          <p>
            {author && <b>By {author}. </b>}
            {grouped(tally.solved)} of {counted(tally.levels, "level")} won.
          </p>
        </div>
        <StarCount tally={tally} />
      </div>
      {encodingNotice && <p class="error">{encodingNotice.text}</p>}
      {about && (isLong(about) ? <Notes summary="About this pack" text={about} /> : <p>{about}</p>)}
      <div class="buttons">
        {next && (
          <Button class="primary" icon="play" onPress={() => shell.playLevel(next)}>
            Play level {next.label}
          </Button>
        )}
        {next && (
          <Button icon="share" aria-expanded={isSending} onPress={() => setSending(!isSending)}>
            Send pack
          </Button>
        )}
        <Button icon="edit" onPress={() => shell.buildPack(pack.id)}>
          {isOwn ? "Edit pack" : "Edit a copy"}
        </Button>
        {pack.levels.length >= LEAST_SEARCHED && (
          <input
            type="search"
            aria-label="Find a level"
            placeholder="Number or title"
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
        )}
      </div>
      {isSending && <SendPack pack={pack} checks={isOwn ? checks : undefined} />}
      <CheckProgress checks={checks} />
      <Problems pack={pack} />
      <Windowed items={found} cell={LEVEL_CARD} startAt={present ? found.indexOf(present) : 0}>
        {(level) => <LevelCard key={`${level.number} ${level.id}`} shell={shell} level={level} />}
      </Windowed>
      {found.length === 0 && (
        <p class="muted">
          {next ? `Nothing matches “${query.trim()}”.` : "It has no level to play."}
        </p>
      )}
    </>
  );
}

function Problems({ pack: { problems } }: { pack: Pack }) {
  const [limit, setLimit] = useState(FIRST_PROBLEMS);
  if (problems.length === 0) return null;
  return (
    <div class="error problems" role="alert">
      <strong>{counted(problems.length, "level")} could not be read.</strong>
      <ul>
        {problems.slice(0, limit).map(({ number, title, line, problem }) => (
          <li key={number}>
            <b>
              Level {number}
              {title && ` (${title})`}, line {problem.line ?? line}:
            </b>{" "}
            <WithCode text={describeProblem(problem)} />
          </li>
        ))}
      </ul>
      {problems.length > limit && (
        <Button class="small" onPress={() => setLimit(10 * limit)}>
          Show more
        </Button>
      )}
    </div>
  );
}
