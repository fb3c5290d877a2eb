import init, {
  __levelHeader,
  __puzzles,
  __readPack,
  __wbg_reset_state,
  Simulation,
} from "../../pkg/levels.js";
import { compile, loadedOnce } from "./fetching.ts";
import { addEngine } from "./instance.ts";

export const loadLevelsEngine = loadedOnce(async () => {
  await init({ module_or_path: compile(new URL("../../pkg/levels_bg.wasm", import.meta.url)) });
  const levels = { __levelHeader, __puzzles, __readPack, Simulation };
  addEngine({ levels }, __wbg_reset_state);
});
