// The parts of the build that the sandbox needs: its frame, its workers as texts, and Python.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "vite";
import { collectNotices } from "./licenses-plugin.js";
import { NUMPY_WHEEL } from "./numpy.js";
import { root } from "./tools.js";

/** What is in this folder of the site is loaded only when a program is tested. */
export const RUNNER_FOLDER = "runner";
const PYODIDE_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** @param {string | Buffer} content */
const digest = (content) => createHash("sha256").update(content).digest();

/**
 * A script with all that it imports.
 * @param {string} entry
 */
async function bundle(entry) {
  const result = await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    plugins: [collectNotices()],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: entry,
        output: { format: "iife", strict: true },
        // Vite's helper for `import()` names it, though only for preloading.
        transform: { define: { "import.meta": "{}" } },
      },
    },
  });
  if (!("output" in result)) throw new Error(`${entry} was not built`);
  return result.output[0];
}

/** With `'self'` in place of the hash, a program's `import()` could reach the site. */
async function framePage() {
  const script = (await bundle(join(root, "www/runner/frame.ts"))).code.trim();
  const scripts = `'sha256-${digest(script).toString("base64")}' 'unsafe-eval' data:`;
  const policy = `default-src 'none'; script-src ${scripts}; worker-src data:`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}"><title>Sandbox</title><script>${script}</script></html>`;
}

/** @returns {import("vite").Plugin} */
export function runnerPlugin() {
  /** @type {Map<string, string | Buffer>} */
  const served = new Map();
  return {
    name: "runner",
    enforce: "pre",
    resolveId: (id) => (/^virtual:(runner-frame|python-files)$/.test(id) ? `\0${id}` : null),

    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const source = served.get(request.url?.slice(1) ?? "");
        if (source === undefined) return next();
        if (request.url?.endsWith(".html")) response.setHeader("content-type", "text/html");
        response.end(source);
      });
    },

    async load(id) {
      /**
       * Adds a file to the site, and gives the code for its address.
       * @param {string} name @param {string | Buffer} source
       */
      const publish = (name, source) => {
        const fileName = `${RUNNER_FOLDER}/${digest(source).toString("hex").slice(0, 8)}-${name}`;
        if (this.environment.mode === "dev") served.set(fileName, source);
        else this.emitFile({ type: "asset", fileName, source });
        return `new URL(${JSON.stringify(fileName)}, location.href).href`;
      };
      /** @param {string} path */
      const download = (path) => {
        const bytes = readFileSync(path);
        return `{ url: ${publish(basename(path), bytes)}, bytes: ${bytes.length} }`;
      };
      if (id.endsWith("?bundled")) {
        const { code, moduleIds } = await bundle(id.replace("?bundled", ""));
        for (const file of moduleIds.filter(existsSync)) this.addWatchFile(file);
        return `export default ${JSON.stringify(code)};`;
      }
      if (id === "\0virtual:runner-frame")
        return `export default ${publish("sandbox.html", await framePage())};`;
      if (id !== "\0virtual:python-files") return null;
      const files = PYODIDE_FILES.map(
        (name) => `"${name}": ${download(join(root, "node_modules/pyodide", name))}`,
      );
      const numpy = existsSync(NUMPY_WHEEL) ? download(NUMPY_WHEEL) : "undefined";
      return `export const pyodide = { ${files} }; export const numpy = ${numpy};`;
    },
  };
}
