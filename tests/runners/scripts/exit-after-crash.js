process.on("exit", (status) => console.log("status", status));
setTimeout(() => console.log("never"), 10);
queueMicrotask(() => null.x);
