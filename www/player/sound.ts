// A level's sounds, made from plain tones so that there is nothing to download.

export type Cue = keyof typeof CUES;

/** Hertz at its start and end, seconds of delay and length, and loudness. */
type Tone = [from: number, to: number, delay: number, length: number, gain: number];

const chime = (pitches: number[], gap: number): Tone[] =>
  pitches.map((pitch, index) => [pitch, pitch, index * gap, 0.4, 0.07]);

const CUES = {
  drive: [[190, 150, 0, 0.05, 0.03]],
  push: [[140, 85, 0, 0.13, 0.11]],
  bump: [[95, 55, 0, 0.1, 0.13]],
  back: [[260, 340, 0, 0.06, 0.025]],
  cover: [[140, 85, 0, 0.13, 0.09], ...chime([784], 0)],
  lost: chime([330, 262], 0.14),
  win: chime([523, 659, 784, 1047], 0.09),
  finale: chime([392, 523, 659, 784, 659, 784, 1047, 1319], 0.12),
} satisfies Record<string, Tone[]>;

const ATTACK = 0.006;
const SILENT = 0.0001;

let audio: AudioContext | undefined;

export function play(cue: Cue): void {
  // Until the browser lets it start, tones would pile up and then sound all at once.
  if (typeof AudioContext === "undefined" || navigator.userActivation?.hasBeenActive === false)
    return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [from, to, delay, length, gain] of CUES[cue]) {
    const start = audio.currentTime + delay;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(from, start);
    tone.frequency.exponentialRampToValueAtTime(to, start + length);
    volume.gain.setValueAtTime(SILENT, start);
    volume.gain.linearRampToValueAtTime(gain, start + ATTACK);
    volume.gain.exponentialRampToValueAtTime(SILENT, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
