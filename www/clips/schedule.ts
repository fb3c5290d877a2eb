// What each frame of a clip shows. It depends on the frame's number alone, and never on a clock.

/** A GIF counts time in hundredths of a second, so this rate is exact in every format. */
export const FRAMES_PER_SECOND = 25;
/** Milliseconds. */
export const FRAME_TIME = 1000 / FRAMES_PER_SECOND;
const OPENING_HOLD = 400;

export interface Cut {
  from: number;
  to: number;
  seconds: number;
}

export interface Pace {
  /** The longest that a step takes to play out, in milliseconds. */
  stepTime: number;
  /** The share of the clip for which the last step is held, and the most milliseconds. */
  hold: { share: number; longest: number };
}

export interface Shot {
  /** Milliseconds into the clip. */
  time: number;
  step: number;
  /** How far that step has played out, from 0 to 1. */
  phase: number;
  /** Steps a second; 0 while a picture is held. */
  rate: number;
  /** How much of the run has been shown, and then how much of the last hold, from 0 to 1. */
  played: number;
  held: number;
}

export function scheduleOf({ from, to, seconds }: Cut, { stepTime, hold }: Pace): Shot[] {
  const count = Math.round(seconds * FRAMES_PER_SECOND);
  const lastTime = (count - 1) * FRAME_TIME;
  const end = lastTime - Math.min(hold.share * lastTime, hold.longest);
  const steps = to - from;
  const interval = (end - OPENING_HOLD) / steps;
  return Array.from({ length: count }, (_, frame) => {
    const time = frame * FRAME_TIME;
    const still = { time, phase: 1, rate: 0 };
    if (time >= end || steps === 0)
      return { ...still, step: to, played: 1, held: Math.max((time - end) / (lastTime - end), 0) };
    if (time <= OPENING_HOLD) return { ...still, step: from, played: 0, held: 0 };
    const done = (time - OPENING_HOLD) / interval;
    const begun = Math.ceil(done);
    // A step with fewer than two frames to itself would only jitter if it were shown on its way.
    const glide = interval < 2 * FRAME_TIME ? 0 : Math.min(interval, stepTime);
    const phase = glide > 0 ? Math.min(((done - begun + 1) * interval) / glide, 1) : 1;
    return {
      time,
      step: from + begun,
      phase,
      rate: 1000 / interval,
      played: done / steps,
      held: 0,
    };
  });
}
