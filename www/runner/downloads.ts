// Fetches the runners' files, and keeps them from their first use on.

import frameUrl from "virtual:runner-frame";
import { keepLoaded, openCache } from "../ui/on-use.ts";

export interface Download {
  url: string;
  bytes: number;
}

/** Reports the share of all the bytes that has come. */
export async function downloadAll(
  downloads: Download[],
  signal: AbortSignal,
  report: (share: number) => void,
): Promise<ArrayBuffer[]> {
  const cache = await openCache();
  const total = downloads.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const download = async ({ url }: Download) => {
    const kept = await cache?.match(url).catch(() => undefined);
    const response = kept ?? (await fetch(url, { signal }));
    if (!response.ok || !response.body) throw new Error(`the site answered ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, controller) {
        done += piece.length;
        report(Math.min(done / total, 1));
        controller.enqueue(piece);
      },
    });
    const bytes = await new Response(response.body.pipeThrough(counter)).arrayBuffer();
    if (!kept) await cache?.put(url, new Response(bytes)).catch(() => {});
    return bytes;
  };
  return Promise.all(downloads.map(download));
}

/** Keeps the scripts, styles and frame that the browser has loaded by itself for a test. */
export const keepLoadedFiles = () => keepLoaded("runner", [frameUrl]);
