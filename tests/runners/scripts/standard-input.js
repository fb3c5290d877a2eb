const lines = require("readline").createInterface(process.stdin, process.stdout);
lines.question("First? ", (line) => console.log([line]));
lines.on("line", (line) => console.log(line.length)).on("close", () => console.log("closed"));
