// Records a clip as a GIF. The page draws one frame while a worker packs the one before.

import { keepLoaded } from "../ui/on-use.ts";
import { type Clip, type Recording, withClip } from "./clip.ts";
import { yieldToPage } from "./film.ts";
import type { GifRequest } from "./gif-worker.ts";
import workerUrl from "./gif-worker.ts?worker&url";
import { FRAME_TIME } from "./schedule.ts";

/** The palette is chosen from this many frames, and one in so many of their pixels. */
const SAMPLED_FRAMES = 16;
const SAMPLE_STRIDE = 7;

const pixelsOf = ({ context }: Clip) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height).data.buffer;

export async function recordGif(recording: Recording): Promise<Blob> {
  const { signal, report } = recording;
  const worker = new Worker(workerUrl, { type: "module" });
  const stopped = new Promise<never>((_, reject) => {
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message || "the encoder could not be loaded"));
    };
    signal.addEventListener("abort", () => reject(signal.reason));
  });
  stopped.catch(() => {});
  let reply: Promise<Uint8Array<ArrayBuffer>> | undefined;
  /** Waits for the worker to finish its last request, but not this one. */
  const send = async (request: GifRequest, transfer: Transferable[] = []) => {
    await Promise.race([stopped, reply]);
    reply = new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
    });
    worker.postMessage(request, transfer);
  };
  try {
    await send(await withClip(recording, (clip) => sample(clip, signal)));
    await withClip(recording, async (clip) => {
      for (const [frame, shot] of clip.shots.entries()) {
        await clip.draw(shot);
        const rgba = pixelsOf(clip);
        await send({ kind: "frame", rgba, delay: FRAME_TIME }, [rgba]);
        report(frame / clip.shots.length);
      }
    });
    await send({ kind: "finish" });
    return new Blob([(await Promise.race([stopped, reply])) ?? ""], { type: "image/gif" });
  } finally {
    void keepLoaded("clips", [workerUrl]);
    worker.terminate();
  }
}

async function sample(clip: Clip, signal: AbortSignal): Promise<GifRequest> {
  const { width, height } = clip.context.canvas;
  const gap = Math.ceil(clip.shots.length / SAMPLED_FRAMES);
  const shots = clip.shots.filter(({ held }, frame) => frame % gap === 0 || held === 1);
  const samples = new Uint32Array(shots.length * Math.ceil((width * height) / SAMPLE_STRIDE));
  let count = 0;
  for (const shot of shots) {
    await yieldToPage();
    signal.throwIfAborted();
    await clip.draw(shot);
    const pixels = new Uint32Array(pixelsOf(clip));
    for (let at = 0; at < pixels.length; at += SAMPLE_STRIDE) samples[count++] = pixels[at] ?? 0;
  }
  return { kind: "start", width, height, samples: new Uint8Array(samples.buffer) };
}
