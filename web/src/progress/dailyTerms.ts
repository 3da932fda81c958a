import MEDALS_BY_KIND from "../../../src/karczma/_table/medals.json";
import { DAILY_CYCLE } from "../protocol.gen";
import { dayNumber } from "./days";

/** Returns a day's module, twist and medals. It asks no host, so they show as soon as the page does. */
export function dailyTerms(day: string) {
  const { module, twist, kind } = DAILY_CYCLE[dayNumber(day) % DAILY_CYCLE.length];
  return { module, twist, medals: MEDALS_BY_KIND[kind] };
}
