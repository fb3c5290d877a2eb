// Steps through the turn that goes wrong, line by line.

import { puzzleNamed } from "../../model/engine/puzzles.ts";
import type { Fault } from "../../model/testing/finding.ts";
import { partingStop } from "../../model/testing/stepping.ts";
import { Button } from "../../ui/button.tsx";
import { nameOf, type Viewing } from "./viewing.ts";

export function Stepper({ viewing, fault }: { viewing: Viewing; fault: Fault }) {
  const [{ finding, at, stepTo }, { stops, culprit }] = [viewing, fault];
  const noun = fault.of === "step" ? puzzleNamed(finding.puzzle).nouns.step : "turn";
  const [place, parting] = [stops[at]?.stack[0], partingStop(fault, finding.words.marks.slice(1))];
  const arrow = { class: "quiet", labelClass: "unseen" } as const;
  return (
    <>
      <Button {...arrow} icon="back" isEnabled={at > 0} onPress={() => stepTo(at - 1)}>
        Previous line
      </Button>
      <input
        type="range"
        aria-label={`Step through the ${noun}`}
        aria-valuetext={place ? `After ${nameOf(finding, place)}` : `After the whole ${noun}`}
        style={{ "--played": `${(100 * at) / stops.length}%` }}
        min={0}
        max={stops.length}
        value={at}
        onInput={({ currentTarget }) => stepTo(currentTarget.valueAsNumber)}
      />
      <Button
        {...arrow}
        icon="forward"
        isEnabled={at < stops.length}
        onPress={() => stepTo(at + 1)}
      >
        Next line
      </Button>
      <div class="jumps">
        {parting !== undefined && (
          <Button class="small parting" onPress={() => stepTo(parting)}>
            Where they part
          </Button>
        )}
        <Button class="small" onPress={() => stepTo(culprit ?? 0)}>
          {culprit === undefined ? "From its start" : "To the fault"}
        </Button>
      </div>
    </>
  );
}
