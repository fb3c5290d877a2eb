// How each sign of a puzzle looks, in one theme.

import type { Hue, Look, Tile } from "../../pkg/gridyard.js";
import { offscreen } from "../drawing.ts";

const LIGHT = {
  floor: "#e4e0d5",
  grid: "#d5d0c2",
  guide: "#aaa391",
  fence: "#3a332a",
  rope: "#7a5226",
  route: "#2a56c6",
  band: "#a9d3ff",
  ink: "#1b1f26",
  text: "#1b1f26",
  alert: "#d43d2a",
  alertFloor: "#f3c9b8",
};

const DARK: typeof LIGHT = {
  floor: "#232832",
  grid: "#2e3440",
  guide: "#6c778c",
  fence: "#0b0d11",
  rope: "#d9b382",
  route: "#8fd0ff",
  band: "#1f5fb0",
  ink: "#14171c",
  text: "#eef1f6",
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
  teal: [184, 62],
  blue: [214, 62],
  purple: [275, 55],
};
/** Any run of signs is spread evenly round the wheel by this step. */
const GOLDEN_ANGLE = 137.508;

/** All are `#rrggbb`. */
export interface Style {
  shape: Look["shape"];
  /** What the marks on a cell's sides stand for. */
  sides: "guide" | "fence" | "trail" | "none";
  isMark: boolean;
  showsSign: boolean;
  /** A patch of scenery, until the run reaches it; its sign; and the patch in the step that does. */
  pale: string;
  onPale: string;
  lit: string;
  /** In place of `pale`, where no sign sets the patch off from the floor. */
  faint: string;
  soft: string;
  bright: string;
  strong: string;
  deep: string;
  /** Terrain before a search reaches it, and after. */
  cold: string;
  warm: string;
}

const BRICK_HUES = ["grey", "teal", "red", "orange", "blue", "yellow"] as const;

function sidesOf({ shape }: Look, role: Tile["role"]): Style["sides"] {
  if (shape === "patch") return role === "mark" ? "guide" : "fence";
  if (shape === "brick" || shape === "unit") return "none";
  return shape === "bare" ? "guide" : "trail";
}

export class Legend {
  readonly colours: typeof LIGHT;
  /** Those of the puzzle's trail and its track, if it has them. */
  readonly trail: Style | undefined;
  readonly track: Style | undefined;
  /** Whether its terrain has a sign in each cell. */
  readonly hasNumbers: boolean;
  private styles = new Map<number, Style>();
  private bricks: Style[];

  constructor(tiles: Tile[], isDark: boolean) {
    this.colours = isDark ? DARK : LIGHT;
    const context = offscreen(1, 1);
    const styleOf = ({ signs, look, role }: Tile, sign: string, name: Hue): Style => {
      const [hue, saturation] =
        name === "assorted" ? [(signs.indexOf(sign) * GOLDEN_ANGLE + 95) % 360, 52] : HUES[name];
      const hex = (share: number, light: number, dark: number) => {
        context.fillStyle = `hsl(${hue} ${Math.min(share * saturation, 100)}% ${isDark ? dark : light}%)`;
        return String(context.fillStyle);
      };
      const hasKinds = signs.length > 1;
      const height = [...signs].sort().indexOf(sign) / signs.length;
      return {
        shape: look.shape,
        sides: sidesOf(look, role),
        isMark: role === "mark",
        showsSign: hasKinds && (look.shape === "patch" || look.shape === "terrain"),
        pale: hex(0.55, 86, 21),
        onPale: hex(1, 32, 70),
        lit: hex(9, 76, 82),
        faint: hex(0.45, 74, 29),
        soft: hex(0.9, 83, 27),
        bright: hex(1, name === "grey" ? 54 : 66, name === "grey" ? 63 : 54),
        strong: hex(1, 52, 66),
        deep: hex(1, 39, 46),
        cold: hasKinds ? hex(0.15, 93 - 30 * height, 13 + 24 * height) : this.colours.floor,
        warm: hasKinds ? hex(1, 92 - 38 * height, 14 + 28 * height) : hex(0.9, 83, 27),
      };
    };
    for (const tile of tiles)
      for (const sign of tile.signs)
        this.styles.set(
          sign.charCodeAt(0),
          styleOf(tile, sign, "hue" in tile.look ? tile.look.hue : "grey"),
        );
    const brick = tiles.find(({ look }) => look.shape === "brick");
    this.bricks = brick ? BRICK_HUES.map((name) => styleOf(brick, brick.signs, name)) : [];
    this.hasNumbers = [...this.styles.values()].some(
      (it) => it.shape === "terrain" && it.showsSign,
    );
    this.trail = [...this.styles.values()].find(({ shape }) => shape === "trail");
    this.track = [...this.styles.values()].find(({ shape }) => shape === "track");
  }

  /** The style of a cell's sign. One that the puzzle lacks has none. */
  of(cell: number): Style | undefined {
    const style = this.styles.get(cell & 0xff);
    return style?.shape === "brick" ? this.bricks[(cell >> 8) % this.bricks.length] : style;
  }
}
