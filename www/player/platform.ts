// The browser, as the model sees it.

import type { Reply } from "../model/jobs/tasks.ts";
import type { Platform } from "../model/play/player-model.ts";
import { VIEWS } from "../puzzles/index.ts";
import { startWorker } from "./start-worker.ts";

export function browserPlatform(module: WebAssembly.Module): Platform {
  return {
    spawnWorker(onReply, onError) {
      const worker = startWorker();
      worker.onerror = (event) => {
        event.preventDefault();
        onError();
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
      worker.postMessage({ module });
      return {
        post: (request) => worker.postMessage(request),
        terminate: () => worker.terminate(),
      };
    },
    requestFrame(callback) {
      const frame = requestAnimationFrame(callback);
      return () => cancelAnimationFrame(frame);
    },
    calmSpeedOf: (puzzle) => new VIEWS[puzzle]().calmSpeed,
  };
}
