// The kinds of file that a clip is saved as. Each encoder is loaded when it is first used.

import type { Recording } from "./clip.ts";

export interface Format {
  label: string;
  extension: string;
  record(recording: Recording): Promise<Blob>;
}

export const GIF: Format = {
  label: "GIF",
  extension: "gif",
  record: async (recording) => (await import("./gif.ts")).recordGif(recording),
};

const VIDEOS = [
  { label: "MP4", codec: "avc", probe: "avc1.640028" },
  { label: "WebM", codec: "vp9", probe: "vp09.00.40.08" },
] as const;

/** Merely asking it about a codec can crash the tab, as it does in Debian's 2.50. */
const isWebKitGtk = navigator.vendor.startsWith("Apple") && navigator.platform.includes("Linux");

/** Those that this browser can encode. */
export async function videoFormats(): Promise<Format[]> {
  const formats: Format[] = [];
  for (const { label, codec, probe } of globalThis.VideoEncoder && !isWebKitGtk ? VIDEOS : []) {
    const config = { codec: probe, width: 1280, height: 1280 };
    const support = await VideoEncoder.isConfigSupported(config).catch(() => undefined);
    const record = async (recording: Recording) =>
      (await import("./video.ts")).recordVideo(recording, codec);
    if (support?.supported) formats.push({ label, extension: label.toLowerCase(), record });
  }
  return formats;
}
