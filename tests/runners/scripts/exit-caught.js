process.on("exit", (status) => console.log("status", status));
try { process.exit(); } catch { console.log("caught"); } finally { console.log("finally"); }
