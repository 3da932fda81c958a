/** Decides which links a table offers. The host checks again when one is made. */

import type { Update } from "../../protocol.gen";

/** Says whether the player finished this game alone against bots, so that a friend can try to beat it. */
export function hasAScoreToBeat({ finished, abandoned, players }: Update): boolean {
  const people = players.filter(({ person }) => person);
  return finished && !abandoned && people.length === 1 && people[0].mine && !people[0].resigned;
}

/** Says whether there is any link to send. A running game's position counts as a hint. */
export const canShare = ({ finished, hints, players }: Update) =>
  finished || (hints && players.some(({ mine }) => mine));
