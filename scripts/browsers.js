// Finds the installed browsers that the tests and the benchmark drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Chromium without its toolbar and menus, which cost about a second for each new window. */
export const HEADLESS_SHELL = "chromium-headless-shell";

const BROWSERS = {
  chromium: {
    setting: "CHROMIUM",
    commands: ["chromium", "chromium-browser", "google-chrome", HEADLESS_SHELL],
    places: [
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
    install:
      "`sudo apt-get install chromium` (`chromium-browser` on Ubuntu) or `brew install --cask google-chrome`",
  },
  firefox: {
    setting: "FIREFOX",
    commands: ["firefox-esr", "firefox"],
    places: [
      "/Applications/Firefox.app/Contents/MacOS/firefox",
      "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
    ],
    install:
      "`sudo apt-get install firefox` (`firefox-esr` on Debian) or `brew install --cask firefox`",
  },
  webkit: {
    setting: "WEBKIT_DRIVER",
    commands: ["WebKitWebDriver"],
    places: [],
    install: "`sudo apt-get install webkit2gtk-driver xvfb`",
  },
};

/** Keeps Chromium from calling home, which stalls it where there is no network. */
export const CHROMIUM_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
];

/**
 * Throws, saying how to get the browser, if it is missing.
 * @param {keyof typeof BROWSERS} name
 * @param {string[]} preferred Commands to try before the usual ones.
 */
export function findBrowser(name, ...preferred) {
  const { setting, commands, places, install } = BROWSERS[name];
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = [...preferred, ...commands].flatMap((command) =>
    folders.map((folder) => join(folder, command)),
  );
  const chosen = process.env[setting];
  const found = (chosen ? [chosen] : [...onPath, ...places]).find(existsSync);
  if (found) return found;
  throw new Error(`${name} is missing. Get it with ${install}, or set ${setting} to its path.`);
}
