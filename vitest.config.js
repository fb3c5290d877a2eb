import { defineConfig } from "vitest/config";

// The model's tests run in Node, on the module that the last build left in www/pkg.
export default defineConfig({
  test: {
    include: ["tests/{model,runners}/*.test.ts"],
    setupFiles: ["tests/model/support/engine.ts"],
    // Files share a process, so that the engine and Python are compiled, and optimised, only once.
    isolate: false,
    restoreMocks: true,
    // Node's V8 aborts when it deoptimises a hot function that has a call to wasm inlined.
    execArgv: ["--no-turbo-inline-js-wasm-calls"],
    testTimeout: 120_000,
  },
});
