// The program's board beside the right one, or the wrong item, and a way to step through the lines in between.

import { useMemo } from "preact/hooks";
import type { Evidence } from "../../clips/wrong-move.ts";
import { startOf } from "../../model/engine/puzzles.ts";
import type { Report } from "../../model/testing/program-test.ts";
import type { BoardPictures, Point, ProgramFault, Rect, Stop } from "../../pkg/gridyard.js";
import type { Place } from "../../runner/protocol.ts";
import { Button } from "../../ui/button.tsx";
import { areaAround, Drawn } from "../panels/close-ups.tsx";

/** Cells. A larger board is shown only around the wrong cells. */
const LARGEST_WHOLE = { width: 24, height: 16 };
/** Characters. Longer values come last, so that they hide none of the short ones. */
const LONG_VALUE = 40;
const MOST_BRANCHES = 12;

interface Props {
  report: Report;
  fault: ProgramFault;
  /** The index of the stop that is shown; past the last, the step is over. */
  at: number;
  onStep(at: number): void;
}

const markedIn = ({ wrongCells, area }: BoardPictures) =>
  wrongCells.map(({ x, y }) => ({ x: x - area.x, y: y - area.y }));

export function Boards({ report, fault, at, onStep }: Props) {
  const { what, pictures, stops, culprit } = fault;
  const {
    area: whole,
    right: [right = []],
  } = pictures;
  const stop = stops[at];
  const wrong = useMemo(() => markedIn(pictures), [fault]);
  const theirs = pictures.theirs.findLast(([event]) => event <= (stop?.until ?? Infinity));
  const hasMissed = what.of === "item" ? what.blame === "turnsDown" : !culprit && wrong.length > 0;
  const isSmall = whole.width <= LARGEST_WHOLE.width && whole.height <= LARGEST_WHOLE.height;
  const area = useMemo(
    () => areaAround(isSmall ? null : spanOf(wrong.slice(0, 1)), right),
    [fault],
  );
  const boards = [{ title: "The right result", rows: right, marked: wrong }];
  if (theirs) {
    const title = stop ? `Yours, after line ${stop.stack[0]?.line}` : "Yours";
    boards.push({ title, rows: theirs[1], marked: stop ? [] : wrong });
  }
  return (
    <>
      <div class="boards pair">
        {boards.map(({ title, rows, marked }, side) => (
          <figure key={side}>
            <figcaption>{title}</figcaption>
            <Drawn
              title={title}
              text={rows.join("\n")}
              marked={marked}
              puzzle={report.puzzle.id}
              area={area}
              origin={whole}
            />
          </figure>
        ))}
      </div>
      {stops.length > 0 && <Stepper report={report} fault={fault} at={at} onStep={onStep} />}
      {stop && <Variables report={report} stop={stop} before={stops[at - 1]} />}
      {hasMissed && <Branches report={report} stops={stops} onStep={onStep} />}
    </>
  );
}

/** `input` is the failing one. */
export function evidenceOf(
  { puzzle, part }: Report,
  fault: ProgramFault,
  input: string,
  message: string,
): Evidence {
  const { pictures, step, what } = fault;
  const kind = what.of === "step" ? what.kind : undefined;
  const [[right = []], marked] = [pictures.right, markedIn(pictures)];
  return {
    doc: startOf(puzzle.id, input, part),
    step,
    hasRightResult: true,
    message,
    // These two go wrong after their step, and not in it.
    lastAgreed: kind === "between" || kind === "extra" ? step : step - 1,
    right,
    theirs: pictures.theirs.at(-1)?.[1] ?? right,
    marked,
    closeUp: areaAround(spanOf(marked), right),
    agreedAt: (earlier) => pictures.right[step - earlier],
  };
}

const spanOf = ([cell]: Point[]): Rect | null => (cell ? { ...cell, width: 1, height: 1 } : null);

function Stepper({ report, fault, at, onStep }: Props) {
  const { stops, what } = fault;
  const noun = what.of === "item" ? "turn" : report.puzzle.nouns.step;
  const culprit = stops.findIndex(
    ({ event, until }) =>
      fault.culprit && event <= fault.culprit.event && fault.culprit.event < until,
  );
  return (
    <div class="row stepper">
      <Button icon="back" labelClass="unseen" isEnabled={at > 0} onPress={() => onStep(at - 1)}>
        Previous line
      </Button>
      <input
        type="range"
        aria-label={`Step through the ${noun}`}
        aria-valuetext={
          stops[at] ? `After line ${stops[at]?.stack[0]?.line}` : `After the whole ${noun}`
        }
        style={{ "--played": `${(100 * at) / stops.length}%` }}
        min={0}
        max={stops.length}
        value={at}
        onInput={({ currentTarget }) => onStep(currentTarget.valueAsNumber)}
      />
      <Button
        icon="forward"
        labelClass="unseen"
        isEnabled={at < stops.length}
        onPress={() => onStep(at + 1)}
      >
        Next line
      </Button>
      <Button class="small" onPress={() => onStep(Math.max(culprit, 0))}>
        {culprit < 0 ? "From its start" : "To the fault"}
      </Button>
    </div>
  );
}

export const textAt = ({ project }: Report, { file, line }: Place) =>
  project.files
    .find(({ path }) => path === file)
    ?.text.split("\n")
    [line - 1]?.trim() ?? "";

export function nameOf({ project }: Report, { file, line, name }: Place): string {
  const inFile = file === project.main ? "" : ` of ${file}`;
  return `line ${line}${inFile}${name ? `, in ${name}` : ""}`;
}

function Variables({
  report,
  stop,
  before,
}: {
  report: Report;
  stop: Stop;
  before: Stop | undefined;
}) {
  const viewOf = (it: Stop | undefined) => report.location?.views[(it?.until ?? 0) - 1];
  const [view, earlier] = [viewOf(stop), new Map(viewOf(before))];
  const [place] = stop.stack;
  return (
    <div class="variables" aria-live="polite">
      {place && (
        <p>
          <code>{textAt(report, place)}</code>
          {stop.outcome !== null && <strong> is {String(stop.outcome)}</strong>}
          <span class="muted"> · {stop.stack.map((it) => nameOf(report, it)).join(" ← ")}</span>
        </p>
      )}
      {view ? (
        <dl aria-label="Variables">
          {view
            .toSorted(
              ([, a], [, b]) => Number(a.length > LONG_VALUE) - Number(b.length > LONG_VALUE),
            )
            .map(([name, value]) => (
              <div key={name} class={before && earlier.get(name) !== value ? "changed" : undefined}>
                <dt>{name}</dt>
                <dd title={value}>{value}</dd>
              </div>
            ))}
        </dl>
      ) : (
        <p class="muted">Its variables cannot be shown: a second run took another path.</p>
      )}
    </div>
  );
}

function Branches({
  report,
  stops,
  onStep,
}: {
  report: Report;
  stops: Stop[];
  onStep(at: number): void;
}) {
  const branches = [...stops.entries()].filter(([, { outcome }]) => outcome !== null);
  if (branches.length === 0) return null;
  return (
    <>
      <h3>{branches.length > MOST_BRANCHES ? "The last branches taken" : "The branches taken"}</h3>
      <ol class="places" aria-label="Branches">
        {branches.slice(-MOST_BRANCHES).map(
          ([
            at,
            {
              stack: [place],
              outcome,
            },
          ]) => (
            <li key={at}>
              <button type="button" onClick={() => onStep(at)}>
                <span class="muted">{place?.line}</span>
                <code>{place && textAt(report, place)}</code>
                <strong>{String(outcome)}</strong>
              </button>
            </li>
          ),
        )}
      </ol>
    </>
  );
}
