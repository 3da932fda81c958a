/** The scene is what the screens draw: the live game, early moves, an animation frame or a reviewed position. */

import type { Aids, Layout, Move, OpenQuestion, Position, Stopped, TurnAids, Update } from "../protocol.gen";
import { actingOf, type Version, versionOf } from "./acting";
import type { Mode } from "./state";

/** A past position that the stage is showing, after `at` moves. `seat` is whose tavern it shows. */
export interface Frame {
  at: number;
  view: Position;
  seat: number;
}

export interface Staging {
  frame: Frame | null;
  /** Whether the screen goes to a rival's tavern for their turn. */
  followsTurns: boolean;
}

export interface Scene {
  mode: Mode["kind"] | "watching";
  view: Position;
  /** Whether the decision on screen is made before its turn has come. */
  isEarly: boolean;
  /** What an action on this scene must name. */
  version: Version;
  /** The seat whose tavern is shown. If several people share the screen, it is the one who decides next. */
  seat: number;
  /** Whether this browser plays that seat. */
  mine: boolean;
  /** The number of moves that led to `view`, not counting early ones. */
  length: number;
  legal: Move[];
  question: OpenQuestion | null;
  aids: Aids | null;
  turnAids: TurnAids | null;
  stopped: Stopped | null;
  /** The seat whose action an undo would reverse. */
  undoSeat: number | null;
  layout: Layout;
  /** The newest update from the table, whatever the mode. */
  live: Update;
}

export function sceneOf(layout: Layout, live: Update, mode: Mode, staging: Staging): Scene {
  const reviewed = mode.kind === "review" ? mode.shown : null;
  const frame = mode.kind === "live" ? staging.frame : null;
  const past = reviewed ?? frame;
  const acting = past ? { view: past.view, decision: null } : actingOf(live);
  const { view, decision } = acting;
  const isEarly = acting === live.early;
  const showsMover = reviewed || isEarly || (staging.followsTurns && view.turn);
  const seat = frame?.seat ?? (showsMover ? (view.to_move ?? 0) : live.home_seat);
  const undoSeat = live.early?.can_undo ? live.early.seat : live.undo_seat;
  return {
    mode: reviewed ? "review" : frame ? "watching" : "live",
    isEarly,
    version: versionOf(live),
    view,
    seat,
    mine: live.players[seat].mine,
    length: past?.at ?? live.length,
    legal: decision?.legal ?? [],
    question: decision?.question ?? null,
    aids: decision?.aids ?? null,
    turnAids: decision?.aids.turn ?? null,
    stopped: decision?.stopped ?? null,
    undoSeat: past ? null : undoSeat,
    layout,
    live,
  };
}

type Verb = Move["verb"];
/** The kind of move that can have this verb. */
type MoveOf<V extends Verb, M = Move> = M extends Move ? (V extends M["verb"] ? M : never) : never;

export function withVerb<V extends Verb>(moves: Move[], ...verbs: V[]): MoveOf<V>[] {
  return moves.filter((move): move is MoveOf<V> => (verbs as Verb[]).includes(move.verb));
}

export const can = ({ legal }: Scene, ...verbs: Verb[]) => withVerb(legal, ...verbs).length > 0;

export const isPast = ({ mode }: Scene) => mode === "watching" || mode === "review";
export const isDealing = ({ phase }: Position) => phase === "evening" || phase === "filling";

/** Returns the current turn, or null if it is not that seat's. */
export const turnOf = (view: Position, seat: number) => (view.to_move === seat ? view.turn : null);

/** Says whether a table, or its summary, is still waiting for players. */
export const hasOpenSeat = ({ players }: Pick<Update, "players">) => players.some(({ open }) => open);
