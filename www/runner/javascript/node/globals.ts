// Takes the browser's globals away. A script may use `location` or `name` as a variable, and
// reading one that it never set must fail as it does in Node.

import type { EventLoop } from "./event-loop.ts";

const LANGUAGE = `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt escape
  unescape decodeURI decodeURIComponent encodeURI encodeURIComponent Object Function Boolean Symbol
  Number BigInt Math Date Temporal String RegExp Map Set WeakMap WeakSet WeakRef FinalizationRegistry
  ArrayBuffer SharedArrayBuffer DataView Atomics JSON Promise Proxy Reflect Intl Iterator WebAssembly
  DisposableStack AsyncDisposableStack Error AggregateError EvalError RangeError ReferenceError
  SuppressedError SyntaxError TypeError URIError`;
const ALSO_IN_NODE = `AbortController AbortSignal atob btoa Blob File crypto Crypto CryptoKey
  SubtleCrypto DOMException Event CustomEvent EventTarget FormData Headers Request Response navigator
  performance Performance PerformanceEntry PerformanceMark PerformanceMeasure queueMicrotask
  structuredClone URL URLSearchParams ByteLengthQueuingStrategy CountQueuingStrategy`;
const KEPT = new Set(`${LANGUAGE} ${ALSO_IN_NODE}`.split(/\s+/));
const KEPT_FAMILIES = /Array$|^Text..coder|^(Readable|Writable|Transform)\w*Stream/;

let loop: EventLoop;

/** Has a run wait for the promises that the browser settles in its own time. */
export function holdBrowserJobsOn(current: EventLoop): void {
  loop = current;
}

/** Once for a worker. */
export function removeBrowserGlobals(): void {
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    // Programs make event targets of their own, so that prototype stays whole.
    if (Object.is(owner, EventTarget.prototype)) continue;
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!KEPT.has(name) && !KEPT_FAMILIES.test(name)) Reflect.deleteProperty(owner, name);
      else if (owner !== globalThis) setGlobal(name, Reflect.get(globalThis, name));
    }
  }
  // A page that is not isolated is denied the name, but not the thing.
  const shared = () => new WebAssembly.Memory({ initial: 0, maximum: 0, shared: true }).buffer;
  Object.defineProperty(globalThis, "SharedArrayBuffer", {
    get: () => shared().constructor,
    set: (value) => setGlobal("SharedArrayBuffer", value),
    configurable: true,
  });
  holdPromisesOf(WebAssembly, ["compile", "instantiate"]);
  holdPromisesOf(Blob.prototype, ["arrayBuffer", "bytes", "text"]);
  holdPromisesOf(Response.prototype, ["arrayBuffer", "blob", "bytes", "json", "text"]);
}

export function setGlobal(name: string, value: unknown): void {
  Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}

function holdPromisesOf(owner: object, methods: string[]): void {
  const apply = (method: () => Promise<unknown>, self: unknown, args: []) =>
    loop.hold(method.apply(self, args));
  for (const name of methods.filter((it) => it in owner))
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
}
