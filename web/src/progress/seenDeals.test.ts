/** A day's deal that the player has seen in a friend's link. */

import { expect, test, vi } from "vitest";
import type { Summary } from "../protocol.gen";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("navigator", {});
const { allResults, noteDealSeen, recordResults, wouldSpoil } = await import("./results");

function daily(day: string, finished: boolean): Summary {
  const id = day.replaceAll("-", "").padEnd(20, "a");
  const players = [{ person: true, mine: true }, { bot: "level4" }];
  const scenario = { kind: "daily", day, par: 1 };
  const ending = { moved: 1, scores: [9, 5], winners: [0], marks: [] };
  return { id, finished, players, scenario, ...ending } as unknown as Summary;
}

const marksOf = (day: string) => allResults().find((result) => result.day === day)?.marks;

test.each([
  ["before it is begun", "2027-01-04", false],
  ["while it is running", "2027-01-05", true],
])("a deal that is seen %s marks the day's game", (_, day, isBegun) => {
  if (isBegun) recordResults([daily(day, false)]);
  expect(wouldSpoil(day, day)).toBe(true);
  noteDealSeen(day);
  expect(wouldSpoil(day, day)).toBe(false);
  recordResults([daily(day, true)]);
  expect(marksOf(day)).toEqual(["known_deal"]);
});

test("a link spoils a day to come, but neither a past one nor a finished one", () => {
  recordResults([daily("2027-02-02", true)]);
  const days = ["2027-02-01", "2027-02-02", "2027-02-03"];
  expect(days.map((day) => wouldSpoil(day, "2027-02-02"))).toEqual([false, false, true]);
});
