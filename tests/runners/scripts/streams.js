const { createReadStream } = require("fs");
const { once } = require("events");
const readline = require("readline");
const { Readable, Transform } = require("stream");
const { pipeline } = require("stream/promises");
(async () => {
  const lines = readline.createInterface({ input: createReadStream("input.txt"), crlfDelay: Infinity });
  lines.on("line", (line) => console.log([line]));
  await once(lines, "close");
  for await (const line of readline.createInterface({ input: Readable.from(["a\r", "\nb", "c\n\nd"]) })) console.log([line]);
  for await (const piece of createReadStream("input.txt", { encoding: "utf8", highWaterMark: 5 })) console.log([piece]);
  const upper = new Transform({ transform: (piece, _, done) => done(null, `${piece}`.toUpperCase()) });
  await pipeline(process.stdin, upper, async (pieces) => { for await (const it of pieces) console.log(`${it}`); });
  createReadStream("input.txt").pipe(process.stdout);
})();
