// Builds `<gridyard-player>` into the site's `player` folder, from where the package exports it.

import { copyFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { collectNotices } from "./licenses-plugin.js";
import { root } from "./tools.js";

const NAME = "gridyard-player";
const assetFileNames = "[name][extname]";
const SOURCE = join(root, "www/embed");

/** @returns {import("vite").Plugin} */
export function componentPlugin() {
  return {
    name: "component",
    apply: "build",
    async writeBundle({ dir = "dist" }) {
      const outDir = resolve(dir, "player");
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        base: "./",
        plugins: [collectNotices()],
        resolve: { alias: { "./start-worker.ts": join(SOURCE, "start-worker.ts") } },
        // The worker names the wasm module too, and must not bring a second copy.
        worker: {
          plugins: () => [collectNotices()],
          rolldownOptions: { output: { assetFileNames } },
        },
        // Vite's library mode would put the wasm module into the script, as base64.
        build: {
          outDir,
          modulePreload: false,
          rolldownOptions: {
            input: join(SOURCE, "element.tsx"),
            preserveEntrySignatures: "strict",
            output: {
              entryFileNames: `${NAME}.js`,
              assetFileNames,
              codeSplitting: false,
            },
          },
        },
      });
      copyFileSync(join(SOURCE, `${NAME}.d.ts`), join(outDir, `${NAME}.d.ts`));
    },
  };
}
