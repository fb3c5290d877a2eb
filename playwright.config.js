import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findBrowser, HEADLESS_SHELL } from "./scripts/browsers.js";

// The server is in tests/browser/fixtures.js. Tests tagged @touch run on the phone alone, and those
// tagged @phone at both sizes: that is for what depends on the pointer or the layout.
export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // As many as CI has cores.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: {
      executablePath: findBrowser("chromium", HEADLESS_SHELL),
      // The page listens for gamepads, which Chromium would look for 250 times a second.
      args: [...CHROMIUM_FLAGS, "--gamepad-polling-interval=16"],
    },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
  projects: [
    { name: "desktop", grepInvert: /@touch/, use: { viewport: { width: 1280, height: 720 } } },
    {
      name: "phone",
      grep: /@phone|@touch/,
      use: {
        viewport: { width: 375, height: 667 },
        deviceScaleFactor: 2,
        isMobile: true,
        hasTouch: true,
      },
    },
  ],
});
