import * as inputs from "../../pkg/inputs.js";
import { compileInputs, loadedOnce } from "./fetching.ts";
import { addEngine } from "./instance.ts";

export const loadInputsEngine = loadedOnce(async () => {
  await inputs.default({ module_or_path: compileInputs() });
  addEngine({ inputs }, inputs.__wbg_reset_state);
});
