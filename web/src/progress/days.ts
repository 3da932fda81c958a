/** Days by the player's own calendar, written as 2026-12-31. */

import type { Result } from "../storage";

export const SECOND_MS = 1000;
const DAY_MS = 86_400_000;
const inUtc = (ms: number) => new Date(ms).toISOString().slice(0, "2026-12-31".length);

/** Stored times are in seconds. */
export const dateOf = (when: number) => new Date(when * SECOND_MS);

export const dayOf = (moment: Date) =>
  inUtc(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
const dayBefore = (day: string) => inUtc(Date.parse(day) - DAY_MS);

/** A first try that the player finished themselves. */
export const countsForItsDay = ({ day, marks }: Result) =>
  day !== undefined && !marks.includes("known_deal") && !marks.includes("bot");

/** Days in a row, up to `today`; which need not have been played yet. */
export function streak(all: Result[], today: string): number {
  const played = new Set(all.filter(countsForItsDay).map(({ day }) => day));
  let days = 0;
  for (let day = played.has(today) ? today : dayBefore(today); played.has(day); day = dayBefore(day)) days++;
  return days;
}
