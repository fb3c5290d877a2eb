import type { Rect } from "../../pkg/gridyard.js";

/** A board so tall and narrow that only its width is fitted, since all of it would be a line. */
export const isShaft = ({ width, height }: Rect) => height > Math.max(4 * width, 60);
