// The component's stand-in for `player/start-worker.ts`. A page may start no worker from another origin,
// such as a CDN, and bundlers differ on finding one, so this worker travels inside the script.

import InlineWorker from "./worker.ts?worker&inline";

export const startWorker = (): Worker => new InlineWorker();
