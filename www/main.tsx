// Starts the page: a text box at once, and the rest when the engine and the documents are there.

import "./ui/theme.css";
import "./ui/widgets.css";
import { render } from "preact";
import { App } from "./app/app.tsx";
import { Loading } from "./app/loading.tsx";
import { openStorage } from "./app/shell/browser-storage.ts";
import { takeEarlyText } from "./app/shell/early-text.ts";
import { listenToPage } from "./app/shell/listeners.ts";
import { workOffline } from "./app/shell/offline.ts";
import { Shell } from "./app/shell/shell.ts";
import { loadEngine } from "./model/engine/instance.ts";
import { browserPlatform } from "./player/platform.ts";

const root = document.getElementById("app") ?? document.body;
const storage = openStorage();

async function start(): Promise<void> {
  render(<Loading storage={storage} />, root);
  const module = await loadEngine().catch(() => undefined);
  await storage.ready;
  if (!module) return render(<Loading storage={storage} onRetry={start} />, root);

  const platform = browserPlatform(module);
  const shell = new Shell(storage, platform);
  await shell.start();
  const hadFocus = document.activeElement instanceof HTMLTextAreaElement;
  render(<App shell={shell} />, root);
  listenToPage(shell);
  takeEarlyText(storage.tab, (text) => shell.intake.pasteWhole(text));
  if (hadFocus) shell.textBox.focusAll();
  if (import.meta.env.PROD) workOffline();

  // The state is in the model, so changed components can simply be drawn again.
  import.meta.hot?.accept("./app/app.tsx", (changed) => {
    const Changed: typeof App = changed?.App ?? App;
    render(<Changed shell={shell} />, root);
  });
}

root.replaceChildren();
start();
