// Makes an input of the official size about ten times as large.

/** @param {string} text */
const rowsOf = (text) => text.replace(/\n$/, "").split("\n");

/** @param {string[]} rows @param {number} across @param {number} down */
const tiled = (rows, across, down) =>
  `${rows
    .map((row) => `${row.repeat(across)}\n`)
    .join("")
    .repeat(down)}`;

/**
 * Nine cells for each, with every line still joined.
 * @param {string} text @param {string} blank
 * @param {(rows: string[], x: number, y: number) => boolean} goesRight
 * @param {(rows: string[], x: number, y: number) => boolean} goesDown
 */
function stretched(text, blank, goesRight, goesDown) {
  const rows = rowsOf(text);
  const lines = rows.flatMap((row, y) => {
    const own = [...row].map((sign, x) => sign + (goesRight(rows, x, y) ? "-" : blank).repeat(2));
    const below = [...row].map((_, x) => (goesDown(rows, x, y) ? "|" : blank) + blank.repeat(2));
    return [own, below, below].map((cells) => `${cells.join("")}\n`);
  });
  return lines.join("");
}

/**
 * Whether a cell has one of `own` or its neighbour one of `next`, or with `needsBoth`, both.
 * @param {number} dx @param {string} own @param {string} next
 * @returns {(rows: string[], x: number, y: number) => boolean}
 */
const joins =
  (dx, own, next, needsBoth = false) =>
  (rows, x, y) => {
    const both = [
      own.includes(rows[y]?.[x] ?? "?"),
      next.includes(rows[y + 1 - dx]?.[x + dx] ?? "?"),
    ];
    return needsBoth ? both.every(Boolean) : both.some(Boolean);
  };

/** @param {string} text */
const tenTiles = (text) => tiled(rowsOf(text), 2, 5);

/** @type {Partial<Record<string, (text: string) => string>>} */
export const LARGER = {
  garden: tenTiles,
  gears: tenTiles,
  crucible: tenTiles,
  rope: (text) => text.repeat(10),
  rocks: (text) => `${text.trim().repeat(10)}<>>\n`,
  pipes: (text) =>
    stretched(text, ".", joins(1, "S-LF", "S-J7", true), joins(0, "S|7F", "S|LJ", true)),
  carts: (text) => stretched(text, " ", joins(1, "-+<>", "-+<>"), joins(0, "|+^v", "|+^v")),
  maze(text) {
    // Nine mazes share their outer walls, which have a door in every twenty tiles.
    const rows = rowsOf(text.replace(/[SE]/g, "."));
    const [side, last] = [rows.length - 1, 3 * (rows.length - 1)];
    const isDoor = (/** @type {number} */ wall, /** @type {number} */ along) =>
      wall % side === 0 && wall % last > 0 && along % 20 === 1;
    const places = Array.from({ length: last + 1 }, (_, place) => place);
    const row = (/** @type {number} */ y) =>
      places.map((x) => {
        if (x + y === last && (x === 1 || y === 1)) return x === 1 ? "S" : "E";
        return isDoor(x, y) || isDoor(y, x) ? "." : rows[y % side]?.[x % side];
      });
    return places.map((y) => `${row(y).join("")}\n`).join("");
  },
  combat: (text) =>
    tiled(
      [
        ...rowsOf(text)
          .map((row) => `${row.slice(1, -1)}.`)
          .slice(1, -1),
        ".".repeat(31),
      ],
      3,
      3,
    ),
  water(text) {
    const deeper = (/** @type {number} */ copy) =>
      text.replace(/(?<=y=[\d.]*)(?<!\d)\d+/g, (y) => String(Number(y) + 1_810 * copy));
    return Array.from({ length: 10 }, (_, copy) => deeper(copy)).join("");
  },
  cube(text) {
    const [map = "", path = ""] = text.split("\n\n");
    const rows = rowsOf(map).map((row) =>
      `${row.replace(/./g, (sign) => sign.repeat(3))}\n`.repeat(3),
    );
    return `${rows.join("")}\n${Array(10).fill(path.trim()).join("L")}\n`;
  },
};
