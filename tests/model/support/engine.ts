import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { loadChecker } from "../../../www/model/engine/load-checker.ts";
import { loadInputsEngine } from "../../../www/model/engine/load-inputs.ts";

vi.stubGlobal("location", { origin: "" });
vi.stubGlobal("fetch", async (url: URL) => new Response(readFileSync(url)));
await Promise.all([loadInputsEngine(), loadChecker()]);
vi.unstubAllGlobals();
