// Starts the page: a text box at once, and the rest when the engine and the documents are there.

import "./ui/theme.css";
import "./ui/widgets.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { Loading } from "./app/loading.tsx";
import { openStorage } from "./app/shell/browser-storage.ts";
import { listenToPage } from "./app/shell/listeners.ts";
import { workOffline } from "./app/shell/offline.ts";
import { Shell } from "./app/shell/shell.ts";
import { compileWhole, LoadFailure } from "./model/engine/fetching.ts";
import { loadStarter } from "./model/engine/load-starter.ts";
import { browserPlatform } from "./player/platform.ts";
import { guardDoubleTaps } from "./ui/double-tap.ts";

const root = document.getElementById("app") ?? document.body;
const storage = openStorage();

/** A reload has an entry in the history already. */
const isFollowingLink = location.hash !== "" && history.state === null;
let started: Shell | undefined;

async function createTools(shell: Shell) {
  // The module is fetched beside the script that uses it, and not after.
  const [script] = await Promise.all([import("./app/tools.ts"), compileWhole()]);
  return script.createTools(shell);
}

/** Gives nothing if something could not be loaded. */
async function loadShell(): Promise<Shell | undefined> {
  try {
    await loadStarter().finally(() => storage.ready);
    started ??= new Shell(storage, browserPlatform, createTools);
    await started.start();
    return started;
  } catch (thrown) {
    if (thrown instanceof LoadFailure) return undefined;
    throw thrown;
  }
}

async function start(): Promise<void> {
  render(<Loading storage={storage} />, root);
  const shell = await loadShell();
  if (!shell) return render(<Loading storage={storage} onRetry={start} />, root);

  const hadFocus = document.activeElement instanceof HTMLTextAreaElement;
  render(<App shell={shell} />, root);
  listenToPage(shell);
  if (hadFocus) shell.textBox.focusAll();
  shell.takeEarlyTexts(isFollowingLink);
  if (import.meta.env.PROD) workOffline();

  // The state is in the model, so changed components can simply be drawn again.
  import.meta.hot?.accept("./app/app.tsx", (changed) => {
    const Changed: typeof App = changed?.App ?? App;
    render(<Changed shell={shell} />, root);
  });
}

addEventListener("beforeunload", (event) => storage.earlyTexts.isAtRisk && event.preventDefault());
guardDoubleTaps();
// The first screen takes over from the script in index.html.
document.onpaste = null;
root.replaceChildren();
start();
