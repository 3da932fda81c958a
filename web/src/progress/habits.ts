/** Follows the player's habits from game to game. */

import { CAUSES, POSITIONS_PER_CAUSE } from "../protocol.gen";
import type { KeyedResult } from "./results";

const RECENT_GAMES = 3;
const GAMES_FOLLOWED = 10;
/** A habit costs at least this many points in an average game. */
const LEAST_COST = 3;
/** It is cured when each recent game cost less than this share of the earlier average. */
const CURED_SHARE = 1 / 3;

export interface Habit {
  cause: string;
  /** What it cost in each of the last games, oldest first. */
  costs: number[];
  /** Its average cost in the most recent of those. */
  recent: number;
  isCured: boolean;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

/** Returns the habits that cost points in the last analysed games, the costliest first. */
export function habitsIn(games: KeyedResult[]): Habit[] {
  const followed = games.flatMap(({ costs }) => (costs ? [costs] : [])).slice(-GAMES_FOLLOWED);
  return CAUSES.flatMap((cause) => {
    const costs = followed.map((game) => game[cause] ?? 0);
    const [earlier, latest] = [costs.slice(0, -RECENT_GAMES), costs.slice(-RECENT_GAMES)];
    const wasAHabit = earlier.length > 1 && mean(earlier) >= LEAST_COST;
    const isCured = wasAHabit && Math.max(...latest) < CURED_SHARE * mean(earlier);
    return wasAHabit || mean(latest) >= LEAST_COST ? [{ cause, costs, recent: mean(latest), isCured }] : [];
  }).sort((one, other) => Number(one.isCured) - Number(other.isCured) || other.recent - one.recent);
}

export const practiceAddress = (cause: string, number: number) => `practice/${cause}/${number}`;

/**
 * Returns the addresses of positions that practise a cause: the player's own, newest first, and then the
 * shipped ones. `ids` has the kept games by key.
 */
export function practiceFor(cause: string, games: KeyedResult[], ids: Map<string, string>): string[] {
  const own = games
    .toReversed()
    .filter(({ key }) => ids.has(key))
    .flatMap(({ key, moments }) => (moments?.[cause] ?? []).map((at) => `try/${ids.get(key)}/${at}`));
  const shipped = Array.from({ length: POSITIONS_PER_CAUSE }, (_, index) =>
    practiceAddress(cause, index + 1),
  );
  return [...own, ...shipped].slice(0, POSITIONS_PER_CAUSE);
}
