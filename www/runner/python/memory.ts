// All of Python's state is in its wasm memory, so a copy of that is a whole interpreter. Going back
// to a copy gives a clean start, and taking turns between copies gives processes.

import type { PyodideAPI } from "pyodide";

interface Emscripten {
  HEAPU8: Uint8Array;
  FS: { streams: (object | null)[]; close(stream: object): void };
  LDSO: { loadedLibsByName: object };
  stackSave(): number;
  stackRestore(pointer: number): void;
  _sbrk(increase: number): number;
  _emscripten_stack_get_end(): number;
  _PyObject_CallNoArgs(callable: number): number;
}

/** The memory in use: all but the free part of the stack, and what lies beyond the heap. */
export interface Image {
  bytes: Uint8Array<ArrayBuffer>;
  stackPointer: number;
}

/** Bytes. A little room lets an image be used again after the heap has grown. */
const SLACK = 1 << 20;
const STANDARD_STREAMS = 3;

export class Memory {
  private module: Emscripten;
  private stackEnd: number;

  constructor(pyodide: PyodideAPI) {
    this.module = Reflect.get(pyodide, "_module");
    this.stackEnd = this.module._emscripten_stack_get_end();
  }

  get size(): number {
    return this.module.HEAPU8.length;
  }

  /** Compiled modules are linked outside the memory, so no image can undo loading one. */
  get linkedModules(): number {
    return Object.keys(this.module.LDSO.loadedLibsByName).length;
  }

  /** Writes over `unwanted` if it fits, which is several times quicker than fresh memory. */
  save(unwanted?: Image): Image {
    const { module, stackEnd } = this;
    const stackPointer = module.stackSave();
    const upper = module.HEAPU8.subarray(stackPointer, module._sbrk(0));
    const length = stackEnd + upper.length;
    const old = unwanted?.bytes.buffer;
    const buffer = old && old.byteLength >= length ? old : new ArrayBuffer(length + SLACK);
    const bytes = new Uint8Array(buffer, 0, length);
    bytes.set(module.HEAPU8.subarray(0, stackEnd));
    bytes.set(upper, stackEnd);
    return { bytes, stackPointer };
  }

  restore({ bytes, stackPointer }: Image): void {
    const { module, stackEnd } = this;
    module.HEAPU8.set(bytes.subarray(0, stackEnd));
    module.HEAPU8.set(bytes.subarray(stackEnd), stackPointer);
    module.stackRestore(stackPointer);
  }

  /** Open files are kept outside the memory too. */
  closeFiles(): void {
    const { FS } = this.module;
    for (const stream of FS.streams.slice(STANDARD_STREAMS)) if (stream) FS.close(stream);
  }

  /**
   * Calls the Python function at this address. Pyodide's own way would take an exit for a fatal
   * error, and would leave proxies that point into a memory which has since been replaced.
   */
  call(address: number): void {
    if (!this.module._PyObject_CallNoArgs(address)) throw new Error("the harness failed");
  }
}
