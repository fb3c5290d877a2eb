// Two sliders that choose a run of at least one step.

import { grouped } from "../../text/words.ts";
import "./step-range.css";

export interface Range {
  from: number;
  to: number;
}

interface Props {
  first: number;
  last: number;
  noun: string;
  range: Range;
  /** The steps are then given as shares of the run, since a count can be an answer. */
  hidesAnswers: boolean;
  onChange(range: Range): void;
}

export function StepRange({
  first,
  last,
  noun,
  range: { from, to },
  hidesAnswers,
  onChange,
}: Props) {
  const percent = (step: number) => `${Math.round((100 * (step - first)) / (last - first))}%`;
  const slider = (
    name: string,
    value: number,
    min: number,
    max: number,
    pick: (step: number) => Range,
  ) => {
    const words = hidesAnswers ? percent(value) : grouped(value);
    return (
      <div class="setting">
        <span aria-hidden="true">{name}</span>
        <input
          type="range"
          aria-label={`${name} ${noun}`}
          aria-valuetext={words}
          style={{ "--played": percent(value) }}
          min={first}
          max={last}
          value={value}
          onInput={({ currentTarget }) =>
            onChange(pick(Math.min(Math.max(currentTarget.valueAsNumber, min), max)))
          }
        />
        <span aria-hidden="true">{words}</span>
      </div>
    );
  };
  return (
    <>
      {slider("From", from, first, last - 1, (step) => ({
        from: step,
        to: Math.max(to, step + 1),
      }))}
      {slider("To", to, first + 1, last, (step) => ({ from: Math.min(from, step - 1), to: step }))}
    </>
  );
}
