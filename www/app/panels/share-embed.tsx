// Share's iframe snippet, and the options that go into it.

import { useRef, useState } from "preact/hooks";
import { embedCode, type Options, type Theme } from "../../embed/options.ts";
import type { OpenPart } from "../../model/play/board.ts";
import { SPEEDS } from "../../model/play/playback.ts";
import { grouped } from "../../text/words.ts";
import { Button } from "../../ui/button.tsx";
import { copy } from "../shell/clipboard.ts";
import { StepRange } from "./step-range.tsx";

const THEMES: Record<Theme, string> = { auto: "The reader's", light: "Light", dark: "Dark" };

interface Props {
  link: string;
  title: string;
  openPart: OpenPart;
  /** How many steps the link's timeline has. */
  length: number;
  hidesAnswers: boolean;
  /** What the link holds, in words. */
  contents: string;
  onNote(note: string): void;
}

export function ShareEmbed({
  link,
  title,
  openPart,
  length,
  hidesAnswers,
  contents,
  onNote,
}: Props) {
  const [chosen, setChosen] = useState<Partial<Options>>({});
  const box = useRef<HTMLInputElement>(null);
  const choose = (change: Partial<Options>) => setChosen((old) => ({ ...old, ...change }));
  const { play: canPlay } = openPart.info.capabilities;
  const hasSteps = length > 0;
  const options = {
    autoplay: hasSteps,
    loop: hasSteps,
    playable: canPlay && !hasSteps,
    hidesAnswers,
    ...chosen,
  };
  const range = { from: options.from ?? 0, to: options.to ?? length };
  const code = embedCode(link, options, title);
  const copyCode = async () => {
    box.current?.select();
    const how = (await copy(code)) ? "Copied the embed code." : "Copy the code from the box.";
    onNote(`${how} It holds ${contents}, for every reader of your page.`);
  };
  const flag = (name: "autoplay" | "loop" | "playable", label: string) => (
    <label>
      <input
        type="checkbox"
        checked={options[name]}
        onChange={({ currentTarget }) => choose({ [name]: currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <div class="embedding">
      <p class="muted">A live board for your own page. It holds {contents}, as the link does.</p>
      <div class="row">
        <input ref={box} type="text" readOnly aria-label="Embed code" value={code} />
        <Button onPress={copyCode}>Copy code</Button>
      </div>
      <details>
        <summary>Options</summary>
        <div class="buttons">
          {hasSteps && flag("autoplay", "Autoplay")}
          {hasSteps && flag("loop", "Loop")}
          {canPlay && flag("playable", "The reader may play")}
        </div>
        {length > 1 && (
          <StepRange
            first={0}
            last={length}
            noun={openPart.puzzle.nouns.step}
            range={range}
            hidesAnswers={hidesAnswers}
            onChange={({ from, to }) =>
              choose({ from: from || undefined, to: to < length ? to : undefined })
            }
          />
        )}
        {hasSteps && (
          <label class="setting">
            <span>Pace</span>
            <select
              onChange={({ currentTarget }) =>
                choose({ speed: Number(currentTarget.value) || undefined })
              }
            >
              <option value="">To suit the run</option>
              {SPEEDS.map((speed) => (
                <option key={speed} value={speed}>
                  {grouped(speed)}/s
                </option>
              ))}
            </select>
          </label>
        )}
        <label class="setting">
          <span>Theme</span>
          <select onChange={({ currentTarget }) => choose({ theme: currentTarget.value as Theme })}>
            {Object.entries(THEMES).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </details>
    </div>
  );
}
