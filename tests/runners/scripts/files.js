const fs = require("fs");
const path = require("path");
console.log(fs.readFileSync(path.join(__dirname, "input.txt"), { encoding: "ascii" }), fs.readFileSync("input.txt").indexOf(10));
fs.mkdirSync("out");
console.log(fs.existsSync("out"), fs.readdirSync("out"));
fs.writeFileSync("out/b", "1"); fs.writeFileSync("out/b", "2", { flag: "a" }); fs.appendFileSync("out/b", Uint8Array.of(255));
fs.copyFileSync("out/b", "out/a");
console.log(fs.readFileSync("out/a", "hex"), fs.statSync("out/a").size, fs.readdirSync("out", { withFileTypes: true }).map((it) => [it.name, it.isFile()]));
fs.rmSync("out", { recursive: true });
console.log(fs.existsSync("out"));
const [descriptor, bytes] = [fs.openSync("input.txt"), Buffer.alloc(4)];
console.log(fs.readSync(descriptor, bytes), fs.readSync(descriptor, bytes, 1, 2, null), `${bytes}`);
console.log(fs.readFileSync("/dev/stdin", "utf8").length, fs.readFileSync(0).length);
console.log(path.parse("/a/b.txt"), path.relative("/a/b", "/a/c"), path.join("a\\b", "../c"), path.basename("a/15.js", ".js"), path.sep);
try { fs.readFileSync("settings.json"); } catch (error) { console.log(error.code); }
fs.readFile("input.txt", "utf8", async (error, text) => {
  console.log(error, text.length);
  for await (const line of (await fs.promises.open("input.txt")).readLines()) console.log([line]);
});
