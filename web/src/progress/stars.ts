/** The player's best stars in each shipped challenge, which outlast the games that earned them. */

import type { Summary } from "../protocol.gen";
import { stars } from "../storage";
import { mergedStars } from "./merging";

export const bestStars = (id: string | null) =>
  id !== null && Object.hasOwn(stars.signal.value, id) ? stars.signal.value[id] : 0;

export const allStars = () => Object.values(stars.signal.value).reduce((sum, earned) => sum + earned, 0);

/** Records the stars of each finished challenge that has more than its best so far. */
export function recordStars(games: Summary[]): void {
  for (const { scenario, players, stars: earned = 0 } of games) {
    const id = scenario?.kind === "challenge" && players[scenario.seat].mine ? scenario.id : null;
    if (id && earned > bestStars(id)) stars.update((old) => mergedStars(old, { [id]: earned }));
  }
}
