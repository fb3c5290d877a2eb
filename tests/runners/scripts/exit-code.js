process.on("exit", (status) => console.log("status", status));
process.exitCode = 3;
console.log("goes on");
