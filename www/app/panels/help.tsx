import { Fragment } from "preact";
import { LEVEL_PUZZLE } from "../../model/documents/levels.ts";
import { puzzleNamed } from "../../model/engine/puzzles.ts";
import { WithCode, WithKeys } from "../../ui/text.tsx";
import type { Shell } from "../shell/shell.ts";
import { Dialog } from "./frames.tsx";
import "./help.css";

const CONTROLS = {
  "[Arrows] [WASD] [HJKL]": "Drive or ride; or swipe",
  "[Enter]": "Choose an item; paint when editing",
  "[Z] [Y] [R]": "Undo, redo, restart",
  "[I]": "Hint",
  "[Backspace]": "Rewind a level that is lost",
  "[M]": "Sound on or off",
  "[Space]": "Play or pause",
  "[,] [.]": "Step back, step forward",
  "[Home] [End]": "Jump to start or end",
  "[+] [-] [0]": "Zoom and fit; or wheel and pinch",
  "[Alt] [Shift] [Arrows]": "Pan; or drag",
  "[F]": "Follow the action",
  "[Esc]": "Leave a text box for the board",
  "Click or tap": "Walk there, in a level",
  "Drag a load": "Push it there; or tap it, then the place",
  Gamepad: "Stick or pad drives; A goes on, B undoes, X rewinds, Y hints",
};

export function Help({ shell }: { shell: Shell }) {
  const puzzle = shell.workspace.player.session.openPart.value?.puzzle ?? puzzleNamed(LEVEL_PUZZLE);
  return (
    <Dialog shell={shell} title="How Gridyard works" class="sheet">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="content help" tabIndex={0}>
        <section>
          <h3>{puzzle.title}</h3>
          <p>
            <WithCode text={puzzle.rules} /> <a href={puzzle.source.url}>{puzzle.source.label}</a>
          </p>
          <p>
            Paste your own input to get both answers and a replay. If your solver disagrees, open
            Debug. Nothing you paste leaves this browser.
          </p>
          <p class="muted">
            The puzzles come from Advent of Code. Gridyard is not affiliated with it. It is built on
            other people's software, under these{" "}
            <a href="licenses.txt" target="_blank" rel="noopener">
              licences
            </a>
            .
          </p>
        </section>
        <section>
          <h3>Controls</h3>
          <dl>
            {Object.entries(CONTROLS).map(([keys, effect]) => (
              <Fragment key={keys}>
                <dt>
                  <WithKeys text={keys} />
                </dt>
                <dd>{effect}</dd>
              </Fragment>
            ))}
          </dl>
          <h3>Your work</h3>
          <p>
            Every paste is a document of its own in the Gallery, and History has each edit and play
            of it. They stay in this browser until you delete them.
          </p>
          <p>
            Safari clears a site's storage after seven days of use without a visit, and a private
            window clears it on closing. To keep a copy, choose Export all in the Gallery.
          </p>
        </section>
      </div>
    </Dialog>
  );
}
