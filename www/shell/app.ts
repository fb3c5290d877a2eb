// Builds the parts of the page and joins them up.

import { OFFSETS } from "../puzzles/view.ts";
import { Workspace } from "./documents/workspace.ts";
import { byId, onClick } from "./dom.ts";
import { type KeyMap, listenForKeys } from "./keys.ts";
import { Spoilers, showAnswers } from "./panels/answers.ts";
import { DebugPanel } from "./panels/debug.ts";
import { openDialog, setUpDialogs } from "./panels/dialogs.ts";
import { Editor } from "./panels/editor.ts";
import { setUpGallery } from "./panels/gallery.ts";
import { InputBox } from "./panels/input.ts";
import { acceptInputs } from "./panels/intake.ts";
import { setUpSharing } from "./panels/share.ts";
import { setUpTabs } from "./panels/tabs.ts";
import { firstIn } from "./pieces.ts";
import { Playback } from "./playback.ts";
import { Player } from "./player.ts";
import { recoverFromCrashes } from "./recovery.ts";
import { Session } from "./session.ts";
import { Board } from "./stage/board.ts";
import { showCommentary } from "./stage/commentary.ts";
import { Gestures } from "./stage/gestures.ts";
import { showGoal } from "./stage/goal.ts";
import { showHeading } from "./stage/heading.ts";
import { setUpPad } from "./stage/pad.ts";
import { setUpTransport } from "./stage/transport.ts";
import { Guide } from "./work/guide.ts";
import { Jobs } from "./work/jobs.ts";

const PAN_STEP = 80;

export function start(module: WebAssembly.Module): void {
  const session = new Session(firstIn("levels"));
  const workspace = new Workspace(session);
  const playback = new Playback(session);
  const player = new Player(session, playback);
  const jobs = new Jobs(module);
  const spoilers = new Spoilers();
  const board = new Board(session, playback);
  const gestures = new Gestures(board, session, player);
  // Answers come first, so that their job is ahead of the guide's.
  showAnswers(session, workspace, jobs, spoilers);
  const guide = new Guide(session, playback, player, jobs);
  const editor = new Editor(session, workspace, board, gestures);
  const debug = new DebugPanel(session, workspace, jobs);

  player.marked.listen(() => board.redraw());
  guide.hinted.listen((action) => board.showHint(action));
  showHeading(session, workspace);
  showCommentary(session, playback, editor, guide);
  showGoal(session, workspace, guide, board, editor, spoilers);
  setUpTransport(session, playback, player, spoilers);
  setUpPad(player);
  acceptInputs(new InputBox(session, workspace), workspace, debug);
  setUpDialogs(() => playback.pause());
  setUpTabs(session, workspace);
  setUpGallery(workspace);
  setUpSharing(session);
  onClick("open-help", () => openDialog("help-dialog"));
  recoverFromCrashes(session, () => workspace.setAside());

  const always = {
    "+": () => board.zoomIn(),
    "=": () => board.zoomIn(),
    "-": () => board.zoomOut(),
    "0": () => board.fit(),
    "?": () => openDialog("help-dialog"),
  };
  const playing: KeyMap = {
    steer: (direction) => player.steer(direction),
    commands: {
      ...always,
      " ": () => playback.toggle(),
      enter: () => player.choose(),
      z: () => player.undo(),
      y: () => player.stepBy(1),
      r: () => player.restart(),
      ",": () => player.stepBy(-1),
      ".": () => player.stepBy(1),
      home: () => player.goTo(0),
      end: () => player.goTo(session.length),
      i: () => guide.hint(),
      f: () => board.toggleFollow(),
    },
  };
  const editing = { ...editor.keys, commands: { ...always, ...editor.keys.commands } };
  listenForKeys(
    () => (editor.isOpen ? editing : playing),
    (direction) => board.pan(-PAN_STEP * OFFSETS[direction].x, -PAN_STEP * OFFSETS[direction].y),
  );

  // Whatever was typed while the engine loaded is the user's latest wish.
  const input = byId("input", HTMLTextAreaElement);
  const typedEarly = input.value;
  workspace.followHistory();
  if (typedEarly && typedEarly !== input.value) {
    input.value = typedEarly;
    input.dispatchEvent(new Event("input"));
  }
}
