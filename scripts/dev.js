// Serves the page with hot reload, and builds the wasm module again whenever a crate changes.

import { spawn } from "node:child_process";
import { join } from "node:path";
import { root, run } from "./tools.js";

const BUILD = ["scripts/build.js", "--quick"];

// The build installs the packages, so Vite can be imported only after it.
run(["node", ...BUILD]);
const { createServer } = await import("vite");
const server = await (await createServer({ root })).listen();
server.printUrls();

let isBuilding = false;
let isStale = false;

/** Vite reloads the page once the new module is written. */
function rebuild() {
  isStale = isBuilding;
  if (isBuilding) return;
  isBuilding = true;
  spawn(process.execPath, BUILD, { cwd: root, stdio: "inherit" }).on("exit", () => {
    isBuilding = false;
    if (isStale) rebuild();
  });
}

server.watcher.on("all", (_, file) => file.startsWith(join(root, "crate")) && rebuild());
