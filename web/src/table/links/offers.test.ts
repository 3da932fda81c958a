import { expect, test } from "vitest";
import { holdsAGame, pathIn } from "../../parts/links";
import type { Update } from "../../protocol.gen";
import { canShare, hasAScoreToBeat } from "./offers";

const ME = { person: true, mine: true };
const FRIEND = { person: true, mine: false };
const BOT = { person: false, mine: false };
const table = (players: object[], facts = {}) => ({ finished: true, players, ...facts }) as Update;

test("only a game that one finished alone is offered as a score to beat", () => {
  expect(hasAScoreToBeat(table([BOT, ME, BOT]))).toBe(true);
  const others = [
    table([ME, BOT], { finished: false }),
    table([ME, BOT], { abandoned: true }),
    table([{ ...ME, resigned: true }, BOT]),
    table([ME, FRIEND]),
    table([FRIEND, BOT]),
  ];
  expect(others.filter(hasAScoreToBeat)).toEqual([]);
});

test("a running game is offered only to a player who may have hints", () => {
  const running = (players: object[], hints: boolean) => canShare(table(players, { finished: false, hints }));
  expect(running([ME, FRIEND], true)).toBe(true);
  expect(running([ME, FRIEND], false)).toBe(false);
  expect(running([FRIEND, BOT], true)).toBe(false);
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
