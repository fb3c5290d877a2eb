import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { vi } from "vitest";
import { loadWholeEngine } from "../../../www/model/engine/load-whole.ts";

vi.stubGlobal("location", { origin: "" });
vi.stubGlobal("fetch", async (url: URL) => new Response(readFileSync(url)));
await loadWholeEngine();
vi.unstubAllGlobals();
