// Share: a link to this moment, and the other ways to take it elsewhere.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { writeFile } from "../../model/documents/file.ts";
import type { Board } from "../../model/play/board.ts";
import {
  boardAsText,
  type Copy,
  type Extent,
  fragmentFor,
  inputWithSteps,
  momentToShare,
  publicTitle,
  signed,
} from "../../model/workspace/sharing.ts";
import { levelAsXsb, movesAsLurd } from "../../model/workspace/sokoban.ts";
import { pictureOf } from "../../player/still.ts";
import { grouped } from "../../text/words.ts";
import { Button, Choices } from "../../ui/button.tsx";
import { LevelWarning, useSignature } from "../levels/signature.tsx";
import { copy } from "../shell/clipboard.ts";
import { download, downloadJson, downloadText } from "../shell/downloads.ts";
import type { Shell } from "../shell/shell.ts";
import { Dialog } from "./frames.tsx";
import { SendButton } from "./send-button.tsx";
import { ShareEmbed } from "./share-embed.tsx";
import "./share.css";

const PICTURE = { longestSide: 1000, largestCell: 48, smallestSide: 240, border: 24 };
const TOO_LONG = "This is too long for a link. Download it as a file, which Open file reads back.";

export function Share({ shell }: { shell: Shell }) {
  const { board, problem } = shell.workspace.player.session;
  return (
    <Dialog shell={shell} title="Send it to someone" class="popup">
      {board.value && !problem.value ? (
        <ShareBoard shell={shell} board={board.value} />
      ) : (
        <ShareDraft shell={shell} />
      )}
    </Dialog>
  );
}

function ShareDraft({ shell }: { shell: Shell }) {
  return (
    <>
      <p>
        The text has an error, so it has no board to link to. Mend it first, or send the text
        itself.
      </p>
      <Button class="primary" onPress={() => downloadText("input", shell.textBox.text.value)}>
        Download text
      </Button>
    </>
  );
}

function ShareBoard({ shell, board }: { shell: Shell; board: Board }) {
  const { info, puzzle, level } = board.openPart;
  const [extent, setExtent] = useState<Extent>(level ? "start" : "moment");
  const signature = useSignature(shell);
  const [note, setNote] = useState("");
  const box = useRef<HTMLInputElement>(null);
  const moment = useMemo(() => {
    const unsigned = momentToShare(board, extent);
    return signature.words ? signed(unsigned, signature.words) : unsigned;
  }, [board, extent, JSON.stringify(signature.words)]);
  const fragment = useMemo(() => fragmentFor(moment.doc), [moment]);
  const link = fragment && location.origin + location.pathname + fragment;

  const contents = !level
    ? "the input itself"
    : `the level ${extent === "moment" && board.length > 0 ? "and its moves" : "and none of your moves"}`;
  const facts = `It has ${grouped(link?.length ?? 0)} characters, and holds ${contents}.`;
  const copiedLink = useRef(link);
  const copyLink = async () => {
    copiedLink.current = link;
    if (!link) return setNote(TOO_LONG);
    setNote(facts);
    box.current?.select();
    setNote(`${(await copy(link)) ? "Copied." : "Copy the link from the box."} ${facts}`);
  };
  // Copying moves the focus, so typing a title does not copy.
  useLayoutEffect(() => void copyLink(), [board, extent]);
  useLayoutEffect(() => {
    if (link !== copiedLink.current)
      setNote(link ? "The link has changed, so copy it again." : TOO_LONG);
  }, [link]);

  const copyText = async (result: Copy, name: string) => {
    if ("refusal" in result) return setNote(result.refusal);
    if (await copy(result.text)) return setNote(`Copied ${result.what}.`);
    downloadText(name, result.text);
    setNote("The browser refused to copy, so the text was downloaded.");
  };
  const name = level ? "" : shell.workspace.document.value.header.value.name;
  const { writeSteps } = info.capabilities;
  const start = !writeSteps ? "From the start" : info.hasGoal ? "As a challenge" : "Map alone";
  const extents = [
    { value: "moment", label: "This moment" },
    { value: "start", label: start },
  ] as const;
  return (
    <>
      {level && <LevelWarning model={shell.workspace.player} />}
      {signature.fields}
      <div class="segments">
        <Choices
          options={level ? extents.toReversed() : extents}
          chosen={extent}
          onChoose={(chosen) => setExtent(chosen)}
        />
      </div>
      {link && (
        <div class="row">
          <input ref={box} type="text" readOnly aria-label="Link" value={link} />
          <Button class="primary" onPress={copyLink}>
            Copy
          </Button>
          <SendButton data={{ url: link }} />
        </div>
      )}
      <p class="muted" role="status">
        {note}
      </p>
      {link && (
        <ShareEmbed
          key={extent}
          link={link}
          title={publicTitle(shell.workspace.document.value, board.openPart)}
          openPart={board.openPart}
          length={extent === "moment" || !writeSteps ? board.length : 0}
          hidesAnswers={shell.hidesAnswers.value}
          contents={contents}
          onNote={setNote}
        />
      )}
      <div class="exports">
        <Button onPress={() => shell.makeClip()}>Make a clip</Button>
        <Button
          class={link ? undefined : "primary"}
          onPress={() => downloadJson(puzzle.id, [writeFile({ ...moment, name })])}
        >
          Download file
        </Button>
        <Button onPress={() => savePicture(board, shell.hidesAnswers.value)}>Save as PNG</Button>
        <Button onPress={() => copyText(boardAsText(board), "board")}>Copy board as text</Button>
        {writeSteps && (
          <Button onPress={() => copyText(inputWithSteps(board), "input")}>
            Copy map and moves
          </Button>
        )}
        {level?.rules === "classic" && (
          <>
            <Button onPress={() => copyText(levelAsXsb(moment.doc.text), "level")}>
              Copy level as XSB
            </Button>
            <Button onPress={() => copyText(movesAsLurd(board), "solution")}>
              Copy solution as LURD
            </Button>
          </>
        )}
      </div>
    </>
  );
}

function savePicture({ openPart, position }: Board, hidesStep: boolean): void {
  const { width, height } = openPart.info.bounds;
  const cell = Math.min(PICTURE.longestSide / Math.max(width, height), PICTURE.largestCell);
  const side = (cells: number) =>
    Math.max(Math.round(cells * cell) + PICTURE.border, PICTURE.smallestSide);
  const picture = pictureOf(openPart.simulation, {
    width: side(width),
    height: side(height),
    density: 2,
  });
  const name = hidesStep ? openPart.puzzle.id : `${openPart.puzzle.id}-${position}`;
  picture.toBlob((blob) => blob && download(`${name}.png`, blob));
}
