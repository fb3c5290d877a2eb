// Under an error: a button for each input that the text holds, or one that compares its trace.

import { useMemo } from "preact/hooks";
import { puzzleNamed } from "../../model/engine/puzzles.ts";
import { Offers } from "../../model/workspace/offers.ts";
import { counted } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { takeTrace } from "../shell/listeners.ts";
import type { Shell } from "../shell/shell.ts";
import { NameThePuzzle } from "./which-day.tsx";
import "./offers.css";

export function OfferButtons({ shell }: { shell: Shell }) {
  const offers = useMemo(() => new Offers(shell.workspace), [shell]);
  const [inputs, target] = [offers.inputs.value, offers.traceTarget.value];
  const pack = offers.pack.value;
  if (offers.isUnrecognised.value)
    return (
      <div class="offers">
        <NameThePuzzle key={shell.workspace.document.value.id} shell={shell} />
      </div>
    );
  if (inputs.length === 0 && !target && !pack) return null;
  const compare = async () => {
    const trace = await offers.leaveWithTrace();
    if (trace === undefined) return;
    shell.panel.value = "debug";
    takeTrace(shell, trace);
    shell.showBoard();
  };
  return (
    <div class="offers">
      {pack && (
        <Button class="small primary" onPress={() => shell.workspace.openPack(pack, "own")}>
          Open it as a pack
        </Button>
      )}
      {inputs[0] && offers.mayBeOne.value && (
        <Button
          class="small"
          onPress={() => {
            offers.takeAsOne();
            shell.showArrival();
          }}
        >
          It is one {puzzleNamed(inputs[0].puzzle).nouns.input}
        </Button>
      )}
      {inputs.map((input, index) => (
        <Button
          key={`${index}:${input.line}`}
          class="small"
          onPress={() => {
            offers.open(input);
            shell.showArrival();
          }}
        >
          Open from line {input.line}: {puzzleNamed(input.puzzle).title},{" "}
          {counted(input.text.trimEnd().split("\n").length, "line")}
        </Button>
      ))}
      {target && (
        <Button class="small" onPress={compare}>
          Compare it with “{target.header.name || target.visit.title}”
        </Button>
      )}
    </div>
  );
}
