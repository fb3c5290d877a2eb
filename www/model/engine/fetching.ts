// Fetching the wasm modules.

/** Something that the site needs did not arrive, or this browser cannot run it. */
export class LoadFailure extends Error {}

/** Loads once, and tries again at the next call if that fails. */
export function loadedOnce<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((cause) => {
      loading = undefined;
      throw new LoadFailure("a part of Gridyard could not be loaded", { cause });
    });
    return loading;
  };
}

export async function compile(url: URL): Promise<WebAssembly.Module> {
  // Only a request of this kind is answered by a `preload` link in every browser.
  const isOwn = url.origin === location.origin;
  const response = await fetch(url, isOwn ? { mode: "no-cors", credentials: "include" } : {});
  const canStream = response.headers.get("content-type") === "application/wasm";
  return canStream
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export const compileWhole = loadedOnce(() =>
  compile(new URL("../../pkg/gridyard_bg.wasm", import.meta.url)),
);
