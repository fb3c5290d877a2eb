// An embedded board's options. The element's attributes and embed.html's query have the same names.

import { refuse } from "../model/engine/problems.ts";

const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export interface Options {
  autoplay: boolean;
  loop: boolean;
  /** Steps a second. Without it, the speed suits the length of the run. */
  speed: number | undefined;
  theme: Theme;
  from: number | undefined;
  to: number | undefined;
  /** Without it, the reader may play only a board that has no steps to watch. */
  playable: boolean | undefined;
  hidesAnswers: boolean;
}

export const OPTION_NAMES = [
  "autoplay",
  "loop",
  "speed",
  "theme",
  "from",
  "to",
  "playable",
  "hide-answers",
];

export function refuseOption(name: string, value: string, wanted: string): never {
  return refuse(`the option \`${name}\` cannot be \`${value}\``, `give ${wanted}`);
}

/** Throws a refusal that names the first option that makes no sense. */
export function readOptions(read: (name: string) => string | null): Options {
  const flag = (name: string) => {
    const value = read(name);
    if (value === null) return undefined;
    if (["", "1", "true", name].includes(value)) return true;
    return ["0", "false"].includes(value) ? false : refuseOption(name, value, "1 or 0");
  };
  const number = (name: string, pattern: RegExp, wanted: string) => {
    const value = read(name);
    if (value === null) return undefined;
    return pattern.test(value) ? Number(value) : refuseOption(name, value, wanted);
  };
  const step = (name: string) => number(name, /^\d+$/, "the number of a step");
  const [from, to, theme] = [step("from"), step("to"), read("theme") ?? "auto"];
  if ((from ?? 0) > (to ?? Infinity)) refuseOption("to", String(to), "a step after `from`");
  return {
    autoplay: flag("autoplay") ?? false,
    loop: flag("loop") ?? false,
    speed: number("speed", /^(?=.*[1-9])\d*\.?\d+$/, "the steps a second, above 0"),
    theme: THEMES.find((it) => it === theme) ?? refuseOption("theme", theme, "light, dark or auto"),
    from,
    to,
    playable: flag("playable"),
    hidesAnswers: flag("hide-answers") ?? false,
  };
}

/** The iframe that shows `link`, a whole address of the site. */
export function embedCode(link: string, options: Partial<Options>, title: string): string {
  const { autoplay, loop, speed, theme, from, to, playable, hidesAnswers } = options;
  const values = {
    autoplay: autoplay || undefined,
    loop: loop || undefined,
    speed,
    theme: theme === "auto" ? undefined : theme,
    from,
    to,
    playable,
    "hide-answers": hidesAnswers || undefined,
  };
  const query = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${typeof value === "boolean" ? Number(value) : value}`,
  );
  const source = new URL(`embed.html?${query.join("&")}${new URL(link).hash}`, link).href;
  const quoted = title.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<iframe src="${source}" title="${quoted} on Gridyard" width="640" height="420" loading="lazy" style="max-width:100%;border:0"></iframe>`;
}
