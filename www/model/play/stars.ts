// What a win is worth.

export const MOST_STARS = 3;

/** The most moves that earn two stars: a quarter over par, and room for one small detour. */
const twoStarLimit = (par: number) => Math.ceil(par * 1.25) + 2;

/** With no par to measure it by, a win earns one. */
export function starsFor(moves: number | undefined, par: number | undefined): number {
  if (moves === undefined) return 0;
  if (par === undefined) return 1;
  return moves <= par ? MOST_STARS : moves <= twoStarLimit(par) ? 2 : 1;
}
