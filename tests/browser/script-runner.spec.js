// A script behaves in the sandbox as it does in Node, or the run names what the sandbox lacks.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { build } from "vite";
import { serve } from "../../bin/serve.js";
import { runnerPlugin } from "../../scripts/runner-plugins.js";
import { hoardWatch } from "../../www/runner/javascript/hoard.ts";
import { pathOf } from "./fixtures.js";

const SCRIPTS = pathOf("runners/scripts");
const INPUT = "ab#\r\n.^.\n\nlast\n";
const WAY = { args: [], replacesExamples: false, skipsAssertions: false };

const test = base.extend({
  /** Runs `files`, of which the first is the main one, once for each of `changes` to the request. */
  runEach: [
    async ({ browser }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "gridyard-runner-"));
      const lib = { entry: pathOf("runners/script-page.js"), formats: ["es"], fileName: "page" };
      await build({
        ...{ configFile: false, publicDir: false, logLevel: "warn", plugins: [runnerPlugin()] },
        build: { lib, outDir: folder, emptyOutDir: false, minify: false },
      });
      writeFileSync(join(folder, "index.html"), `<script type="module" src="page.js"></script>`);
      const [site, page] = [await serve({ folder }), await browser.newPage()];
      await page.goto(site.url);
      await use((texts, changes) => {
        const files = Object.entries(texts).map(([path, text]) => ({ path, text }));
        const requests = changes.map((it) => ({
          input: INPUT,
          way: WAY,
          timeLimit: 60_000,
          ...it,
        }));
        const project = { files, main: files[0].path };
        return page.evaluate((args) => globalThis.runScript(...args), [project, requests]);
      });
      await page.close();
      site.close();
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  run: ({ runEach }, use) =>
    use(async (text, change = {}) => (await runEach({ "main.js": text }, [change]))[0]),
});
// One worker, so that the runner is built once.
test.describe.configure({ mode: "default" });

/** A program is a file, or a folder with a main file. */
function filesOf(name) {
  const isMain = (file) => Number(file.startsWith("main."));
  const isFolder = !name.includes(".");
  const files = isFolder ? readdirSync(join(SCRIPTS, name)) : [name];
  const text = (file) => readFileSync(join(SCRIPTS, isFolder ? name : "", file), "utf8");
  return Object.fromEntries(
    files.sort((a, b) => isMain(b) - isMain(a)).map((it) => [it, text(it)]),
  );
}

function runInNode(files) {
  const cwd = mkdtempSync(join(tmpdir(), "gridyard-script-"));
  try {
    for (const [name, text] of Object.entries({ ...files, "input.txt": INPUT }))
      writeFileSync(join(cwd, name), text);
    const [main] = Object.keys(files);
    if (main.endsWith(".ts")) {
      const options = "--noCheck --module commonjs --target es2021".split(" ");
      execFileSync(
        process.execPath,
        [pathOf("../node_modules/typescript/bin/tsc"), ...options, main],
        { cwd },
      );
    }
    // Through `cat`, since `/dev/stdin` cannot open the socket that `spawn` would give it.
    const command = [
      "-c",
      `cat input.txt | "$0" "$1"`,
      process.execPath,
      main.replace(/\.ts$/, ".js"),
    ];
    return spawnSync("sh", command, { cwd, env: { PATH: process.env.PATH }, encoding: "utf8" });
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

for (const name of readdirSync(SCRIPTS)) {
  test(`${name} prints what it prints in Node, when it is recorded too`, async ({ runEach }) => {
    const files = filesOf(name);
    const real = runInNode(files);
    expect(real.stdout, real.stderr).not.toBe("");
    for (const result of await runEach(files, [{}, { observe: { kind: "lines" } }])) {
      expect(result.output, result.crash?.message).toBe(real.stdout);
      if (real.status === 0)
        expect(result).toMatchObject({ ending: "finished", errors: real.stderr });
      else expect(result.crash.cause).toBe("error");
    }
  });
}

test("a gap is named with its line, even if the program catches it", async ({ run }) => {
  const gaps = {
    "child_process.execSync": `require("child_process").execSync("ls")`,
    "worker_threads.Worker": `new (require("node:worker_threads").Worker)(__filename)`,
    "os.constants": `require("os").constants.signals`,
    "fs.Stats.mtimeMs": `require("fs").statSync("input.txt").mtimeMs > 0`,
    "fs.promises.watch": `(await import("fs/promises")).watch(".")`,
    "util.parseArgs": `require("util").parseArgs({})`,
    "process.kill": `process.kill(1)`,
    "Deno.Command": `new Deno.Command("ls")`,
    "the fs option start": `require("fs").createReadStream("input.txt", { start: 2 })`,
    "node:sqlite": `require("node:sqlite")`,
    MessageChannel: `new MessageChannel()`,
  };
  for (const [name, use] of Object.entries(gaps)) {
    const { crash, output } = await run(`\ntry { ${use} } catch {}\nconsole.log(0);`);
    expect(crash, name).toMatchObject({ cause: "feature", name, stack: [{ line: 2 }] });
    expect(output).toBe("");
  }
  const others = {
    "a web page's document": `\nconsole.log(document.body.innerText);`,
    decorators: `class Day {\n@memoize solve(text: string) {} }`,
    "a namespace that uses size from another of its blocks": `namespace A { export const size = 1; }\nnamespace A { console.log(size); }`,
  };
  for (const [name, text] of Object.entries(others))
    expect((await run(text)).crash).toMatchObject({ cause: "feature", name, stack: [{ line: 2 }] });
});

test("Deno's and Bun's ways of reading standard input give the input", async ({ run }) => {
  const lines = INPUT.replaceAll("\r", "");
  const ways = [
    [`text = await new Response(Deno.stdin.readable).text();`],
    [
      `for await (const it of Deno.stdin.readable.pipeThrough(new TextDecoderStream())) text += it;`,
    ],
    [
      `const bytes = new Uint8Array(4);
      for (let n; (n = await Deno.stdin.read(bytes)) !== null; ) text += Buffer.from(bytes.slice(0, n));`,
    ],
    [`text = await Deno.readTextFile("/dev/stdin");`],
    [`for (let line; (line = prompt()) !== null; ) text += line + "\\n";`, lines],
    [`text = await Bun.stdin.text();`],
    [`for await (const it of Bun.stdin.stream()) text += Buffer.from(it);`],
    [`for await (const line of console) text += line + "\\n";`, `${lines}\n`],
  ];
  for (const [way, output = INPUT] of ways) {
    const result = await run(`let text = "";\n${way}\nawait Bun.write(Bun.stdout, text);`);
    expect(result, way).toMatchObject({ output, ending: "finished" });
  }
});

test("each run starts clean, and draws the same random numbers", async ({ runEach }) => {
  const draw = `const drawn = Array.from({ length: 1000 }, Math.random);
    console.log(new Set(drawn).size, drawn.reduce((a, b) => a + b) / 1000, crypto.randomUUID());`;
  const [first, second] = await runEach({ "main.js": draw }, [{}, {}]);
  expect(first.output).toBe(second.output);
  expect(first.output).toMatch(/^1000 0\.(4[7-9]|5[0-2])/);

  for (const owner of [
    "globalThis",
    "Math",
    "require('stream').Readable.prototype",
    "require('util')",
  ]) {
    const text = `console.log("seen" in ${owner}); ${owner}.seen = true;`;
    const results = await runEach({ "main.js": text }, [{}, {}]);
    expect(
      results.map((it) => it.output),
      owner,
    ).toEqual(["false\n", "false\n"]);
  }
});

test("a worker serves again, however its run ended", async ({ runEach }) => {
  const requests = Array(6).fill({});
  for (const end of ["Math.random()", "Array.prototype.sum = 0", "null.x", "process.exit(0)"]) {
    const results = await runEach({ "main.js": `console.log([].sum); ${end};` }, requests);
    expect(results.map((it) => it.output)).toEqual(requests.map(() => "undefined\n"));
    expect(results.at(-1).workers, end).toBeLessThan(requests.length);
  }
});

test("nothing that a crashed run leaves behind reaches the next", async ({ runEach }) => {
  const leftovers = [
    `setTimeout(() => console.log("late"), 1)`,
    `Promise.reject(1); Promise.resolve().then(() => Promise.reject(2))`,
    `new Blob(["x".repeat(1e7)]).text().then(() => console.log(missing))`,
    `Promise.resolve().then(() => { Math.max = () => 0; globalThis.late = 1; })`,
    `(async () => { for (;;) await 0; })()`,
  ];
  for (const leftover of leftovers) {
    const text = `if (require("fs").readFileSync(0, "utf8") === "bad") { ${leftover}; null.x; }
      setTimeout(() => console.log(Math.max(1, 2), typeof late), 9);`;
    const [crashed, next] = await runEach({ "main.js": text }, [{ input: "bad" }, {}]);
    expect(crashed.crash.message, leftover).toContain("null");
    expect(next, leftover).toMatchObject({ ending: "finished", output: "2 undefined\n" });
  }
});

test("arrays that are made and dropped do not count as memory", async ({ run }) => {
  const tries = `for (let n = 0; n < 17_000; n++) new Array(130 * 130); console.log(1);`;
  expect((await run(tries)).output).toBe("1\n");
  const huge = { byteLength: 2 ** 31 };
  expect(() => hoardWatch(10_000)(huge)).toThrow("out of memory");
  expect(hoardWatch(Infinity)(huge)).toBe(huge);
});

test("assertions can be turned off", async ({ run }) => {
  const text = `import assert, { strict, deepEqual } from "node:assert";
    assert(false); assert.equal(1, 2); strict.equal(1, 2); deepEqual([], [1]); console.log(1);`;
  const result = await run(text, { way: { ...WAY, skipsAssertions: true } });
  expect(result).toMatchObject({ output: "1\n", ending: "finished" });
});

test("a script's functions are listed, and can be called", async ({ run }) => {
  // Exported names are starred. The first is called.
  const scripts = {
    "*day helper": `export async function day(rows: string[]) { return helper(rows); }
      const helper = (rows) => rows.length; export class Guard {} // function inComment() {}`,
    "*default": `export default (rows) => rows.length;`,
    "*solve": `export default function solve(rows) { function inner() {} return rows.length; }`,
    "*part1 *size": `export default { part1(rows) { return this.size(rows); }, size: (it) => it.length, day: 6 };`,
    "*first": `class Day { first(rows) { return rows.length; } } export default new Day();`,
    "*count": `const assert = require("assert"); const count = (rows) => rows.length; module.exports = count;`,
    "*default other": `module.exports = function (rows) { return rows.length; }; function other() {}`,
    "*both": `export const both = ([top, ...rest]: string[], part: 1 | 2 = 1) => rest.length + part - 1;`,
    "*led": `export function led(isPart2, rows, extra = 0) { return isPart2 && rows.length + extra; }`,
    "*one": `function partOne(rows) { return BigInt(rows.length); } module.exports = { one: partOne };`,
  };
  for (const [names, text] of Object.entries(scripts)) {
    const calls = { name: /\w+/.exec(names)[0], with: "lines", given: { part: 2, ispart2: true } };
    const { functions, output } = await run(text, { way: { ...WAY, calls } });
    expect(functions.map((it) => (it.isExported ? "*" : "") + it.name).join(" ")).toBe(names);
    expect(output, text).toBe("Answer: 4\n");
  }
});
