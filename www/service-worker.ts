// Serves the site from a cache, so that it works offline and all its files are of one deploy.
// The browser looks for a new version of this file on each visit; the next visit then gets it.

declare const self: ServiceWorkerGlobalScope;
/** The build puts this in front of the file. */
declare const DEPLOY: { version: string; files: string[]; onUse: string[] };

// All of an owner's Pages sites share one origin, and so one set of caches.
const prefix = `gridyard ${self.registration.scope} `;
const current = prefix + DEPLOY.version;

self.addEventListener("install", (event) => {
  event.waitUntil(fillCache().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(
    dropOldDeploys()
      .then(dropOldOnUse)
      .then(() => self.clients.claim()),
  );
});

self.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
  // Another of the owner's sites may have emptied the cache. Offline, that has to wait.
  if (event.request.mode === "navigate") event.waitUntil(fillCache().catch(() => {}));
});

/** Fetches all of the deploy if any of it is missing, and stores all or none. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(current);
  if ((await cache.keys()).length >= DEPLOY.files.length) return;
  await cache.addAll(DEPLOY.files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** The deploy before this one stays, since an open tab may yet ask for its worker. */
async function dropOldDeploys(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== current,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** The page itself fills this cache, in www/ui/on-use.ts, when a file is first used. */
async function dropOldOnUse(): Promise<void> {
  const name = `gridyard-on-use ${self.registration.scope}`;
  if (!(await caches.has(name))) return;
  const cache = await caches.open(name);
  const old = (await cache.keys()).filter(
    ({ url }) => !DEPLOY.onUse.some((it) => url.endsWith(it)),
  );
  await Promise.all(old.map((request) => cache.delete(request)));
}

/** Some hosts redirect `x.html` to `x`, so a page may be asked for by either name. */
async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index(\.html)?$/, "/");
  const kept = (await find(url)) ?? (await find(`${url}.html`));
  if (!kept) return fetch(request);
  // A browser refuses a response that came through a redirect as the answer to a navigation.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

async function find(url: string): Promise<Response | undefined> {
  const own = await caches.match(url, { ignoreVary: true, cacheName: current });
  return own ?? caches.match(url, { ignoreVary: true });
}

export type {};
