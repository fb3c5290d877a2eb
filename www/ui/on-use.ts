// Some folders of the site are left out of its first load. Their files are kept from their first
// use on, in a cache that the service worker also serves from.

/** There are no caches in some private windows, nor on a plain http address. */
export async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`gridyard-on-use ${new URL(".", location.href).href}`);
  } catch {
    return undefined;
  }
}

/** Keeps the scripts and styles of `folder` that the browser has loaded by itself, and `others`. */
export async function keepLoaded(folder: "runner" | "clips", others: string[] = []): Promise<void> {
  const cache = await openCache();
  const prefix = new URL(`${folder}/`, location.href).href;
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const urls = [...loaded, ...others];
  for (const url of urls.filter((it) => it.startsWith(prefix) && /\.(js|css|html)$/.test(it))) {
    if (!(await cache?.match(url))) await cache?.add(url).catch(() => {});
  }
}
