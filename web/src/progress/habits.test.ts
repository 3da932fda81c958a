import { expect, test } from "vitest";
import { habitsIn, practiceFor } from "./habits";
import type { KeyedResult } from "./results";

const games = (...costs: Record<string, number>[]) =>
  costs.map((each, n) => ({ key: `k${n}`, costs: each, moments: { order: [n] } }) as unknown as KeyedResult);

test("a habit is cured only after three games in a row with little of it", () => {
  const [bad, good] = [{ order: 9 }, { order: 2 }];
  expect(habitsIn(games(bad, bad, bad, good, good))[0].isCured).toBe(false);
  expect(habitsIn(games(bad, bad, good, {}, good))[0].isCured).toBe(true);
});

test("habits are ranked by their recent cost, without small or unknown ones", () => {
  const found = habitsIn(games({ order: 30, placing: 1 }, { schnapps: 12, new_one: 50 }, { schnapps: 24 }));
  expect(found.map(({ cause, recent }) => [cause, recent])).toEqual([
    ["schnapps", 12],
    ["order", 10],
  ]);
});

test("practice comes from the newest games that are still kept, and then from the shipped positions", () => {
  const ids = new Map([
    ["k0", "a"],
    ["k2", "c"],
  ]);
  expect(practiceFor("order", games({}, {}, {}), ids)).toEqual(["try/c/2", "try/a/0", "practice/order/1"]);
});
