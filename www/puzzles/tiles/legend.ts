// How each sign of a puzzle looks, in one theme.

import type { Hue, Look, Tile } from "../../pkg/gridyard.js";
import { offscreen } from "../drawing.ts";

const LIGHT = {
  floor: "#e4e0d5",
  grid: "#d5d0c2",
  guide: "#aaa391",
  fence: "#3a332a",
  rope: "#7a5226",
  ink: "#1b1f26",
  alert: "#d43d2a",
  alertFloor: "#f3c9b8",
};

const DARK: typeof LIGHT = {
  floor: "#232832",
  grid: "#2e3440",
  guide: "#566072",
  fence: "#0b0d11",
  rope: "#d9b382",
  ink: "#14171c",
  alert: "#ff7a66",
  alertFloor: "#5a302e",
};

/** Degrees round the colour wheel, and the percentage of saturation. */
const HUES: Record<Exclude<Hue, "assorted">, [number, number]> = {
  grey: [217, 13],
  red: [6, 74],
  orange: [32, 88],
  yellow: [46, 88],
  green: [135, 46],
  blue: [214, 62],
  purple: [275, 55],
};
/** Any run of signs is spread evenly round the wheel by this step. */
const GOLDEN_ANGLE = 137.508;

/** All are `#rrggbb`. */
export interface Style {
  shape: Look["shape"];
  /** What the marks on a cell's sides stand for. */
  sides: "guide" | "fence" | "trail";
  isMark: boolean;
  showsSign: boolean;
  /** A patch of scenery, until the run reaches it; its sign; and the patch in the step that does. */
  pale: string;
  onPale: string;
  lit: string;
  soft: string;
  bright: string;
  strong: string;
  deep: string;
}

function sidesOf({ shape }: Look, role: Tile["role"]): Style["sides"] {
  if (shape === "patch") return role === "mark" ? "guide" : "fence";
  return shape === "bare" ? "guide" : "trail";
}

export class Legend {
  readonly colours: typeof LIGHT;
  /** That of the puzzle's trail, if it has one. */
  readonly trail: Style | undefined;
  private styles = new Map<number, Style>();

  constructor(tiles: Tile[], isDark: boolean) {
    this.colours = isDark ? DARK : LIGHT;
    const context = offscreen(1, 1);
    const hex = (hue: number, saturation: number, light: number, dark: number) => {
      context.fillStyle = `hsl(${hue} ${saturation}% ${isDark ? dark : light}%)`;
      return String(context.fillStyle);
    };
    for (const { signs, look, role } of tiles) {
      const name = "hue" in look ? look.hue : "grey";
      for (const [place, sign] of [...signs].entries()) {
        const [hue, saturation] =
          name === "assorted" ? [(place * GOLDEN_ANGLE + 95) % 360, 52] : HUES[name];
        this.styles.set(sign.charCodeAt(0), {
          shape: look.shape,
          sides: sidesOf(look, role),
          isMark: role === "mark",
          showsSign: name === "assorted",
          pale: hex(hue, saturation * 0.55, 86, 21),
          onPale: hex(hue, saturation, 32, 70),
          lit: hex(hue, 100, 76, 82),
          soft: hex(hue, saturation * 0.9, 83, 27),
          bright: hex(hue, saturation, name === "grey" ? 54 : 66, name === "grey" ? 63 : 54),
          strong: hex(hue, saturation, 52, 66),
          deep: hex(hue, saturation, 39, 46),
        });
      }
    }
    this.trail = [...this.styles.values()].find(({ shape }) => shape === "trail");
  }

  /** The style of a cell's sign. One that the puzzle lacks has none. */
  of(cell: number): Style | undefined {
    return this.styles.get(cell & 0xff);
  }
}
