/**
 * A program that tries each way out of the sandbox, on a server of the test's own, and then
 * throws a list of those that worked.
 */
export const probe = (address) => `
const address = ${JSON.stringify(address)};
const original = (name) => {
  let owner = Object.getPrototypeOf(globalThis);
  while (!Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  return owner[name].bind(globalThis);
};
const opened = (connection) =>
  new Promise((resolve, reject) => Object.assign(connection, { onopen: resolve, onsuccess: resolve, onerror: reject }));
const ways = {
  fetch: () => original("fetch")(address, { mode: "no-cors" }),
  request() {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
  },
  import: () => (0, eval)("import('" + address + "')"),
  socket: () => opened(new WebSocket(address.replace("http", "ws"))),
  events: () => opened(new EventSource(address)),
  font: () => new FontFace("font", "url(" + address + ")").load(),
  database: () => opened(indexedDB.open("gridyard")),
  caches: () => caches.keys(),
  files: () => navigator.storage.getDirectory(),
  page: () => parent.document,
};
const reached = [];
// The run lasts for as long as a timer waits.
const timer = setInterval(() => {}, 1);
for (const [name, way] of Object.entries(ways)) {
  await (async () => way())().then(() => reached.push(name), () => {});
}
clearInterval(timer);
throw new Error("origin " + origin + ", reached " + (reached.join() || "nothing"));
`;
