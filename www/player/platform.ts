// The browser, as the model sees it.

import { compileForWorker } from "../model/engine/instance.ts";
import type { Reply } from "../model/jobs/tasks.ts";
import type { Platform } from "../model/play/player-model.ts";
import { newView } from "../puzzles/index.ts";
import { startWorker } from "./start-worker.ts";

export const browserPlatform: Platform = {
  spawnWorker(onReply, onError) {
    const worker = startWorker();
    worker.onerror = (event) => {
      event.preventDefault();
      onError();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => onReply(data);
    return {
      post: (request) =>
        compileForWorker(request.name !== "solve")
          .then((compiled) => worker.postMessage({ request, ...compiled }))
          .catch(onError),
      terminate: () => worker.terminate(),
    };
  },
  requestFrame(callback) {
    const frame = requestAnimationFrame(callback);
    return () => cancelAnimationFrame(frame);
  },
  calmSpeedOf: (puzzle) => newView(puzzle).calmSpeed,
};
