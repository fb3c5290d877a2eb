import workerUrl from "virtual:worker";

export const startWorker = (): Worker => new Worker(workerUrl, { type: "module" });
