const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
/** The last moment that a `Date` can hold. An imported file may claim a later one. */
const LATEST = 8.64e15;

/** The time of day for a moment of today, and the date too for any other. */
export function when(time: number): string {
  const date = new Date(Math.min(time, LATEST));
  return date.toDateString() === new Date().toDateString()
    ? `Today, ${TIME.format(date)}`
    : DATE.format(date);
}
