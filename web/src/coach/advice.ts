/** Works out how advice is drawn on the table: which dice go where, and in what order things are bought. */

import type { GameEvent, Move } from "../protocol.gen";

/** The advised `sequence` of moves, and the moves to do `without`, which are drawn crossed out. */
export interface Drawing {
  sequence: Move[];
  without: Move[];
}

export interface Ghost {
  move: Extract<Move, { space: string }>;
  crossed: boolean;
}

/** The mark on a piece: its numbers among the purchases, a star if it has none, or a cross. */
export interface Badge {
  steps: number[];
  crossed: boolean;
}

export const NOTHING_DRAWN: Drawing = { sequence: [], without: [] };

const LONGEST_PLAN = 40;
const NUMBERED: Move["verb"][] = ["buy", "recruit", "upgrade", "nobles", "treat", "pray"];

/** Says whether a move only carries a plan out, and so needs no advice of its own. */
export const isRoutine = ({ verb }: Move) => ["ready", "serve", "sing", "end"].includes(verb);
export const placesADie = (move: Move): move is Ghost["move"] =>
  move.verb === "place" || move.verb === "move";

/** Returns a move's number among the purchases, from 1. It is null for other moves and for a lone move. */
function stepOf(sequence: Move[], index: number): number | null {
  const isNumbered = ({ verb }: Move) => NUMBERED.includes(verb);
  if (!isNumbered(sequence[index]) || sequence.length === 1) return null;
  return sequence.slice(0, index + 1).filter(isNumbered).length;
}

export function ghostsOn({ sequence, without }: Drawing, space: string): Ghost[] {
  const among = (moves: Move[], crossed: boolean) =>
    moves.flatMap((move) => (placesADie(move) && move.space === space ? [{ move, crossed }] : []));
  return [...among(sequence, false), ...among(without, true)];
}

export function badgeFor({ sequence, without }: Drawing, is: (move: Move) => boolean): Badge | null {
  const places = [...sequence.keys()].filter((index) => is(sequence[index]));
  if (places.length)
    return { steps: places.flatMap((index) => stepOf(sequence, index) ?? []), crossed: false };
  return without.some(is) ? { steps: [], crossed: true } : null;
}

export const movesIn = (entries: GameEvent[][]): Move[] =>
  entries.flatMap(([first]) => (first?.kind === "move" ? [first.move] : []));

/**
 * Returns a fingerprint of the last moves before a position. Moving a placed die changes them, but not
 * their count.
 */
export const movesBefore = (log: GameEvent[][], at: number) =>
  JSON.stringify(movesIn(log.slice(0, at + 1).slice(-LONGEST_PLAN)));

/**
 * Returns what is left of a sequence after the `played` moves, in any order, or null if they depart from
 * it.
 */
export function remainderOf(sequence: Move[], played: Move[]): Move[] | null {
  const left = [...sequence];
  for (const move of played) {
    const index = left.findIndex(({ text }) => text === move.text);
    if (move.verb === "end" || (index < 0 && !isRoutine(move))) return null;
    if (index >= 0) left.splice(index, 1);
  }
  return left.length ? left : null;
}

/** One entry of the legend: a move, and how often it occurs. */
export interface LegendEntry {
  move: Move;
  times: number;
  /** The other sequence has this move too, so only the count differs. */
  inBoth: boolean;
}

export function legendEntries(moves: Move[], other: Move[]): LegendEntry[] {
  const entries = new Map<string, LegendEntry>();
  for (const move of moves) {
    const times = (entries.get(move.text)?.times ?? 0) + 1;
    entries.set(move.text, { move, times, inBoth: other.some(({ text }) => text === move.text) });
  }
  return [...entries.values()];
}
