/** Calls back before the next frame is drawn, with the time. Returns what cancels that. */
export type RequestFrame = (callback: (time: number) => void) => () => void;
