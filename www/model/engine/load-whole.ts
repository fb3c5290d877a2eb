import * as whole from "../../pkg/gridyard.js";
import { compileWhole, loadedOnce } from "./fetching.ts";
import { engines } from "./instance.ts";

export const loadWholeEngine = loadedOnce(async () => {
  const module = await compileWhole();
  await whole.default({ module_or_path: module });
  engines.whole = { engine: whole, compileFor: async () => ({ name: "gridyard", module }) };
});
