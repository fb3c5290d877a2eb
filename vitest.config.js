import { defineConfig } from "vitest/config";

// The model's tests run in Node, on the module that the last build left in www/pkg.
export default defineConfig({
  test: {
    include: ["tests/{model,runners}/*.test.ts"],
    setupFiles: ["tests/model/support/engine.ts"],
    testTimeout: 120_000,
  },
});
