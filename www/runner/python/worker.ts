// The entry point of the sandboxed worker that holds Python.

import { serve } from "../worker/port.ts";
import { bootPyodide } from "./boot.ts";
import { Interpreter } from "./interpreter.ts";
import type { PythonMessage } from "./messages.ts";

let python: Interpreter | undefined;

serve<PythonMessage>(async (message, reply) => {
  if ("start" in message)
    python = new Interpreter(await bootPyodide(message.start.pyodide), message.start.harness);
  else if (!python) throw new Error("Python has not started");
  else if ("wheel" in message) python.addNumpy(message.wheel);
  else if ("project" in message) python.load(message.project);
  else return reply({ result: python.run(message.request, reply) });
  reply({ isReady: true });
});
