import { describe, expect, test } from "vitest";
import type { Early, Pause, Position, SeatOptions, Update } from "../protocol.gen";
import { Refusal } from "../transport/types";
import { after, decisionWith, entry, Harness, logOf } from "./fixtures";
import { hasMoveInFlight } from "./outbox";
import type { Intent, TransportEvent } from "./state";

const UNREACHABLE = new Refusal("unreachable", "no line");
const STALE = new Refusal("refused", "moved on", "stale");

const play = (version: number, ...moves: string[]) => ({
  do: "play",
  version,
  action: { kind: "steps", moves },
});
const unasked = (version: number, ...moves: string[]) => ({
  do: "play",
  version,
  action: { kind: "steps", moves, unasked: true },
});
const fullLog = (moves: number) =>
  ({ type: "full_log", fullLog: { revision: moves, log: logOf(moves), scores: [] as number[][] } }) as const;

function orders<T>(items: T[]): T[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

describe("updates", () => {
  test("the first asks for the layout and the full log, once", () => {
    const { effects } = new Harness().push(after(3), after(3), after(4));
    expect(effects).toEqual([{ type: "fetch_layout" }, { type: "fetch_log" }]);
  });

  test("one that follows on extends the log, and is announced", () => {
    const table = Harness.at(after(3)).push(after(4));
    expect(table.session.log.entries).toEqual(logOf(4));
    expect(table.effects).toEqual([{ type: "announce", entries: [entry(4)] }]);
  });

  test("a repeated one changes nothing", () => {
    const first = after(4);
    const table = Harness.at(after(3)).push(first, after(4));
    expect(table.session.update).toBe(first);
    expect(table.asked("announce")).toHaveLength(1);
  });

  test("a repeated one that tells of an absence is shown", () => {
    const waitingFor = (bot_in: number | null) => after(3, { seat_options: [{ bot_in } as SeatOptions] });
    const { update } = Harness.at(waitingFor(null)).push(waitingFor(1)).session;
    expect(update?.seat_options[0].bot_in).toBe(1);
  });

  test("a late one is passed over", () => {
    const table = Harness.at(after(3)).push(after(2));
    expect([table.session.update?.version, table.effects]).toEqual([3, []]);
  });

  test("after a lost one the table is shown at once, and the log is mended from the full log", () => {
    const table = Harness.at(after(3)).push(after(5));
    expect([table.session.update?.version, table.effects]).toEqual([5, [{ type: "fetch_log" }]]);
    expect(table.feed(fullLog(5)).asked("announce")[0].entries).toEqual([entry(4), entry(5)]);
  });

  test("an undo shortens the log", () => {
    const rolledBack = after(4, { length: 1, new_events: [], new_events_from: 1 });
    expect(Harness.at(after(3)).push(rolledBack).session.log.entries).toEqual(logOf(1));
  });

  test("a full log that is already out of date is asked for again", () => {
    const table = Harness.at(after(1)).push(after(3), after(6)).feed(fullLog(3));
    expect(table.asked("fetch_log")).toHaveLength(2);
  });

  test("a lost layout is asked for again, and a lost full log with the next update", () => {
    const table = new Harness()
      .push(after(3))
      .feed({ type: "full_log", fullLog: null }, { type: "layout", layout: null });
    expect(table.effects.slice(2)).toEqual([{ type: "fetch_layout", again: true }]);
    expect(table.push(after(3)).asked("fetch_log")).toHaveLength(2);
  });

  test.each(orders([2, 3, 3, 4, 5]))("in the order %i %i %i %i %i, every move is told once", (...order) => {
    const table = Harness.at(after(1)).push(...order.map((moves) => after(moves)));
    if (table.session.log.fetching) table.feed(fullLog(5));
    expect([table.session.update?.version, table.session.log.entries]).toEqual([5, logOf(5)]);
    expect(table.asked("announce").flatMap(({ entries }) => entries)).toEqual(logOf(5).slice(2));
  });
});

describe("a move", () => {
  test("names its decision, and a second one while it is under way is turned down aloud", () => {
    const table = Harness.at(after(3)).tap("keep").tap("keep");
    expect([table.sent, table.asked("not_taken").length]).toEqual([[play(3, "keep")], 1]);
  });

  test("is drawn once, whether its answer or its update comes first", () => {
    const answer = { type: "accepted", id: 1, update: after(4) } as const;
    const pushed = { type: "updated", update: after(4) } as const;
    for (const order of orders<typeof answer | typeof pushed>([answer, pushed])) {
      const table = Harness.at(after(3))
        .tap("keep")
        .feed(...order);
      expect([hasMoveInFlight(table.session), table.asked("announce").length]).toEqual([false, 1]);
    }
  });

  test("whose answer comes after newer updates does not turn the table back", () => {
    const table = Harness.at(after(3)).tap("keep").push(after(4), after(5)).tap("draft 2");
    table.feed({ type: "accepted", id: 1, update: after(4) });
    expect([table.session.update?.version, table.session.outbox[0].command]).toEqual([5, play(5, "draft 2")]);
  });

  test("that was stored, but whose answer was lost, shows no error", () => {
    const table = Harness.at(after(3)).tap("keep").push(after(4));
    expect(table.refuse(1, UNREACHABLE).asked("show_error")).toEqual([]);
  });

  test("that was lost shows an error, and is not sent again unasked", () => {
    const table = Harness.at(after(3)).tap("keep").refuse(1, UNREACHABLE);
    expect(table.asked("show_error")).toEqual([{ type: "show_error", refusal: UNREACHABLE }]);
    expect(table.push(after(3)).sent).toHaveLength(1);
    expect(table.tap("keep").sent).toHaveLength(2);
  });

  test("that is stale has the table looked at again, and the player is told", () => {
    const table = Harness.at(after(3)).tap("keep").refuse(1, STALE);
    expect(table.effects.slice(1)).toEqual([
      { type: "not_taken", why: "outdated" },
      { type: "fetch_update" },
    ]);
  });

  test("that another player's change has overtaken is not dropped in silence", () => {
    const table = Harness.at(after(3)).tap("keep").push(after(4));
    expect(table.asked("not_taken")).toEqual([]);
    expect(table.refuse(1, STALE).asked("not_taken")).toHaveLength(1);
  });

  test("that was prepared for an earlier decision is dropped", () => {
    const late = { type: "act", action: { kind: "undo" }, version: 3 } as const;
    expect(Harness.at(after(4)).feed(late).sent).toEqual([]);
  });
});

describe("without a tap", () => {
  const serving = (moves: number, serve_all: string[], pause: Pause | null = null) =>
    after(moves, { decision: decisionWith({ serve_all, pause }) });

  test("Serve all goes on after a question", () => {
    const table = Harness.at(serving(3, ["ready"])).feed({ type: "serve_all" });
    table
      .push(after(4, { decision: decisionWith(null, true) }))
      .tap("sign 1")
      .push(serving(5, ["sing"]));
    expect(table.sent).toEqual([play(3, "ready"), play(4, "sign 1"), unasked(5, "sing")]);
  });

  test("Serve all stops for good at a pause", () => {
    const table = Harness.at(serving(3, ["ready"])).feed({ type: "serve_all" });
    table
      .push(serving(4, ["serve 1 barrel"], { area: "barrel", side: null, returned: 0 }))
      .tap("upgrade barrel")
      .push(serving(5, ["serve 1 barrel"]));
    expect(table.sent).toHaveLength(2);
  });

  test("Serve all does not serve a plan that another tab changed first", () => {
    const changed = serving(4, ["ready", "serve 1 barrel"]);
    const table = Harness.at(serving(3, ["ready"])).feed({ type: "serve_all" });
    table.push({ ...changed, view: { ...changed.view, phase: "planning" } });
    expect([table.sent, table.session.servingAll]).toEqual([[play(3, "ready")], false]);
  });

  test("Serve all does not serve again what was undone", () => {
    const table = Harness.at(serving(3, ["ready"])).feed({ type: "serve_all" });
    table
      .push(after(4, { decision: decisionWith(null, true) }))
      .feed({ type: "act", action: { kind: "undo" } });
    expect(table.push(serving(5, ["ready"])).sent).toHaveLength(2);
  });
});

describe("a suggestion", () => {
  const planning = after(3, { decision: decisionWith({ planned: ["place 5 monk"], serve_all: ["ready"] }) });
  const suggestion = { type: "suggestion" as const, suggestion: { version: 3, moves: ["place 5 barrel"] } };

  test("is asked for once, replaces the plan, and the old plan is not served meanwhile", () => {
    const table = Harness.at(planning).feed({ type: "suggest" }, { type: "suggest" }, { type: "serve_all" });
    expect(table.effects).toEqual([{ type: "fetch_suggestion" }]);
    expect(table.feed(suggestion).sent).toMatchObject([{ action: { back: 1, moves: ["place 5 barrel"] } }]);
  });

  test("gives way to a die that was placed meanwhile", () => {
    const table = Harness.at(planning).feed({ type: "suggest" }).tap("place 2 barrel");
    table.push(after(4, { decision: planning.decision })).feed(suggestion);
    expect([table.sent.length, table.session.suggesting]).toEqual([1, false]);
  });

  test("that hangs can be cancelled: the plan is served, and the late answer passed over", () => {
    const table = Harness.at(planning).feed({ type: "suggest" }, { type: "cancel_suggestion" }, suggestion);
    expect(table.effects).toEqual([{ type: "fetch_suggestion" }, { type: "abort_suggestion" }]);
    expect(table.feed({ type: "serve_all" }).sent).toEqual([play(3, "ready")]);
  });

  test.each<Intent | TransportEvent>([
    { type: "act", action: { kind: "undo" } },
    { type: "review", at: 1 },
    { type: "leave_screen" },
    { type: "updated", update: after(4) },
  ])("is cancelled by $type", (input) => {
    const table = Harness.at(planning).feed({ type: "suggest" }, input);
    expect([table.session.suggesting, table.asked("abort_suggestion").length]).toEqual([false, 1]);
  });
});

describe("orders and chat", () => {
  const order = (draft: "bot" | "faces") =>
    ({ type: "command", command: { do: "draft", seat: 0, draft, faces: [] as number[] } }) as const;

  test("leave one at a time, in order, and a failure does not hold up the next", () => {
    const table = Harness.at(after(3)).feed(order("bot"), order("faces"));
    expect(table.sent).toEqual([order("bot").command]);
    table.refuse(1, UNREACHABLE);
    expect(table.sent).toEqual([order("bot").command, order("faces").command]);
  });

  test("a move that waits behind an order is dropped if the play moves on", () => {
    const table = Harness.at(after(3)).feed(order("bot")).tap("draft 2").push(after(4));
    expect(table.asked("not_taken")).toHaveLength(1);
    expect(table.feed({ type: "accepted", id: 1, update: after(4) }).sent).toEqual([order("bot").command]);
  });

  test("what is typed outlives the last message's answer, and a message that failed comes back", () => {
    const typed = () =>
      Harness.at(after(3)).feed(
        { type: "type_chat", text: "one " },
        { type: "send_chat", key: "1" },
        { type: "type_chat", text: "two" },
      );
    expect(typed().feed({ type: "accepted", id: 1, update: after(4) }).session.chatDraft).toBe("two");
    expect(typed().refuse(1, UNREACHABLE).session.chatDraft).toBe("one two");
  });
});

describe("review", () => {
  const position = (at: number) => ({ type: "position", at, view: { round: at } as Position }) as const;

  test("shows the position asked for last, whichever answer comes last", () => {
    const table = Harness.at(after(9)).feed(
      { type: "review", at: 1 },
      { type: "review", at: 2 },
      position(2),
      position(1),
    );
    expect(table.session.mode).toEqual({ kind: "review", wanted: 2, shown: { at: 2, view: { round: 2 } } });
  });

  test("is not entered again by an answer that comes after it was left", () => {
    const table = Harness.at(after(9)).feed({ type: "review", at: 1 }, { type: "go_live" }, position(1));
    expect(table.session.mode.kind).toBe("live");
  });

  test("keeps within the game, plays nothing, and ends if its first position is lost", () => {
    const table = Harness.at(after(9)).feed({ type: "review", at: 99 }).tap("keep");
    expect(table.effects).toEqual([{ type: "fetch_position", at: 9 }]);
    expect(table.feed({ type: "position", at: 9, view: null }).session.mode.kind).toBe("live");
  });
});

describe("early moves", () => {
  const view = { round: 1, phase: "planning", to_move: 0, seats: [{ dice: [2] }] } as Position;
  function early(moves: number, version: string, own_changes = 0, serve_all: string[] = []): Update {
    const decision = decisionWith({ serve_all });
    return after(moves, { own_changes, early: { version, view, decision } as Early });
  }
  const live = (moves: number) => after(moves, { view, decision: decisionWith({}) });

  test("a tap names the early position, and is not overtaken by the others' moves", () => {
    const table = Harness.at(early(3, "a")).tap("place 2 barrel").push(early(4, "a"));
    expect(table.sent).toMatchObject([{ do: "play", version: "a" }]);
    expect(hasMoveInFlight(table.session)).toBe(true);
  });

  test("an update that only the player's own moves have changed is taken in, and an older one is not", () => {
    const table = Harness.at(early(3, "a")).push(early(3, "b", 1), early(3, "a"));
    expect(table.session.update?.early?.version).toBe("b");
  });

  test("the die stays in hand while others move, and when the turn comes", () => {
    const table = Harness.at(early(3, "a")).feed({ type: "hold", die: { face: 2 } });
    expect(table.push(early(4, "a"), live(5)).session.held).toEqual({ face: 2 });
  });

  test("an action that was prepared early is still sent when the turn has come", () => {
    const action = { kind: "steps" as const, moves: ["end"] };
    const table = Harness.at(early(3, "a")).push(live(4));
    expect(table.feed({ type: "act", action, version: "a" }).sent).toEqual([
      { do: "play", version: "a", action },
    ]);
  });

  test("Serve all serves the early plan", () => {
    const table = Harness.at(early(3, "a", 0, ["ready"])).feed({ type: "serve_all" });
    expect(table.sent).toMatchObject([{ version: "a", action: { moves: ["ready"] } }]);
  });

  test("a late answer does not bring back who was deciding before", () => {
    const table = Harness.at(early(3, "a")).tap("end");
    table.push({ ...early(3, "b", 1), statuses: ["done", "done"] });
    table.feed({ type: "accepted", id: 1, update: { ...early(3, "b", 1), statuses: ["done", "deciding"] } });
    expect(table.session.update?.statuses).toEqual(["done", "done"]);
  });
});
