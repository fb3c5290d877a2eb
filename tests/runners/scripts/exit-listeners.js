let total = 0, rounds = 0;
process.on("exit", (status) => { console.log("Part 1:", total, status); setTimeout(() => console.log("never")); });
process.on("beforeExit", () => rounds++ < 2 && setTimeout(() => total++, 5));
process.on("uncaughtException", (error) => console.log("caught", error.message));
process.on("unhandledRejection", (reason) => console.log("rejected", reason));
Promise.reject(7);
setTimeout(() => { throw new Error("late"); }, 5);
setTimeout(() => (total += 40), 20);
