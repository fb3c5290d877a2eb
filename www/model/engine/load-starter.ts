import * as starter from "../../pkg/starter.js";
import { compile, loadedOnce } from "./fetching.ts";
import { type Engine, engines } from "./instance.ts";

const compileSearch = loadedOnce(() =>
  compile(new URL("../../pkg/search_bg.wasm", import.meta.url)),
);

export const loadStarter = loadedOnce(async () => {
  const module = await compile(new URL("../../pkg/starter_bg.wasm", import.meta.url));
  await starter.default({ module_or_path: module });
  engines.starter = {
    // Its types know one puzzle, and it refuses the name of any other.
    engine: starter as Engine,
    compileFor: async (isSearch) =>
      isSearch ? { name: "search", module: await compileSearch() } : { name: "starter", module },
  };
});
