import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Early, GameEvent, Layout, PlayerInfo, Position, Update } from "../protocol.gen";
import { decisionWith } from "../session/fixtures";
import { SessionStore } from "../session/store";
import type { TableLink, Watcher } from "../transport/types";
import type { Cue } from "./beats";
import { drew, LAST_END, moved, OPENING, RIVALS_MOVES, ROUND } from "./fixtures";
import { Playback } from "./playback";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const PLAYERS = [{ mine: true, bot: null }, { bot: "easy" }] as PlayerInfo[];
const LONG_ENOUGH_MS = 10_000;

const bareSeat = () => ({ coaster: [], laid_out: [], deck_top: [], deck_unseen: [] });
const viewAfter = (moves: number) =>
  ({ round: moves, seats: [bareSeat(), bareSeat()] }) as unknown as Position;

/** Returns a page that has been following a game in which the bot is to move. */
async function openGame(pace = 1) {
  let [log, revision] = [OPENING, 0];
  let watcher: Watcher;
  const link = {
    watch: (given: Watcher) => {
      watcher = given;
      return () => {};
    },
    layout: async () => ({}) as Layout,
    fullLog: async () => ({ revision, log, scores: [] }),
    positions: vi.fn(async (first: number, count: number) =>
      Array.from({ length: Math.min(count, 3) }, (_, step) => viewAfter(first + step)),
    ),
  };
  const session = new SessionStore(link as unknown as TableLink);
  const cues: Cue[] = [];
  const environment = {
    pace: signal(pace),
    visible: () => true,
    perform: (all: Cue[][]) => cues.push(...all.flat()),
  };
  const playback = new Playback(session, environment);
  const push = (next: GameEvent[][], to_move: number, page: Partial<Update> = {}) => {
    const from = Math.min(log.length, next.length);
    const new_events = {
      new_events: next.slice(from),
      new_events_from: from - 1,
      previous_revision: revision,
    };
    [log, revision] = [next, revision + 1];
    const decision = to_move === 0 ? decisionWith(null) : null;
    const rest = {
      revision,
      early: null,
      length: log.length - 1,
      players: PLAYERS,
      decision,
      ...new_events,
      ...page,
    };
    const view = { ...viewAfter(log.length - 1), to_move, turn: to_move ? {} : null };
    watcher.updates([{ version: revision, to_move, view, home_seat: 0, ...rest } as Update]);
  };
  playback.follow(false);
  session.follow();
  push(OPENING, 1);
  await vi.runAllTimersAsync();
  const shown = () => `${session.scene.value?.mode} ${session.scene.value?.length}`;
  return { session, link, playback, environment, cues, push, shown };
}

test("the screen goes through a bot's turn in order, and offers no move until it has caught up", async () => {
  const { session, push, shown } = await openGame();
  const seen: string[] = [];
  push(ROUND, 0);
  for (let ms = 0; ms < LONG_ENOUGH_MS; ms += 50) {
    seen.push(`${shown()} ${Boolean(session.scene.value?.aids)}`);
    await vi.advanceTimersByTimeAsync(50);
  }
  const watched = [1, 3, 5, 6, 7].map((at) => `watching ${at} false`);
  expect([...new Set(seen)]).toEqual([...watched, "live 7 true"]);
});

test("a skip goes past the bots' moves that are still to come, and no further", async () => {
  const { playback, push, shown } = await openGame();
  const again = [...RIVALS_MOVES, [...LAST_END.slice(0, 2), OPENING[1][2]]];
  push([...OPENING, ...again], 1);
  playback.skip();
  expect(shown()).toBe("live 7");
  const round = [...OPENING, ...again, ...ROUND.slice(OPENING.length)];
  push(round, 0);
  expect(shown()).toBe("live 13");
  push([...round, [moved(0, { verb: "redraw" }), ...drew(0, "nun")]], 0);
  expect(shown()).toBe("watching 14");
});

test("at the instant speed nothing is held or fetched, and choosing it ends a show", async () => {
  const still = await openGame(0);
  still.push(ROUND, 0);
  expect([still.shown(), still.link.positions.mock.calls]).toEqual(["live 7", []]);
  const { push, environment, shown } = await openGame();
  push(ROUND, 0);
  environment.pace.value = 0;
  expect(shown()).toBe("live 7");
});

test("if the positions cannot be had, the game is shown as it stands", async () => {
  const { link, push, shown } = await openGame();
  link.positions.mockRejectedValue(new Error("offline"));
  push(ROUND, 0);
  await vi.advanceTimersByTimeAsync(1500);
  expect(shown()).toBe("live 7");
});

test("after a lost update the result is not given away before the turn is shown", async () => {
  const { push, shown, cues } = await openGame();
  push(ROUND, 0, { previous_revision: -1 });
  expect(shown()).toBe("watching 1");
  await vi.advanceTimersByTimeAsync(LONG_ENOUGH_MS);
  expect([shown(), cues.filter(({ kind }) => kind === "open_door").length]).toEqual(["live 7", 1]);
});

test("nor is it given away between one show and the next, while the log is on its way", async () => {
  const { link, push, shown } = await openGame();
  const again = [...OPENING, ...RIVALS_MOVES, [...LAST_END.slice(0, 2), OPENING[1][2]]];
  push(again, 1);
  link.fullLog = () => new Promise(() => {});
  push([...again, ...ROUND.slice(OPENING.length)], 0, { previous_revision: -1 });
  await vi.advanceTimersByTimeAsync(LONG_ENOUGH_MS);
  expect(shown()).toBe("watching 7");
});

test("a skip while a bot thinks passes over its turn", async () => {
  const { playback, push, shown } = await openGame();
  const offered = playback.awaitsBotTurn;
  playback.skip();
  expect([offered, playback.awaitsBotTurn]).toEqual([true, false]);
  push(ROUND, 0);
  expect(shown()).toBe("live 7");
});

test("moves that are taken back are no longer shown", async () => {
  const { push, shown, cues } = await openGame();
  push(ROUND, 0);
  cues.length = 0;
  push(ROUND.slice(0, 4), 1);
  expect([shown(), cues]).toEqual(["live 3", [{ kind: "new_chain" }]]);
});

test("what was missed is played on request, even at the instant speed", async () => {
  const { playback, push, shown } = await openGame(0);
  push(ROUND, 0);
  playback.replay(1);
  await vi.advanceTimersByTimeAsync(100);
  expect(shown()).toBe("watching 1");
  await vi.advanceTimersByTimeAsync(LONG_ENOUGH_MS);
  expect(shown()).toBe("live 7");
});

const RIVALS_TURN = [...OPENING, ...RIVALS_MOVES, [...LAST_END.slice(0, 2), OPENING[1][2]]];

function earlyTurn(isDone: boolean): Partial<Update> {
  const view = { ...viewAfter(1), to_move: 0, turn: {} } as Position;
  const rest = isDone ? { decision: null, closing: { verb: "end" } } : { decision: decisionWith(null) };
  return { early: { seat: 0, view, log: [] as GameEvent[][], ...rest } as Early };
}

test("a rival's turn does not take the screen from a player who is deciding, but can be watched", async () => {
  const { playback, push, shown, cues } = await openGame();
  push(OPENING, 1, earlyTurn(false));
  push(RIVALS_TURN, 1, earlyTurn(false));
  await vi.advanceTimersByTimeAsync(100);
  expect([shown(), cues, playback.unwatched.value]).toEqual(["live 7", [], 1]);
});

test("it is shown as it lands to one who is done, until their early moves stop", async () => {
  const { push, shown } = await openGame();
  push(OPENING, 1, earlyTurn(true));
  push(RIVALS_TURN, 1, earlyTurn(true));
  await vi.advanceTimersByTimeAsync(100);
  expect(shown()).toBe("watching 1");
  push(RIVALS_TURN, 1, earlyTurn(false));
  expect(shown()).toBe("live 7");
});
