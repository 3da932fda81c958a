/** For tests: a session whose table and connection can be made to misbehave. */

import type { Decision, GameEvent, Layout, Position, TurnAids, Update } from "../protocol.gen";
import type { Refusal } from "../transport/types";
import { reduce } from "./reducer";
import { type Effect, type Intent, NEW_SESSION, type Session, type Tap, type TransportEvent } from "./state";

/** Returns a log entry that can be told from the others by its number. */
export const entry = (number: number): GameEvent[] => [{ kind: "roll", seat: 0, number }];
export const logOf = (moves: number) => Array.from({ length: moves + 1 }, (_, number) => entry(number));

export function decisionWith(turn: Partial<TurnAids> | null, question = false): Decision {
  return {
    legal: [],
    question: question ? { bonus: { text: "", options: [] }, cause: { kind: "row", name: "" } } : null,
    stopped: null,
    aids: {
      top_drawn: 0,
      uses: [],
      row_fillers: [],
      turn: turn && ({ serve_all: [], planned: [], ...turn } as TurnAids),
    },
  };
}

/** Returns the update after that many moves, each of which raised the revision and the version by one. */
export function after(moves: number, page: Partial<Update> = {}, version = moves): Update {
  const new_events = { new_events: [entry(moves)], new_events_from: moves - 1, previous_revision: moves - 1 };
  const rest = { players: [], seat_options: [], decision: null, early: null, own_changes: 0 };
  return {
    version,
    view: { round: 1, to_move: null } as Position,
    revision: moves,
    length: moves,
    ...new_events,
    ...rest,
    ...page,
  } as Update;
}

export class Harness {
  session: Session = NEW_SESSION;
  effects: Effect[] = [];

  /** Returns a session that has been following the table, and has no request pending. */
  static at(update: Update): Harness {
    const { revision, length } = update;
    const harness = new Harness().feed(
      { type: "updated", update },
      { type: "layout", layout: {} as Layout },
      { type: "full_log", fullLog: { revision, log: logOf(length), scores: [] } },
    );
    harness.effects = [];
    return harness;
  }

  feed(...inputs: (Intent | TransportEvent)[]): this {
    for (const input of inputs) {
      const [session, effects] = reduce(deepFreeze(this.session), input);
      this.session = session;
      this.effects.push(...effects);
    }
    return this;
  }

  push(...updates: Update[]): this {
    return this.feed(...updates.map((update): TransportEvent => ({ type: "updated", update })));
  }

  /** Makes the table refuse the first attempt at the command with that id. */
  refuse(id: number, refusal: Refusal): this {
    const [{ command }] = this.asked("send").filter((sent) => sent.id === id);
    return this.feed({ type: "refused", id, command, refusal, repeated: false });
  }

  tap(...moves: string[]): this {
    return this.feed({ type: "act", action: { kind: "steps", moves } });
  }

  touch(...taps: Tap[]): this {
    return this.feed(...taps.map((tap): Intent => ({ type: "tap", tap })));
  }

  asked<T extends Effect["type"]>(type: T) {
    return this.effects.filter((effect): effect is Extract<Effect, { type: T }> => effect.type === type);
  }

  get sent() {
    return this.asked("send").map(({ command }) => command);
  }
}

/** Freezes a value deeply, so that a reducer which changes its input throws. */
function deepFreeze<T>(value: T): T {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}
