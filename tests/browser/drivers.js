// The browsers that Playwright cannot drive as a system installs them, behind one small interface.
// Each function gives a driver with `visit`, `reload`, `evaluate`, `click`, `press` and `close`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/browsers.js";
import { expect } from "./fixtures.js";

const SIZE = { width: 1280, height: 720 };

export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
    // Processes and a page that it would prepare for tabs that are never opened.
    extraPrefsFirefox: {
      "dom.ipc.processPrelaunch.enabled": false,
      "browser.newtab.preload": false,
    },
  });
  const [page] = await browser.pages();
  await page.setViewport(SIZE);
  return {
    visit: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (selector) => page.click(selector),
    /** Holds the keys down together. */
    async press(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    close: () => browser.close(),
  };
}

/** WebDriver's codes for the keys that are no character. */
const KEY_CODES = { Control: "\ue009", End: "\ue010", ArrowLeft: "\ue012" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it gets a virtual screen. `folder` takes all that it stores. */
export async function launchWebKit(folder) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await Promise.race([once(screen.stdout, "data"), once(screen, "exit")]);
  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: `:${Number(display)}`,
    XDG_DATA_HOME: folder,
    XDG_CACHE_HOME: folder,
  };
  const driver = spawn(findBrowser("webkit"), [`--port=${port}`], { env, stdio: "ignore" });
  const stop = () => [driver, screen].map((child) => child.kill());

  let address = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = "POST") => {
    const response = await fetch(address + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("/status", undefined, "GET")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("/session", { capabilities: {} });
    address += `/session/${sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const stroke = (type) => (key) => ({ type, value: KEY_CODES[key] ?? key });
  return {
    visit: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    evaluate: (script, argument = null) =>
      send("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    async click(selector) {
      const [id] = Object.values(
        await send("/element", { using: "css selector", value: selector }),
      );
      await send(`/element/${id}/click`, {});
    },
    press(...keys) {
      const actions = [...keys.map(stroke("keyDown")), ...keys.toReversed().map(stroke("keyUp"))];
      return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => send("", undefined, "DELETE").finally(stop),
  };
}
