// The names that are easily typed in place of each other, such as `dx` and `dy`.

const GROUPS = `x y, r c, i j, w h, m n, a b, 1 2, n s e w, u d l r, row col column, rows cols columns,
  width height, min max, up down left right, top bottom, north south east west, head tail,
  start end, old new, prev next, first last`;
/** These need not be in the program already. */
const BUILT_IN = "min max, any all, some every, pop shift popleft, push unshift, floor ceil round";
/** In a name up to this long, each letter counts as a word. */
const LONGEST_ABBREVIATION = 3;

const groupsOf = (text: string) => text.split(",").map((it) => it.trim().split(/\s+/));
const [WORDS, FUNCTIONS] = [groupsOf(GROUPS), groupsOf(BUILT_IN)];

const othersBeside = (word: string, groups: string[][]) =>
  groups.flatMap((group) => (group.includes(word) ? group.filter((it) => it !== word) : []));

/** `names` are all those in the program. */
export function twinsOf(name: string, names: ReadonlySet<string>): string[] {
  const words = [...name.matchAll(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)];
  const all = [...name.matchAll(/\w/g)];
  const letters = all.length <= LONGEST_ABBREVIATION ? all : [];
  const twins = [...words, ...letters].flatMap(({ 0: word, index }) =>
    othersBeside(word.toLowerCase(), WORDS)
      .flatMap((it) => [it, it.toUpperCase(), it.replace(/./, (first) => first.toUpperCase())])
      .map((it) => name.slice(0, index) + it + name.slice(index + word.length)),
  );
  return [...new Set([...twins.filter((it) => names.has(it)), ...othersBeside(name, FUNCTIONS)])];
}
