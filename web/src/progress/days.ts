/** Helpers for days of the player's own calendar, which are written as 2026-12-31. */

import type { Mark, Result } from "../storage";

export const SECOND_MS = 1000;
const DAY_MS = 86_400_000;
const inUtc = (ms: number) => new Date(ms).toISOString().slice(0, "2026-12-31".length);

/** Converts a stored time, which is in seconds, to a date. */
export const dateOf = (when: number) => new Date(when * SECOND_MS);

export const dayOf = (moment: Date) =>
  inUtc(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
/** Counts the days since 1 January 1970. */
export const dayNumber = (day: string) => Date.parse(day) / DAY_MS;
const dayBefore = (day: string) => inUtc(Date.parse(day) - DAY_MS);

const FORFEITING: Mark[] = ["known_deal", "bot", "resigned"];

/** Says whether the result is a day's first try that the player finished in person. */
export const countsForItsDay = ({ day, marks }: Result) =>
  day !== undefined && !marks.some((mark) => FORFEITING.includes(mark));

/** Counts the days in a row that were played, up to `today`, which need not have been played yet. */
export function streak(all: Result[], today: string): number {
  const played = new Set(all.filter(countsForItsDay).map(({ day }) => day));
  let days = 0;
  for (let day = played.has(today) ? today : dayBefore(today); played.has(day); day = dayBefore(day)) days++;
  return days;
}
