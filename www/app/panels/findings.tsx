// What the debugger found, as things to read and look at.

import type { Evidence } from "../../clips/wrong-move.ts";
import type { OpenPart } from "../../model/play/board.ts";
import type { Comparison, Difference, Explanation, Mistake } from "../../pkg/gridyard.js";
import { sentence } from "../../text/words.ts";
import { Button, once } from "../../ui/button.tsx";
import { WithCode } from "../../ui/text.tsx";
import type { Shell } from "../shell/shell.ts";
import { ClipButton } from "./clip-button.tsx";
import { areaAround, CloseUps, rowsOf } from "./close-ups.tsx";

const VERDICTS = {
  right: "That is right.",
  "too-high": "That is too high.",
  "too-low": "That is too low.",
  wrong: "That is wrong.",
};

interface Props {
  shell: Shell;
  openPart: OpenPart;
}

function Sentence({ shell, text, ofTrace }: { shell: Shell; text: string; ofTrace?: true }) {
  const { spoilers } = shell.workspace.player;
  return <WithCode text={spoilers[ofTrace ? "withoutCounts" : "text"](sentence(text))} />;
}

export function ComparisonFindings({
  shell,
  openPart,
  comparison,
}: Props & { comparison: Comparison }) {
  const { firstDifference: difference, headline, reading } = comparison;
  const { marks, spoilers } = shell.workspace.player;
  const show = (found: Difference) => {
    shell.tools.debugging.show(found);
    shell.stage.lookAt(marks.value);
    shell.showBoard();
  };
  return (
    <>
      <h3>
        <Sentence shell={shell} text={headline} ofTrace />
      </h3>
      {difference && (
        <>
          <p>
            <Sentence shell={shell} text={difference.message} ofTrace />
          </p>
          <div class="buttons">
            <Button class="primary" onPress={() => show(difference)}>
              See it on the board
            </Button>
            {(difference.expected ?? difference.before) !== null && difference.got !== null && (
              <ClipButton shell={shell} evidence={() => evidenceOf(difference, openPart)} />
            )}
          </div>
          <CloseUps difference={difference} puzzle={openPart.puzzle.id} spoilers={spoilers} />
        </>
      )}
      <p class="muted">
        <Sentence shell={shell} text={reading} ofTrace />
      </p>
    </>
  );
}

function evidenceOf(difference: Difference, { puzzle }: OpenPart): Evidence {
  const { document, move, lastAgreed, message, before, expected, got, cells, focus } = difference;
  const right = rowsOf(expected ?? before ?? "");
  // The engine's earlier boards line up with these pictures only if those are drawn as it prints.
  let isAsPrinted = false;
  return {
    doc: { ...document, puzzle: puzzle.id },
    step: move,
    hasRightResult: expected !== null,
    message: sentence(message),
    lastAgreed,
    right,
    theirs: rowsOf(got ?? ""),
    marked: cells,
    closeUp: areaAround(focus, right),
    agreedAt(step, printed) {
      if (step === lastAgreed) isAsPrinted = printed?.trimEnd() === before?.trimEnd();
      const text = step === lastAgreed ? before : isAsPrinted && printed;
      return text ? rowsOf(text) : undefined;
    },
  };
}

export function ExplanationFindings(props: { shell: Shell; explanation: Explanation }) {
  const { shell, explanation } = props;
  const { verdict, mistakes, notes } = explanation;
  const { debugging } = shell.tools;
  const open = (mistake: Mistake) => {
    debugging.openExample(mistake);
    shell.showBoard();
  };
  if (mistakes.length > 0 && debugging.withholdsMistakes.value)
    return (
      <>
        <h3>{VERDICTS[verdict]}</h3>
        <p>A known mistake gives exactly your number. Its name may give the answer away.</p>
        <div class="buttons">
          <Button onPress={() => debugging.revealMistakes()}>Name the mistake</Button>
        </div>
      </>
    );
  return (
    <>
      <h3>{VERDICTS[verdict]}</h3>
      {mistakes.length > 0 && (
        <p>
          {mistakes.length === 1 ? "This mistake gives" : "Each of these mistakes gives"} exactly
          your number:
        </p>
      )}
      {mistakes.map((mistake) => (
        <div key={mistake.id} class="mistake">
          <strong>
            <Sentence shell={shell} text={mistake.title} />
          </strong>
          <p>
            <Sentence shell={shell} text={mistake.detail} />
          </p>
          <Button class="small" onPress={once(() => open(mistake))}>
            Open an example
          </Button>
        </div>
      ))}
      {notes.map((note) => (
        <p key={note} class="muted">
          <Sentence shell={shell} text={note} />
        </p>
      ))}
    </>
  );
}
