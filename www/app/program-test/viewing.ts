// Where the user is in a finding, which the code, the board and the variables all follow.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Finding } from "../../model/testing/finding.ts";
import type { ProgramTest } from "../../model/testing/program-test.ts";
import { movedLine, textOf } from "../../model/testing/project.ts";
import { hasDifference } from "../../model/testing/stepping.ts";
import type { Place } from "../../runner/protocol.ts";

export interface Viewing {
  finding: Finding;
  /** The index of the stop that is shown. Past the last, the turn is over. */
  at: number;
  /** The board shows the right run, and not the difference. */
  isReplay: boolean;
  stepTo(at: number): void;
  setReplay(isReplay: boolean): void;
  /** Where a line that was tested is in the editor now. */
  lineOf(place: Place): number | undefined;
  /** Opens its tab, and brings the code into view. */
  goTo(place: Place): void;
}

export function useViewing(test: ProgramTest): Viewing | undefined {
  const [{ editor }, finding] = [test, test.finding.value];
  const stops = finding?.fault?.stops ?? [];
  const start = { finding, at: stops.length, isReplay: !hasDifference(finding?.fault) };
  const [chosen, setChosen] = useState(start);
  const state = chosen.finding === finding ? chosen : start;

  const lineOf = ({ file, line }: Place) => {
    const before = textOf(finding?.tested.files ?? [], file);
    const now = textOf(editor.project.value.files, file);
    return before && now ? movedLine(before, now, line) : undefined;
  };
  const open = (place: Place | undefined) => place && editor.open(place.file, lineOf(place));
  const blamed = finding?.words.marks[0];
  // Someone who has gone on typing keeps their tab.
  useLayoutEffect(() => void (test.staleness.value || open(blamed)), [JSON.stringify(blamed)]);

  return (
    finding && {
      ...{ ...state, finding, lineOf },
      stepTo(at) {
        setChosen({ finding, at, isReplay: false });
        open(stops[at]?.stack[0] ?? blamed);
      },
      setReplay: (isReplay) => setChosen({ ...state, isReplay }),
      goTo(place) {
        open(place);
        document.querySelector(".workbench .program")?.scrollIntoView({ block: "nearest" });
      },
    }
  );
}

/** As it was tested. */
export const codeAt = ({ tested }: Finding, { file, line }: Place) =>
  textOf(tested.files, file)?.split("\n")[line - 1]?.trim() ?? "";

export function nameOf({ tested }: Finding, { file, line, name }: Place): string {
  const inFile = file === tested.main ? "" : ` of ${file}`;
  return `line ${line}${inFile}${name ? `, in ${name}` : ""}`;
}
