// Part 1, with the board as rows of characters. It reads standard input a line at a time.
const readline = require("node:readline");

const STEPS = { "<": [0, -1], ">": [0, 1], "^": [-1, 0], v: [1, 0] };
const grid = [];
let moves = "";

function shove(row, column, [down, across]) {
  const [nextRow, nextColumn] = [row + down, column + across];
  if (grid[nextRow][nextColumn] === "O") shove(nextRow, nextColumn, [down, across]);
  if (grid[nextRow][nextColumn] !== ".") return;
  grid[nextRow][nextColumn] = grid[row][column];
  grid[row][column] = ".";
}

const lines = readline.createInterface({ input: process.stdin });
lines.on("line", (line) => {
  if (line.startsWith("#")) grid.push([...line]);
  else moves += line;
});
lines.on("close", () => {
  [...moves].forEach((move) => {
    const row = grid.findIndex((it) => it.includes("@"));
    shove(row, grid[row].indexOf("@"), STEPS[move]);
  });
  const worths = grid.flatMap((row, y) => row.map((tile, x) => (tile === "O" ? 100 * y + x : 0)));
  console.log({ part1: worths.reduce((sum, it) => sum + it) });
});
