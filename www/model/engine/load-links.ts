import { compile, loadedOnce } from "./fetching.ts";
import { addEngine } from "./instance.ts";

export const loadLinksEngine = loadedOnce(async () => {
  const [links, module] = await Promise.all([
    import("../../pkg/links.js"),
    compile(new URL("../../pkg/links_bg.wasm", import.meta.url)),
  ]);
  await links.default({ module_or_path: module });
  addEngine({ links }, links.__wbg_reset_state);
});
