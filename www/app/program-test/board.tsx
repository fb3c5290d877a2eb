// The one board: the failing input with the difference on it, or else the open document's input.

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { seedOf } from "../../model/documents/file.ts";
import { DocumentHistory } from "../../model/documents/history.ts";
import { puzzleNamed, startOf } from "../../model/engine/puzzles.ts";
import { PlayerModel } from "../../model/play/player-model.ts";
import type { Fault, Finding } from "../../model/testing/finding.ts";
import { hasDifference } from "../../model/testing/stepping.ts";
import { handleKey, type KeyMap } from "../../player/keys.ts";
import { Stage } from "../../player/stage.ts";
import { Transport } from "../../player/transport.tsx";
import { Yard } from "../../player/yard.tsx";
import { counted } from "../../text/words.ts";
import { Choices } from "../../ui/button.tsx";
import { useUniqueId } from "../../ui/id.ts";
import type { Shell } from "../shell/shell.ts";
import { markWrongCells, stageDifference } from "./difference.ts";
import { Stepper } from "./stepper.tsx";
import type { Viewing } from "./viewing.ts";
import "./board.css";

const VIEWS = [
  { value: "difference", label: "Difference" },
  { value: "replay", label: "Right run" },
];
const LAST_STEP = 2 ** 32 - 1;
const MOST_LISTED = 8;

export function OwnBoard({ shell: { stage, workspace } }: { shell: Shell }) {
  // The workbench has no Undo for a move that a stray tap would make.
  useLayoutEffect(() => {
    stage.mayPlay = false;
    return () => {
      stage.mayPlay = true;
    };
  }, []);
  const title = <span class="title">{workspace.document.value.title.value}</span>;
  return (
    <Frame stage={stage} heading={title} words={captionOf(stage)} keys={replayKeys(stage)}>
      {stage.hasTimeline && <Transport stage={stage} />}
    </Frame>
  );
}

interface Props {
  shell: Shell;
  viewing: Viewing;
  input: string;
}

export function FailingBoard({ shell, viewing, input }: Props) {
  const { finding, at, isReplay, stepTo } = viewing;
  const { fault } = finding;
  const [stage] = useState(() => stageFor(shell, finding, input));
  useLayoutEffect(() => () => close(stage), []);
  const draw = useRef<ReturnType<typeof stageDifference>>(undefined);
  useLayoutEffect(() => {
    if (fault && isReplay) stage.model.goTo(fault.step);
    else if (fault) draw.current = stageDifference(stage, fault);
  }, [fault, isReplay]);
  useLayoutEffect(() => {
    stage.overlay.value =
      fault &&
      ((surface) => {
        if (!isReplay) draw.current?.(surface, at);
        else if (stage.model.session.board.peek()?.position === fault.step)
          markWrongCells(surface, fault);
      });
  }, [fault, isReplay, at]);
  // Only a board that has been drawn knows whether a cell is too small to see.
  useEffect(() => {
    const cells = [fault?.cell ?? [], fault?.wrongCells ?? []].flat();
    const frame = requestAnimationFrame(() => stage.lookAt(cells));
    return () => cancelAnimationFrame(frame);
  }, [fault]);

  const heading = hasDifference(fault) ? (
    <div class="segments">
      <Choices
        options={VIEWS}
        chosen={isReplay ? "replay" : "difference"}
        onChoose={(view) => viewing.setReplay(view === "replay")}
      />
    </div>
  ) : (
    <span class="title">The right run</span>
  );
  if (isReplay || !fault)
    return (
      <Frame stage={stage} heading={heading} words={captionOf(stage)} keys={replayKeys(stage)}>
        <Transport stage={stage} />
      </Frame>
    );
  const last = fault.stops.length;
  const keys = steppingKeys((by) => stepTo(Math.min(Math.max(at + by, 0), last)));
  return (
    <Frame stage={stage} heading={heading} words={<Legend fault={fault} at={at} />} keys={keys}>
      {last > 0 && <Stepper viewing={viewing} fault={fault} />}
    </Frame>
  );
}

/** It is no document: nothing done on it is saved. */
function stageFor({ workspace }: Shell, finding: Finding, input: string): Stage {
  const [{ services }, { puzzle, part, verdict, isOwnInput }] = [workspace, finding];
  const position = verdict.kind === "Wrong answer" ? LAST_STEP : 0;
  const { text = input, plan = "" } = finding.fault?.position ?? {};
  const branch = plan ? { from: 0, actions: plan } : null;
  const doc = { ...startOf(puzzleNamed(puzzle).id, text, part), position, branch };
  const hidesAnswers = computed(() => Boolean(isOwnInput) && services.hidesAnswers.value);
  const history = DocumentHistory.create(seedOf({ doc }));
  const stage = new Stage(new PlayerModel(history, services.platform, hidesAnswers, "board only"));
  stage.mayPlay = stage.painter.leavesRoomForZoom = false;
  return stage;
}

function close(stage: Stage): void {
  stage.close();
  stage.model.close();
}

const captionOf = ({ model: { session, spoilers }, hasTimeline }: Stage) =>
  hasTimeline && spoilers.text(session.board.value?.frame.caption ?? "");

function steppingKeys(stepBy: (steps: number) => void, commands = {}): KeyMap {
  return {
    steer: (way) => stepBy(way === "right" || way === "down" ? 1 : -1),
    commands: { home: () => stepBy(-LAST_STEP), end: () => stepBy(LAST_STEP), ...commands },
  };
}

const replayKeys = ({ model }: Stage) =>
  steppingKeys((by) => model.stepBy(by), { " ": () => model.playback.toggle() });

interface FrameProps {
  stage: Stage;
  heading: ComponentChildren;
  /** What the board shows. */
  words: ComponentChildren;
  keys: KeyMap;
  /** The controls. */
  children: ComponentChildren;
}

/** It leaves the wheel and touch to the pane around it until it is clicked. */
function Frame({ stage, heading, words, keys, children }: FrameProps) {
  const id = useUniqueId();
  const [isEngaged, setEngaged] = useState(false);
  const { width = 1, height = 1 } = stage.model.session.openPart.value?.info.bounds ?? {};
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what its controls let through
    <div
      class={`one-board ${height / width > 0.6 ? "tall" : ""} ${isEngaged ? "engaged" : ""}`}
      style={{ "--tallness": height / width }}
      onClick={({ target }) => target instanceof HTMLCanvasElement && setEngaged(true)}
      onFocusOut={() => setEngaged(false)}
      onKeyDown={(event) => handleKey(event, stage, keys)}
    >
      <div class="board-heading">
        {heading}
        <p id={id} class="muted">
          {words}
        </p>
      </div>
      <Yard stage={stage} brush={undefined} describedBy={id} isInert={!isEngaged}>
        {null}
      </Yard>
      <div class="board-controls">{children}</div>
    </div>
  );
}

/** The words for each look that is on the board. */
function keysOf({ walks, theirs, stops, wrongCells, of }: Fault, at: number) {
  const line = stops[at]?.stack[0]?.line;
  if (of === "move" && walks)
    return walks.theirs[0] ? { "yours walk": "Your move" } : { "right walk": "The move it misses" };
  if (of === "move")
    return wrongCells[0] ? { yours: "Wrong in your start" } : { plain: "Your position" };
  if (walks)
    return {
      ...(walks.theirs[0] && { "yours walk": "Your walk" }),
      "right walk": "The right walk",
    };
  if (theirs.length > 0 && line) return { plain: `Your board, after line ${line}` };
  if (wrongCells.length === 0)
    return { plain: theirs.length > 0 ? "Your board" : "The right board" };
  if (theirs.length > 0) return { yours: "Yours", right: "Should be" };
  return { yours: of === "item" ? "The wrong item" : "What differs", plain: "on the right run" };
}

function Legend({ fault, at }: { fault: Fault; at: number }) {
  const listed = fault.wrongCells.slice(0, MOST_LISTED).map(({ x, y }) => `${x},${y}`);
  return (
    <>
      {Object.entries(keysOf(fault, at)).map(([look, words]) => (
        <span key={look} class={`key ${look}`}>
          {words}{" "}
        </span>
      ))}
      {listed[0] && (
        <span class="unseen">
          {counted(fault.wrongCells.length, "cell")} marked: {listed.join(" ")}
        </span>
      )}
    </>
  );
}
