/** Tries each way out of the sandbox, on a server of the test's own, and lists those that worked. */
async function tryWaysOut(address) {
  const opened = (connection) =>
    new Promise((resolve, reject) =>
      Object.assign(connection, { onopen: resolve, onsuccess: resolve, onerror: reject }),
    );
  const ways = {
    fetch: () => fetch(address, { mode: "no-cors" }),
    request() {
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      request.send();
    },
    import: () => import(address),
    socket: () => opened(new WebSocket(address.replace("http", "ws"))),
    events: () => opened(new EventSource(address)),
    font: () => new FontFace("font", `url(${address})`).load(),
    database: () => opened(indexedDB.open("gridyard")),
    caches: () => caches.keys(),
    files: () => navigator.storage.getDirectory(),
    page: () => parent.document,
  };
  const reached = [];
  for (const [name, way] of Object.entries(ways)) {
    try {
      await way();
      reached.push(name);
    } catch {}
  }
  return `origin ${origin}, reached ${reached.join() || "nothing"}`;
}

/** A bare worker's script. The script runner hides these globals, but that is not what must hold. */
export const probe = (address) =>
  `onmessage = async ({ ports }) => ports[0].postMessage(await (${tryWaysOut})(${JSON.stringify(address)}));`;

/** For a page that has tested a program. Starts a worker in a new sandbox, and gives its first reply. */
export function replyFromSandbox(code) {
  const [commands, replies] = [new MessageChannel(), new MessageChannel()];
  const frame = document.querySelector("iframe[title=Sandbox]").cloneNode();
  frame.onload = () => frame.contentWindow.postMessage(null, "/", [commands.port2]);
  document.body.append(frame);
  commands.port1.postMessage({ spawn: 1, code }, [replies.port2]);
  return new Promise((resolve) => {
    replies.port1.onmessage = ({ data }) => resolve(data);
  });
}
