// The GIF worker's entry point. It answers every message: the last with the file, others with null.

import { GifWriter } from "./gif-writer.ts";

export type GifRequest =
  | { kind: "start"; width: number; height: number; samples: Uint8Array }
  | { kind: "frame"; rgba: ArrayBuffer; delay: number }
  | { kind: "finish" };

let writer: GifWriter | undefined;

addEventListener("message", ({ data }: MessageEvent<GifRequest>) => {
  if (data.kind === "start") writer = new GifWriter(data.width, data.height, data.samples);
  if (data.kind === "frame") writer?.add(data.rgba, data.delay);
  postMessage(data.kind === "finish" ? writer?.finish() : null);
});
