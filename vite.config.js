import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { componentPlugin } from "./scripts/component-plugin.js";
import { collectNotices, licensesPlugin } from "./scripts/licenses-plugin.js";
import { RUNNER_FOLDER, runnerPlugin } from "./scripts/runner-plugins.js";

const SERVICE_WORKER = "service-worker";
const WORKER = "www/model/jobs/worker.ts";

/** What only a test of a program needs. */
const FOR_TESTS =
  /www.(runner|model.testing|app.program-test)|node_modules.(@codemirror|fflate|sucrase)/;

/** What only the making of a clip needs. */
const FOR_CLIPS = /www.(app.)?clips|node_modules.(gifenc|mediabunny)/;
const CLIPS_FOLDER = "clips";

/** @param {string[]} moduleIds */
function folderOf(moduleIds) {
  if (moduleIds.some((id) => FOR_TESTS.test(id))) return RUNNER_FOLDER;
  return moduleIds.some((id) => FOR_CLIPS.test(id)) ? CLIPS_FOLDER : "assets";
}

/** @param {string} name */
const isOnUse = (name) => [RUNNER_FOLDER, CLIPS_FOLDER].includes(name.split("/")[0] ?? "");

/** @returns {import("vite").Plugin} */
function finishSite() {
  return {
    name: "finish-site",
    enforce: "post",
    // Link previews need an absolute address, which only the deploy knows.
    transformIndexHtml: {
      order: "pre",
      handler: (html) =>
        html.replace("%SITE_URL%", process.env.SITE_URL?.replace(/\/?$/, "/") ?? ""),
    },
    // Drops the page's indentation, and tells the service worker which files make up this deploy.
    generateBundle(_, bundle) {
      const worker = bundle[`${SERVICE_WORKER}.js`];
      if (worker?.type !== "chunk") throw new Error("the service worker was not built");
      const page = bundle["index.html"];
      if (page?.type === "asset")
        page.source = String(page.source).replace(/<!--.*?-->|(?<=\n)\s+/g, "");
      const hash = createHash("sha256").update(readFileSync("www/public/icon.svg"));
      const built = Object.values(bundle).filter((file) => file !== worker);
      for (const file of built) hash.update(file.type === "chunk" ? file.code : file.source);
      const names = built.map(({ fileName }) => fileName.replace("index.html", "./"));
      const deploy = {
        version: hash.digest("hex").slice(0, 16),
        files: ["icon.svg", ...names.filter((name) => !isOnUse(name))],
        onUse: names.filter(isOnUse),
      };
      worker.code = `const DEPLOY=${JSON.stringify(deploy)};\n${worker.code}`;
    },
  };
}

/**
 * Has each page fetch its first wasm module beside its script, and not after it.
 * @returns {import("vite").Plugin}
 */
function preloadModule() {
  return {
    name: "preload-module",
    apply: "build",
    transformIndexHtml(_, { path, bundle = {} }) {
      const module = path.endsWith("embed.html") ? "gridyard_bg" : "starter_bg";
      const file = Object.keys(bundle).find((name) => name.includes(module));
      if (!file) throw new Error(`${module}.wasm was not built`);
      const attrs = { rel: "preload", as: "fetch", href: `./${file}` };
      return [{ tag: "link", attrs, injectTo: "head" }];
    },
  };
}

/**
 * Gives `virtual:worker` the worker's address. Vite's own way bundles a worker apart, which
 * would ship the wasm bindings twice.
 * @returns {import("vite").Plugin}
 */
function sharedWorker() {
  const id = "virtual:worker";
  return {
    name: "shared-worker",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(source) {
      if (source !== `\0${id}`) return null;
      if (this.environment.mode === "dev") return `export default "/${WORKER}";`;
      const chunk = this.emitFile({ type: "chunk", id: WORKER });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
  };
}

/**
 * Puts a page's inline script on one line, and names its hash in the page's CSP.
 * @returns {import("vite").Plugin}
 */
function allowInlineScript() {
  return {
    name: "allow-inline-script",
    transformIndexHtml(html) {
      const [written] = /(?<=<script>).*?(?=<\/script>)/s.exec(html) ?? [];
      if (!written) return html;
      const script = written.replace(/\n\s*/g, "");
      const hash = createHash("sha256").update(script).digest("base64");
      return html
        .replace(written, () => script)
        .replace("script-src 'self'", `$& 'sha256-${hash}'`);
    },
  };
}

/**
 * Hot reload puts styles inline, which the page's CSP forbids.
 * @returns {import("vite").Plugin}
 */
function allowHotReload() {
  return {
    name: "allow-hot-reload",
    apply: "serve",
    transformIndexHtml: (html) => html.replace("style-src 'self'", "$& 'unsafe-inline'"),
  };
}

export default defineConfig({
  base: "./",
  publicDir: "www/public",
  plugins: [
    sharedWorker(),
    runnerPlugin(),
    preloadModule(),
    allowInlineScript(),
    finishSite(),
    componentPlugin(),
    collectNotices(),
    licensesPlugin(),
    allowHotReload(),
  ],
  server: { watch: { ignored: ["**/target/**", "**/test-results/**"] } },
  // The GIF encoder's is the only worker that is bundled apart.
  worker: {
    plugins: () => [collectNotices()],
    rolldownOptions: { output: { entryFileNames: `${CLIPS_FOLDER}/[name]-[hash].js` } },
  },
  build: {
    // The CSP allows no `data:` URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The script runner, which is loaded on first use.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      input: {
        index: "index.html",
        embed: "embed.html",
        [SERVICE_WORKER]: `www/${SERVICE_WORKER}.ts`,
      },
      output: {
        entryFileNames: ({ name }) =>
          name === SERVICE_WORKER ? "[name].js" : "assets/[name]-[hash].js",
        assetFileNames: ({ originalFileNames: names }) =>
          `${folderOf(names)}/[name]-[hash][extname]`,
        chunkFileNames: ({ moduleIds }) => `${folderOf(moduleIds)}/[name]-[hash].js`,
      },
    },
  },
});
