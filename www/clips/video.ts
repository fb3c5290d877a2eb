// Records a clip as MP4 or WebM, with the browser's own encoder.

import {
  BufferTarget,
  CanvasSource,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";
import { keepLoaded } from "../ui/on-use.ts";
import { type Recording, withClip } from "./clip.ts";
import { yieldToPage } from "./film.ts";
import { FRAMES_PER_SECOND } from "./schedule.ts";

export function recordVideo(recording: Recording, codec: "avc" | "vp9"): Promise<Blob> {
  void keepLoaded("clips");
  return withClip(recording, async (clip) => {
    const format =
      codec === "avc" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
    const output = new Output({ format, target: new BufferTarget() });
    const source = new CanvasSource(clip.context.canvas, {
      codec,
      quality: new Quality("very-high"),
    });
    output.addVideoTrack(source, { frameRate: FRAMES_PER_SECOND });
    try {
      await output.start();
      for (const [frame, shot] of clip.shots.entries()) {
        await yieldToPage();
        recording.signal.throwIfAborted();
        await clip.draw(shot);
        await source.add(frame / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
        recording.report(frame / clip.shots.length);
      }
      await output.finalize();
    } catch (thrown) {
      await output.cancel().catch(() => {});
      throw thrown;
    }
    return new Blob([output.target.buffer ?? ""], { type: format.mimeType });
  });
}
