/** Milliseconds, for a browser that cannot say when it is idle. */
const SETTLING_TIME = 500;

/**
 * The service worker fetches the rest of the site, so it waits until the page is idle. Without
 * one, as in a private window, the page simply needs the network.
 */
export function workOffline(): void {
  if ("requestIdleCallback" in globalThis) requestIdleCallback(register, { timeout: 2000 });
  else setTimeout(register, SETTLING_TIME);
}

function register(): void {
  try {
    const registered = navigator.serviceWorker.register("service-worker.js");
    registered.then((registration) => registration.update()).catch(() => {});
  } catch {}
}
