// A board with its heading and controls. It uses no global ids or state, so many can share a page.

import type { ComponentChildren } from "preact";
import { useUniqueId } from "../ui/id.ts";
import { Commentary } from "./commentary.tsx";
import { Controls } from "./controls.tsx";
import type { Brush } from "./gestures.ts";
import { Heading } from "./heading.tsx";
import { handleKey, type KeyMap, playingKeys } from "./keys.ts";
import { LevelFooter, LevelHeading, type LevelSetting } from "./level.tsx";
import { Announcer, NoticeList } from "./notices.tsx";
import { Pad } from "./pad.tsx";
import type { Stage } from "./stage.ts";
import { Transport } from "./transport.tsx";
import { WinCard } from "./win-card.tsx";
import { Yard } from "./yard.tsx";
import "./heading.css";
import "./yard.css";
import "./notices.css";
import "./win-card.css";
import "./commentary.css";
import "./controls.css";
import "./layout.css";
import "./level.css";
import "./level-heading.css";
import "./level-footer.css";

/** Takes the place of the controls, the gestures and the keys of play. */
export interface EditingMode {
  toolbar: ComponentChildren;
  help: string;
  brush: Brush;
  keys: KeyMap;
}

interface Props {
  stage: Stage;
  title?: ComponentChildren;
  level?: LevelSetting | undefined;
  /** Shown over the board, with the model's own notices. */
  notices?: ComponentChildren;
  editing?: EditingMode | undefined;
}

export function Player({ stage, title, level = {}, notices, editing }: Props) {
  const { model } = stage;
  const instructionsId = useUniqueId();
  const isLevel = stage.isLevel.value;
  const canPlay = model.session.openPart.value?.info.capabilities.play ?? true;
  // Space and Enter work a focused button, so after a pointer has pressed one they go to the board.
  const returnFocus = ({ target, detail }: MouseEvent) => {
    const button = target instanceof Element && target.closest("button");
    if (detail > 0 && button === document.activeElement) stage.focus();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what its controls let through
    <div
      class="player"
      onKeyDown={(event) => handleKey(event, stage, editing?.keys ?? playingKeys(stage))}
      onClickCapture={returnFocus}
    >
      <div class={editing ? "stage editing" : isLevel ? "stage level" : "stage"}>
        {isLevel ? (
          <LevelHeading stage={stage} setting={level} />
        ) : (
          <Heading model={model} title={title} />
        )}
        <Yard stage={stage} brush={editing?.brush} describedBy={instructionsId}>
          <NoticeList model={model}>{notices}</NoticeList>
          {!isLevel && <WinCard stage={stage} />}
        </Yard>
        {isLevel ? (
          <LevelFooter stage={stage} instructionsId={instructionsId} onward={level.onward} />
        ) : (
          <>
            <Commentary stage={stage} instructionsId={instructionsId} editorHelp={editing?.help} />
            {editing?.toolbar ?? (
              <>
                <Transport stage={stage} />
                {canPlay && <Controls stage={stage} />}
                {stage.view.value?.hasPad && <Pad stage={stage} />}
              </>
            )}
          </>
        )}
      </div>
      <Announcer model={model} />
    </div>
  );
}
