import { expect, test } from "vitest";
import { Camera } from "../../www/player/camera.ts";

function holding(cells: { x: number; y: number }[]) {
  const camera = new Camera();
  camera.size = { width: 400, height: 200, density: 2 };
  camera.area = { x: 0, y: 0, width: 150, height: 200 };
  camera.hold(cells, 28);
  return camera;
}

test("one marked cell is shown close, in the middle", () => {
  const camera = holding([{ x: 99, y: 105 }]);
  expect([camera.scale, camera.cellAt({ x: 200, y: 100 })]).toEqual([28, { x: 99, y: 105 }]);
});

test.each([
  { x: 99, y: 144 },
  { x: 0, y: 105 },
  { x: 149, y: 0 },
])("a marked cell at $x,$y is in view with one that is far from it", (other) => {
  const cells = [{ x: 99, y: 105 }, other];
  const camera = holding(cells);
  const [first, last] = [camera.cellAt({ x: 0, y: 0 }), camera.cellAt({ x: 400, y: 200 })];
  for (const { x, y } of cells)
    expect([x > first.x, x < last.x, y > first.y, y < last.y]).not.toContain(false);
});
