const { promisify } = require("util");
const start = Date.now();
setTimeout(() => console.log("later"), 40);
clearTimeout(setTimeout(() => console.log("cancelled")));
setTimeout(() => console.log("unreferenced"), 60_000).unref();
Promise.resolve().then(() => console.log("promise"));
process.nextTick((it) => console.log(it), "tick");
let turns = 0;
const interval = setInterval(() => ++turns === 3 && clearInterval(interval), 2);
(async () => {
  await promisify(setTimeout)(80);
  console.log(turns, Date.now() - start >= 75, new Date() - start >= 75);
  await require("fs/promises").readFile("input.txt");
  setTimeout(() => console.log("timeout"));
  setImmediate(() => console.log("immediate"));
  await require("timers/promises").setTimeout(20);
  const until = Date.now() + 30;
  while (Date.now() < until);
  // Reading the clock takes no time of its own.
  let reads = 0;
  for (const end = Date.now() + 50_000; reads < 100_000 && Date.now() < end; ) reads++;
  console.log(reads, await new Blob(["blob"]).text());
})();
