// Starts Pyodide from bytes that the page has sent, since nothing can be fetched from in here.

import type { loadPyodide, PyodideAPI } from "pyodide";

/** Bytes. Past this, Python raises `MemoryError`. */
const MOST_MEMORY = 1 << 30;
const PAGE_BYTES = 1 << 16;
/** It is never contacted. */
const FOLDER = "https://pyodide.invalid/";
/** With a fixed seed, a set of strings has the same order in every tab. */
export const ENVIRONMENT = { HOME: "/home", PYTHONHASHSEED: "0" };

export async function bootPyodide(files: Record<string, ArrayBuffer>): Promise<PyodideAPI> {
  const text = (name: string) => new TextDecoder().decode(files[name]);
  const load = (name: string) =>
    import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text(name))}`);
  globalThis.fetch = async (address) => {
    const name = String(address).slice(FOLDER.length);
    if (!files[name]) throw new TypeError("there is no network here");
    return new Response(files[name], { headers: { "content-type": "application/wasm" } });
  };
  limitMemory();
  const loader: { loadPyodide: typeof loadPyodide } = await load("pyodide.mjs");
  return loader.loadPyodide({
    indexURL: FOLDER,
    lockFileContents: text("pyodide-lock.json"),
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    env: ENVIRONMENT,
  });
}

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY)
      throw new RangeError("no memory");
    return grow.call(this, pages);
  };
}
