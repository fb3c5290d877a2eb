// Uses `<gridyard-player>` from an installed package: by a script tag, and through a bundler.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../bin/serve.js";
import { CHROMIUM_FLAGS, findBrowser } from "./browsers.js";
import { root, run } from "./tools.js";

/** Its steps come from a search, so playing it needs the worker as well as the engine. */
const BUILDING = readFileSync(
  join(root, "crate/puzzles/elevator/examples/three-pairs.txt"),
  "utf8",
);

/** Valid both as JavaScript and as strict TypeScript. */
const USE = `
  const player = document.createElement("gridyard-player");
  player.text = ${JSON.stringify(BUILDING)};
  player.setAttribute("speed", "100");
  player.addEventListener("error", ({ message }) => { document.title = message; });
  player.addEventListener("step", ({ detail: { step, length, won } }) => {
    if (won) document.title = step === length && step === player.step ? "won" : "miscounted";
  });
  document.body.append(player);
  player.seek(2);
  player.play();`;

/** @param {string} project A folder where the package is installed. */
export async function tryComponent(project) {
  const files = {
    "tag.html": `<!doctype html><body>
      <script type="module" src="node_modules/gridyard/dist/player/gridyard-player.js"></script>
      <script type="module">${USE}</script>`,
    "index.html": '<!doctype html><body><script type="module" src="./main.ts"></script>',
    "main.ts": `import "gridyard/player";${USE}
      // @ts-expect-error: a step is a number
      export const misuse = () => player.seek("2");`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
  run(
    ["tsc", "--noEmit", "--strict", "--module", "preserve", "--lib", "es2023,dom", "main.ts"],
    project,
  );
  run(["vite", "build", "--base=./", "--logLevel=warn"], project);

  const site = await serve({ folder: project });
  const browser = await chromium.launch({
    executablePath: findBrowser("chromium"),
    args: CHROMIUM_FLAGS,
  });
  try {
    for (const path of ["tag.html", "dist/index.html"]) {
      const page = await browser.newPage();
      await page.goto(site.url + path);
      await page.waitForFunction(() => document.title !== "");
      assert.equal(await page.title(), "won", path);
    }
  } finally {
    await browser.close();
    site.close();
  }
}
