import { describe, expect, test } from "vitest";
import type { Early, Move, Position, Update } from "../protocol.gen";
import { Refusal } from "../transport/types";
import { after, decisionWith, Harness } from "./fixtures";
import type { Tap } from "./state";
import { pendingTaps } from "./taps";

function moveOf(text: string): Move {
  const [verb, face, space] = text.split(" ");
  return { verb, text, face: Number(face), space, raises: 0 } as Move;
}

const move = (text: string): Tap => ({ kind: "move", move: moveOf(text) });
const onto = (space: string, verb: "place" | "serve" = "place"): Tap => ({ kind: "space", verb, space });
const carry = (face: number, space?: string, origin?: string): Tap => ({
  kind: "carry",
  die: { face, origin },
  space,
});

/** Returns an update for the player's own turn, with the dice that those moves need. */
function turn(moves: number, texts: string[], changes: Partial<Position> = {}, question = false): Update {
  const legal = texts.map(moveOf);
  const dice = legal.flatMap((each) => (each.verb === "place" ? [each.face] : []));
  const view = { round: 1, phase: "planning", to_move: 0, seats: [{ dice }, { dice }], ...changes };
  const decision = { ...decisionWith({ serve_all: ["ready"] }, question), legal };
  return { ...after(moves, { decision }), view: view as Position };
}

const actions = (table: Harness) =>
  table.sent.flatMap((command) => ("action" in command ? [command.action] : []));
const played = (table: Harness) =>
  actions(table).flatMap((each) => (each.kind === "steps" ? each.moves : []));
const rejectInput = (table: Harness) => table.asked("not_taken").map(({ why }) => why);

const BOTH = ["place 2 cashbox", "place 2 barrel", "place 5 cashbox", "place 5 barrel"];
const placing = (...taps: Tap[]) => Harness.at(turn(3, BOTH)).touch(onto("cashbox"), ...taps);

describe("a tap made before the last is answered", () => {
  test("goes next, with a die that is still free", () => {
    const table = placing(onto("barrel"));
    expect(pendingTaps(table.session)).toEqual([onto("cashbox"), onto("barrel")]);
    table.push(turn(4, ["place 5 barrel"]));
    table.feed({ type: "accepted", id: 1, update: turn(4, ["place 5 barrel"]) }).push(turn(5, []));
    expect(table.sent).toMatchObject([{ version: 3 }, { version: 4 }]);
    expect(played(table)).toEqual(["place 2 cashbox", "place 5 barrel"]);
    expect([pendingTaps(table.session), rejectInput(table)]).toEqual([[], []]);
  });

  test.each([onto("cashbox"), carry(2, "barrel"), move("juggle 2 3")])(
    "is told of if it is no longer legal, and those after it still go: $kind",
    (lapsed) => {
      const table = placing(lapsed, onto("barrel")).push(turn(4, ["place 5 barrel"]));
      expect([played(table), rejectInput(table)]).toEqual([
        ["place 2 cashbox", "place 5 barrel"],
        ["outdated"],
      ]);
    },
  );

  test.each([
    ["another person's turn", turn(4, BOTH, { to_move: 1 })],
    ["the next round", turn(4, BOTH, { round: 2 })],
    ["the next phase", turn(4, BOTH, { phase: "serving" })],
    ["a question", turn(4, BOTH, {}, true)],
  ])("does not reach into %s", (_, next) => {
    const table = placing(onto("barrel")).push(next, turn(5, BOTH));
    expect([table.sent.length, rejectInput(table)]).toEqual([1, ["outdated"]]);
  });

  test("does not wait in the draft", () => {
    const draft = (moves: number) =>
      after(moves, { decision: { ...decisionWith(null), legal: [moveOf("draft 2")] } });
    const table = Harness.at(draft(3)).touch(move("draft 2"), move("draft 2")).push(draft(4));
    expect([played(table), rejectInput(table)]).toEqual([["draft 2"], ["busy"]]);
  });

  test("does not serve, or ask for, a plan that has not been seen", () => {
    const table = placing(move("ready")).feed({ type: "serve_all" }, { type: "suggest" });
    table.push(turn(4, ["ready"]));
    expect([table.sent.length, rejectInput(table)]).toEqual([1, ["busy", "busy", "busy"]]);
  });

  test("serves and buys in order, but does not pay twice for one thing", () => {
    const legal = ["serve 1 brewer", "serve 6 brewer", "treat tips"];
    const serving = (served: number) => turn(3 + served, legal.slice(served), { phase: "serving" });
    const table = Harness.at(serving(0))
      .touch(onto("brewer", "serve"), onto("brewer", "serve"), move("treat tips"), move("treat tips"))
      .push(serving(1), serving(2), turn(6, ["treat tips"], { phase: "serving" }));
    expect([played(table), rejectInput(table)]).toEqual([legal, ["busy"]]);
  });

  test("outlives a die that did not fit", () => {
    const table = Harness.at(turn(3, BOTH)).touch(carry(2, "monk"), onto("barrel"));
    table.refuse(1, new Refusal("refused", "needs a 5"));
    expect(played(table)).toEqual(["place 2 barrel"]);
  });

  test.each([new Refusal("unreachable", "no line"), new Refusal("refused", "moved on", "stale")])(
    "is given up aloud when the table is in doubt: $message",
    (refusal) => {
      const table = placing(onto("barrel")).refuse(1, refusal);
      expect([table.sent.length, pendingTaps(table.session)]).toEqual([1, []]);
      expect([...table.asked("show_error"), ...rejectInput(table)]).toHaveLength(1);
    },
  );

  test("still goes after the screen is left", () => {
    const table = placing(onto("barrel")).feed({ type: "leave_screen" });
    expect(table.feed({ type: "accepted", id: 1, update: turn(4, BOTH) }).sent).toHaveLength(2);
  });

  test("goes next among early moves too", () => {
    function early(own_changes: number, legal: string[]): Update {
      const { view, decision } = turn(3, legal);
      return after(3, { own_changes, early: { version: `v${own_changes}`, view, decision } as Early });
    }
    const table = Harness.at(early(0, BOTH)).touch(onto("cashbox"), onto("barrel"));
    table.feed({ type: "accepted", id: 1, update: early(1, ["place 5 barrel"]) });
    expect(table.sent[1]).toMatchObject({ version: "v1", action: { moves: ["place 5 barrel"] } });
  });
});

describe("the die in hand", () => {
  const hold = (face: number) => ({ type: "hold", die: { face, index: 1 } }) as const;

  test("leaves it with the tap that places it", () => {
    expect(Harness.at(turn(3, BOTH)).feed(hold(5)).touch(carry(5, "barrel")).session.held).toBeNull();
  });

  test("stays there through the answer to an earlier tap, unless that took it", () => {
    const heldAfterAnswer = (face: number) =>
      placing()
        .feed(hold(face))
        .push(turn(4, ["place 5 barrel"])).session.held;
    expect([heldAfterAnswer(5), heldAfterAnswer(2)]).toEqual([{ face: 5 }, null]);
  });

  test("is the one taken back, until the play moves on", () => {
    const table = Harness.at(turn(3, [])).touch(carry(5, undefined, "monk"));
    expect(table.session.held).toEqual({ face: 5 });
    expect(table.push(turn(4, BOTH)).session.held).toEqual({ face: 5 });
    expect(table.push(turn(5, BOTH)).session.held).toBeNull();
  });
});
