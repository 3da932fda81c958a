/** The state of one game on screen, as plain data. A move is shown only after the table has stored it. */

import type {
  Action,
  Command,
  FullLog,
  GameEvent,
  Layout,
  Move,
  Position,
  Suggestion,
  Update,
} from "../protocol.gen";
import type { Refusal } from "../transport/types";
import type { Version } from "./acting";

/**
 * A die that the player has picked up, from the hand or from the space `origin`. `index` tells equal dice
 * apart.
 */
export interface HeldDie {
  face: number;
  origin?: string;
  index?: number;
}

/** What the player taps on the board. It is turned into an `Action` only when it is sent. */
export type Tap =
  | { kind: "move"; move: Move }
  // This uses whichever die fits best when it is sent.
  | { kind: "space"; verb: "place" | "serve"; space: string }
  // Without a space, the die goes into the hand.
  | { kind: "carry"; die: HeldDie; space?: string };

export type Mode =
  { kind: "live" } | { kind: "review"; wanted: number; shown: { at: number; view: Position } | null };

/** The events of the set-up and then of each move, as of one revision. */
export interface Log {
  entries: GameEvent[][];
  revision: number | null;
  fetching: boolean;
}

export interface Outgoing {
  id: number;
  command: Command;
}

export interface Session {
  layout: Layout | null;
  update: Update | null;
  log: Log;
  mode: Mode;
  held: HeldDie | null;
  /** Whether a Serve all is in progress. It continues after any questions that come up. */
  servingAll: boolean;
  /** Whether a suggested plan is being fetched. Until it arrives or is cancelled, nothing is served. */
  suggesting: boolean;
  /** The early moves that were left when they last stopped, and the key of their decision. */
  stoppedPlan: { decision: string; moves: Move[] } | null;
  chatDraft: string;
  /** The commands to send, in order. The first is in flight. */
  outbox: Outgoing[];
  lastId: number;
  /** The tap that produced the move in the outbox, if one did. */
  tapInFlight: Tap | null;
  /** The queued taps, each with the phase of the turn in which it is valid. */
  waiting: { tap: Tap; phaseKey: string }[];
  /** Whether the screen has been left. Queued commands are still sent, but no automatic move is added. */
  left: boolean;
  connected: boolean;
  /** The reason why this table cannot be followed any more. */
  gone: string | null;
}

export const NEW_SESSION: Session = {
  layout: null,
  update: null,
  log: { entries: [], revision: null, fetching: false },
  mode: { kind: "live" },
  held: null,
  servingAll: false,
  suggesting: false,
  stoppedPlan: null,
  chatDraft: "",
  outbox: [],
  lastId: 0,
  tapInFlight: null,
  waiting: [],
  left: false,
  connected: true,
  gone: null,
};

/** A command that does not answer a decision. */
export type NonMoveCommand = Exclude<Command, { do: "play" | "say" }>;

/** Something that the player does. `version` ties an action that took time to prepare to its decision. */
export type Intent =
  | { type: "act"; action: Action; version?: Version }
  | { type: "tap"; tap: Tap }
  | { type: "serve_all" }
  | { type: "suggest" }
  | { type: "cancel_suggestion" }
  | { type: "hold"; die: HeldDie | null }
  | { type: "command"; command: NonMoveCommand }
  | { type: "type_chat"; text: string }
  | { type: "send_chat"; key: string }
  | { type: "review"; at: number }
  | { type: "go_live" }
  | { type: "leave_screen" };

/** Something that the transport reports. Null stands for a request that failed. */
export type TransportEvent =
  | { type: "updated"; update: Update }
  | { type: "accepted"; id: number; update: Update }
  // `repeated` says that the command was sent twice, because its first answer never came.
  | { type: "refused"; id: number; command: Command; refusal: Refusal; repeated: boolean }
  | { type: "layout"; layout: Layout | null }
  | { type: "full_log"; fullLog: FullLog | null }
  | { type: "position"; at: number; view: Position | null }
  | { type: "suggestion"; suggestion: Suggestion | null }
  | { type: "connection"; connected: boolean }
  | { type: "gone"; why: string };

/**
 * A side effect that the reducer asks for. `back` is how many moves to undo to make a refused change
 * possible.
 */
export type Effect =
  | { type: "send"; id: number; command: Command }
  | { type: "fetch_update" }
  | { type: "fetch_layout"; again?: boolean }
  | { type: "fetch_log" }
  | { type: "fetch_suggestion" }
  | { type: "abort_suggestion" }
  | { type: "fetch_position"; at: number }
  | { type: "announce"; entries: GameEvent[][] }
  | { type: "not_taken"; why: "busy" | "outdated" }
  | { type: "show_error"; refusal: Refusal; back?: number };
