const names = ["location", "name", "self", "origin", "close", "caches", "fonts", "onmessage", "postMessage", "scheduler", "indexedDB", "isSecureContext", "Path2D", "Cache", "Lock", "window"];
console.log(names.filter((it) => it in globalThis));
location = [1, 2]; name = 5; self = 6; origin = { x: 500 }; performance = 7; close = 8;
console.log(location, name + 1, self, origin, performance, close);
try { console.log(scheduler); } catch (error) { console.log(error.message); }
console.log(process.browser, process.send, process.stdout.isTTY, process.stdin.isTTY, require.main === module);
const shared = new SharedArrayBuffer(8);
console.log(shared instanceof ArrayBuffer, Atomics.add(new Int32Array(shared), 0, 1), structuredClone(new Set([[1]])));
console.log(Atomics.wait(new Int32Array(shared), 0, 1, 5), new Date() instanceof Date, typeof Date());
