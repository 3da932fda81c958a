import { describe, expect, test } from "vitest";
import type { Change, GameEvent, Position } from "../protocol.gen";
import type { Beat } from "./beats";
import { drew, LAST_END, moved, OPENING, RIVALS_MOVES, ROUND } from "./fixtures";
import { rewound } from "./rewinding";
import { lengthOf, scriptOf } from "./script";

const ADA = { plays: [0], home: 0 };
const script = (log: GameEvent[][], first = OPENING.length) => scriptOf(log, first, ADA);
const cuesOf = (beats: Beat[]) => beats.flatMap(({ cues }) => cues.flat());
const flights = (beats: Beat[]) => cuesOf(beats).flatMap((cue) => (cue.kind === "fly" ? [cue.flight] : []));
const inRivalsTavern = (beats: Beat[]) => beats.filter(({ seat }) => seat === 1);
const many = <T>(times: number, things: T[]): T[] => Array(times).fill(things).flat();

describe("a rival's turn", () => {
  test("is shown in their tavern, each thing flying from its cause", () => {
    const turn = inRivalsTavern(script(ROUND));
    expect(turn.every(({ holds }) => holds)).toBe(true);
    expect(flights(turn).map(({ from, to }) => `${from[0]} > ${to[0]}`)).toEqual([
      "hand > space:miller",
      "die-on:miller > purse:thalers",
      "card:carpenter > deck",
      "deck > deck",
      "door > deck",
      "door > score:1",
    ]);
  });

  test.each([
    [0, 2],
    [1, 3],
    [3, 4],
    [20, 7],
  ])("of %i times five moves takes about %i seconds", (times, seconds) => {
    const ms = lengthOf(inRivalsTavern(script([...OPENING, ...many(times, RIVALS_MOVES), LAST_END])));
    expect(Math.round(ms / 1000)).toBe(seconds);
  });

  test("never shows the next round's tavern", () => {
    const frames = inRivalsTavern(script(ROUND)).map(({ at }) => at);
    expect(frames).toEqual(frames.toSorted());
    expect([frames[0], frames.at(-1)]).toEqual([1, ROUND.length - 2]);
  });

  test("holds nothing up while a person is still making it", () => {
    const beats = script([...OPENING, ...RIVALS_MOVES]);
    expect(new Set(beats.map(({ holds, seat }) => `${holds} ${seat}`))).toEqual(new Set(["false 1"]));
  });

  test("is not begun again when a person, who was followed move by move, ends it", () => {
    expect(inRivalsTavern(script(ROUND, ROUND.length - 1))).toEqual([]);
  });
});

test("the player's own turn holds nothing up, and tells its chain", () => {
  const beats = scriptOf([...OPENING, ...RIVALS_MOVES], OPENING.length, { plays: [1], home: 1 });
  const links = cuesOf(beats).flatMap((cue) => (cue.kind === "link" ? [cue.link.cause.kind] : []));
  expect([beats.some(({ holds }) => holds), links]).toEqual([false, ["recruit", "guest", "buy"]]);
});

test("the player's tavern stays for a moment after their turn", () => {
  expect(script(OPENING, 1)).toMatchObject([{ at: 0, seat: 0, holds: true, ms: 200 }]);
});

test("round one screen, a redraw is dealt in the tavern that asked for it", () => {
  const log = [[], [moved(0, { verb: "redraw" }), ...drew(0, "nun", "cook")]];
  const seats = (plays: number[]) => scriptOf(log, 1, { plays, home: 1 }).map(({ seat }) => seat);
  expect([seats([0, 1]), seats([1])]).toEqual([[0, 0], []]);
});

test("round one screen, a die goes to the hand only if that is its taker's", () => {
  const log = [[], [moved(0, { verb: "draft", number: 4 })]];
  const goal = (home: number) => flights(scriptOf(log, 1, { plays: [0, 1], home }))[0].to;
  expect([goal(0), goal(1)]).toEqual([["hand"], ["score:0"]]);
});

test("three long turns and a long deal come to less than 25 seconds", () => {
  const turn = [...many(9, RIVALS_MOVES), [moved(1, { verb: "end" }), LAST_END[1], OPENING[1][2]]];
  const deal = [...LAST_END, ...drew(0, ...many(20, ["server"]))];
  const beats = script([...OPENING, ...turn, ...turn, ...turn.slice(0, -1), deal]);
  expect(lengthOf(beats)).toBeGreaterThan(20_000);
  expect(lengthOf(beats)).toBeLessThan(25_000);
});

const seat = (laid_out: string[], more = {}) => ({ laid_out, deck_top: [], deck_unseen: [], ...more });

test("cards come one by one, and all the taverns fill together", () => {
  const dealt = { seats: [seat(["regular1", "regular2", "nun", "server"]), seat(["noble", "table"])] };
  const deal = script(ROUND).filter(({ seat }) => seat === 0);
  const frames = deal.map(({ pending }) => rewound(dealt as unknown as Position, pending).seats);
  expect(frames.map((seats) => seats.map(({ laid_out }) => laid_out.join()))).toEqual([
    ["", ""], // the moon moves
    ["", ""],
    ["regular1", "noble"],
    ["regular1,server", "noble"],
    ["regular1,regular2,server", "noble,table"],
  ]);
});

test("what is still in the air is not yet had, and the view itself is left alone", () => {
  const after = { seats: [seat([], { deck_top: ["noble"], upgraded: ["safe"], thalers: 3, score: 15 })] };
  const before = { seats: [{ score: 5 }] };
  const changes: Change[] = [
    { item: "safe", added_to: ["upgraded"], taken_from: null },
    { item: "noble", added_to: ["deck_unseen", "deck_top"], taken_from: null },
    { field: "thalers", amount: 2 },
  ];
  const pending = [{ kind: "gain", seat: 0, changes } as GameEvent];
  const [shown] = rewound(after as unknown as Position, pending, before as Position).seats;
  expect(shown).toMatchObject({ deck_top: [], upgraded: [], thalers: 1, score: 5 });
  expect(after.seats[0].deck_top).toEqual(["noble"]);
});
