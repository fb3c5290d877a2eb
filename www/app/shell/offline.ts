/** Without a service worker, as in a private window, the page simply needs the network. */
export function workOffline(): void {
  try {
    const registered = navigator.serviceWorker.register("service-worker.js");
    registered.then((registration) => registration.update()).catch(() => {});
  } catch {}
}
