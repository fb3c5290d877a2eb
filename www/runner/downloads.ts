// The runners' files are left out of the site's first load. They are kept from their first use on,
// in a cache that the service worker also serves from.

import frameUrl from "virtual:runner-frame";

const cacheName = () => `gridyard-on-use ${new URL(".", location.href).href}`;

/** There are no caches in some private windows, nor on a plain http address. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(cacheName());
  } catch {
    return undefined;
  }
}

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
export async function keepLoadedFiles(): Promise<void> {
  const cache = await openCache();
  const folder = new URL("runner/", location.href).href;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const urls = [...loaded, frameUrl];
  for (const url of urls.filter((it) => it.startsWith(folder) && /\.(js|css|html)$/.test(it))) {
    if (!(await cache?.match(url))) await cache?.add(url).catch(() => {});
  }
}
