// Handing megabytes to the engine takes time, so the start of a long text is asked about first.

const LONG = 100_000;
const HEAD_LENGTH = 4000;

export const startOfText = (text: string) => text.slice(0, HEAD_LENGTH);

/** For a test that no text passes unless its start does. */
export function passesFromItsStart(text: string, test: (text: string) => boolean): boolean {
  return (text.length <= LONG || test(startOfText(text))) && test(text);
}
