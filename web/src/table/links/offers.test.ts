import { expect, test } from "vitest";
import { holdsAGame, pathIn } from "../../parts/links";
import type { Update } from "../../protocol.gen";
import { canShare } from "./offers";

const ME = { mine: true };
const FRIEND = { mine: false };

test("a running game is offered only to a player who may have hints", () => {
  const running = (players: object[], hints: boolean) =>
    canShare({ finished: false, players, hints } as Update);
  expect(running([ME, FRIEND], true)).toBe(true);
  expect(running([ME, FRIEND], false)).toBe(false);
  expect(running([FRIEND, FRIEND], true)).toBe(false);
});

test.each([
  "_#/beat/1xab27_",
  "#beat/1xab27).",
  "#%2Fbeat%2F1xab27?fbclid=x",
  "?u=https%3A%2F%2Fexample.org%2F%23%2Fbeat%2F1xab27&h=1",
])("the score to beat is found in %s", (text) => {
  expect(pathIn(text)).toEqual(["beat", "1xab27"]);
  expect(holdsAGame(pathIn(text))).toBe(true);
});
