import init from "../../pkg/gridyard.js";
import { compile, loadedOnce } from "./fetching.ts";

export const loadDebugEngine = loadedOnce(async () => {
  await init({ module_or_path: compile(new URL("../../pkg/gridyard_bg.wasm", import.meta.url)) });
});
