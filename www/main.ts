import { start } from "./shell/app.ts";
import { byId } from "./shell/dom.ts";
import { loadEngine } from "./shell/engine.ts";
import { workOffline } from "./shell/offline.ts";
import { explainFailedLoad } from "./shell/recovery.ts";

function boot(): void {
  loadEngine().then(
    (module) => {
      start(module);
      workOffline();
    },
    () => explainFailedLoad(boot),
  );
}

byId("unloaded").remove();
boot();
