// The script of two frames, one within the other.
//
// The outer is a page of the site, so that it loads offline and can have its own Content Security
// Policy, which allows no request. The inner inherits that policy and is sandboxed: it has an
// opaque origin and, where the browser does so, a process of its own, which is all that a
// program can crash. It starts the workers.

export type FrameCommand = { spawn: number; code: string } | { stop: number } | { ping: true };

/** Runs its first message. With all of its code in its address, a worker takes twice as long to start. */
const LOADER = `data:text/javascript,addEventListener("message", (it) => (0, eval)(it.data), { once: true })`;

function obey(port: MessagePort): void {
  const workers = new Map<number, Worker>();
  port.onmessage = ({ data, ports }: MessageEvent<FrameCommand>) => {
    if ("spawn" in data) {
      const worker = new Worker(LOADER, { type: "module" });
      worker.postMessage(data.code);
      worker.postMessage(null, [...ports]);
      workers.set(data.spawn, worker);
    } else if ("stop" in data) {
      workers.get(data.stop)?.terminate();
      workers.delete(data.stop);
    } else port.postMessage("pong");
  };
}

function passInwards(port: MessagePort): void {
  const inner = document.createElement("iframe");
  inner.sandbox.add("allow-scripts");
  inner.srcdoc = document.scripts[0]?.outerHTML ?? "";
  inner.onload = () => inner.contentWindow?.postMessage(null, "*", [port]);
  document.documentElement.append(inner);
}

addEventListener("message", ({ source, origin: sender, ports: [port] }) => {
  if (source !== parent || !port) return;
  if (origin === "null") obey(port);
  else if (sender === origin) passInwards(port);
});
