import { expect, test } from "vitest";
import type { GameEvent } from "../protocol.gen";
import { logParts } from "./logParts";

const entry = (verb: string, ...kinds: string[]) =>
  [{ kind: "move", seat: 0, move: { verb } }, ...kinds.map((kind) => ({ kind, seat: 0 }))] as GameEvent[];
const spans = (log: GameEvent[][]) => logParts(log).map(({ kind, from, to }) => `${kind} ${from}-${to}`);

test("a draft and each finished turn are one part, and a running turn is told move by move", () => {
  const log = [
    entry("keep", "draft_begins"),
    entry("draft"),
    entry("draft", "turn_begins"),
    entry("serve"),
    entry("end", "turn_ends", "turn_begins"),
    entry("serve"),
    entry("buy"),
  ];
  expect(spans(log)).toEqual(["move 0-1", "draft 1-3", "turn 3-5", "move 5-6", "move 6-7"]);
});

test("a turn whose beginning is not in the log is told move by move", () => {
  expect(spans([entry("serve"), entry("end", "turn_ends")])).toEqual(["move 0-1", "move 1-2"]);
});
