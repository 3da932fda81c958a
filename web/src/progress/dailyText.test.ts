import { expect, test, vi } from "vitest";
import type { Result } from "../storage";
import { dailyText } from "./dailyText";
import { countsForItsDay } from "./days";

vi.mock("../i18n", () => ({ t: (key: string, values = {}) => [key, ...Object.values(values)].join(" ") }));

const played: Result = {
  when: 1,
  day: "2027-01-09",
  module: 5,
  rival: "level4",
  score: 150,
  rivalScore: 140,
  won: true,
  marks: [],
};
const medals = { bronze: 100, silver: 150, gold: 200 };
const scoreLine = (result: Result) => dailyText(result, 1).split("\n")[1];

test.each([
  [99, "daily.earned.none 99"],
  [100, "🥉 daily.earned.bronze 100"],
  [199, "🥉🥈 daily.earned.silver 199"],
  [200, "🥉🥈🥇 daily.earned.gold 200"],
])("a score of %i is shared with its medals", (score, line) => {
  expect(scoreLine({ ...played, medals, score })).toBe(line);
});

test("a result that was played against a par keeps it", () => {
  expect(scoreLine({ ...played, par: 250 })).toBe("🍺🍺🍺▫️▫️ daily.score 150 250");
});

test("a weekend's result counts for its day, and names its twist in place of the mark", () => {
  const result: Result = { ...played, medals, twist: "rich_abbey", marks: ["own_rules", "hints"] };
  const lines = dailyText(result, 3).split("\n");
  expect(countsForItsDay(result)).toBe(true);
  expect([lines[0], lines[3]]).toEqual([
    "daily.share_title 2027-01-09 5 · house.rich_abbey",
    "daily.streak 3 · mark.hints",
  ]);
});
