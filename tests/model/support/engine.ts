import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { initSync } from "../../../www/pkg/gridyard.js";

initSync({ module: readFileSync(new URL("../../../www/pkg/gridyard_bg.wasm", import.meta.url)) });
