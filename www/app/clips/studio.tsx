// A clip's preview, with the choices that shape it and the ways to save it.

import { useMemo, useState } from "preact/hooks";
import type { Film, Settings } from "../../clips/film.ts";
import { Choices } from "../../ui/button.tsx";
import { isDark } from "../../ui/media.ts";
import { StepRange } from "../panels/step-range.tsx";
import type { Shell } from "../shell/shell.ts";
import { Preview } from "./preview.tsx";
import { Saving } from "./saving.tsx";

const DEFAULT_SECONDS = 8;
const LENGTHS = [4, DEFAULT_SECONDS, 15, 30].map((value) => ({ value, label: `${value} s` }));
const SIZES = [
  { value: "small", label: "Small" },
  { value: "medium", label: "Medium" },
  { value: "large", label: "Large" },
] as const;
const THEMES = [
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;

interface Props {
  shell: Shell;
  film: Film;
  /** What whoever gets the clip can see in it. */
  shows: string;
}

export function Studio({ shell, film, shows }: Props) {
  const [chosen, setChosen] = useState<Partial<Settings>>({});
  const [isSaving, setSaving] = useState(false);
  const choose = (change: Partial<Settings>) => setChosen((old) => ({ ...old, ...change }));
  const hidesAnswers = shell.hidesAnswers.value;
  const settings = useMemo<Settings>(
    () => ({
      from: film.first,
      to: film.last,
      seconds: DEFAULT_SECONDS,
      size: "medium",
      isDark: isDark.peek(),
      isClose: film.closeView?.isDefault ?? false,
      hidesAnswers,
      ...chosen,
    }),
    [film, chosen, hidesAnswers],
  );
  const views = [
    { value: "whole", label: "Whole board" },
    { value: "close", label: film.closeView?.label ?? "" },
  ];
  return (
    <div class="studio">
      <Preview film={film} settings={settings} isResting={isSaving} />
      <div class="options">
        <fieldset disabled={isSaving}>
          {film.last - film.first > 1 && (
            <StepRange {...film} range={settings} hidesAnswers={hidesAnswers} onChange={choose} />
          )}
          <Setting
            name="Length"
            options={LENGTHS}
            chosen={settings.seconds}
            onChoose={(seconds) => choose({ seconds })}
          />
          <Setting
            name="Size"
            options={SIZES}
            chosen={settings.size}
            onChoose={(size) => choose({ size })}
          />
          <Setting
            name="Theme"
            options={THEMES}
            chosen={settings.isDark ? "dark" : "light"}
            onChoose={(theme) => choose({ isDark: theme === "dark" })}
          />
          {film.closeView && (
            <Setting
              name="View"
              options={views}
              chosen={settings.isClose ? "close" : "whole"}
              onChoose={(view) => choose({ isClose: view === "close" })}
            />
          )}
        </fieldset>
        <Saving film={film} settings={settings} shows={shows} onBusy={setSaving} />
      </div>
    </div>
  );
}

function Setting<T extends string | number>({
  name,
  ...choices
}: { name: string } & Parameters<typeof Choices<T>>[0]) {
  return (
    <div class="setting">
      <span aria-hidden="true">{name}</span>
      <fieldset class="segments" aria-label={name}>
        <Choices {...choices} />
      </fieldset>
    </div>
  );
}
