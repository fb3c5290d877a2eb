// The program's state at the line that is shown: its variables, its callers and its branches.

import type { ComponentChildren } from "preact";
import type { Finding, Stop } from "../../model/testing/finding.ts";
import type { Place } from "../../runner/protocol.ts";
import { Button } from "../../ui/button.tsx";
import { codeAt, nameOf, type Viewing } from "./viewing.ts";
import "./inspector.css";

/** Characters. Longer values come last, so that they hide none of the short ones. */
const LONG_VALUE = 40;
const MOST_BRANCHES = 12;
const MOST_PLACES = 20;

export const hasInspector = ({ fault, words: { stack, marks } }: Finding) =>
  Boolean(fault?.stops.length) || stack.length > 1 || marks.length > 1;

export function Inspector({ viewing }: { viewing: Viewing }) {
  const { finding, at, goTo } = viewing;
  const { stops = [], culprit, isOmission } = finding.fault ?? {};
  const index = stops[at] ? at : (culprit ?? stops.length - 1);
  const stack = stops[at]?.stack ?? finding.words.stack;
  const branches = [...stops.entries()].filter(([, it]) => isOmission && it.outcome !== null);
  const { marks } = finding.words;
  const hints = !stops[at] && marks.length > 1 ? marks : [];
  const rows = (places: Place[]) =>
    places
      .slice(0, MOST_PLACES)
      .map((place, depth) => (
        <Row key={depth} finding={finding} place={place} onPress={() => goTo(place)} />
      ));
  return (
    <div class="inspector">
      {stops[index] && (
        <Variables finding={finding} stop={stops[index]} before={stops[index - 1]} />
      )}
      <div class="lists">
        <Places title="Lines to look at">{rows(hints)}</Places>
        <Places title="Branches, the last first">
          {branches
            .toReversed()
            .slice(0, MOST_BRANCHES)
            .flatMap(([stop, { stack, outcome }]) =>
              stack.slice(0, 1).map((place) => (
                <Row
                  key={stop}
                  finding={finding}
                  place={place}
                  onPress={() => viewing.stepTo(stop)}
                >
                  <strong class={String(outcome)}>{String(outcome)}</strong>
                </Row>
              )),
            )}
        </Places>
        <Places title="Call stack">
          {rows(stack.length > 1 || hints.length === 0 ? stack : [])}
        </Places>
      </div>
    </div>
  );
}

function Variables(props: { finding: Finding; stop: Stop; before: Stop | undefined }) {
  const { finding, stop, before } = props;
  const [[place], earlier] = [stop.stack, new Map(before?.variables)];
  const isSameScope = before?.stack.length === stop.stack.length;
  const isLong = ([, value]: [string, string]) => Number(value.length > LONG_VALUE);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="variables" aria-live="polite" tabIndex={0}>
      <h3>{place ? `After ${nameOf(finding, place)}` : "Variables"}</h3>
      {place && (
        <p>
          <code>{codeAt(finding, place)}</code>
          {stop.outcome !== null && (
            <strong class={String(stop.outcome)}> is {String(stop.outcome)}</strong>
          )}
        </p>
      )}
      {stop.variables ? (
        <dl aria-label="Variables">
          {stop.variables
            .toSorted((a, b) => isLong(a) - isLong(b))
            .map(([name, value]) => (
              <div
                key={name}
                class={isSameScope && earlier.get(name) !== value ? "changed" : undefined}
              >
                <dt>{name}</dt>
                <dd title={value}>{value}</dd>
              </div>
            ))}
        </dl>
      ) : (
        <p class="muted">Its variables here are not known.</p>
      )}
    </div>
  );
}

function Places({ title, children }: { title: string; children: ComponentChildren[] }) {
  if (children.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ol class="places" aria-label={title}>
        {children}
      </ol>
    </>
  );
}

interface RowProps {
  finding: Finding;
  place: Place;
  onPress(): void;
  children?: ComponentChildren;
}

function Row({ finding, place, onPress, children }: RowProps) {
  const file = place.file === finding.tested.main ? "" : `${place.file.split("/").at(-1)}:`;
  return (
    <li>
      <Button class="quiet" title={nameOf(finding, place)} onPress={onPress}>
        <span class="muted">
          {file}
          {place.line}
        </span>
        <code>{codeAt(finding, place)}</code>
        {children}
      </Button>
    </li>
  );
}
