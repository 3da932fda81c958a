/** A player acts either in the live game or on their early moves. The session treats the two alike. */

import type { Play, Position, Update } from "../protocol.gen";

/** Names the position that an action answers: a number in the live game, and a text among early moves. */
export type Version = Play["version"];

/** Returns the position and the decision in front of the player. */
export function actingOf(update: Update): Pick<Update, "view" | "decision"> {
  return update.early?.decision ? update.early : update;
}

export const versionOf = (update: Update): Version => update.early?.version ?? update.version;

/** Returns a key for the mover's decision. It stays the same all through a turn, early or live. */
export function decisionKey({ round, phase, turn, to_move, seats }: Position): string {
  return [round, to_move, turn ? "turn" : phase, seats[to_move ?? 0].coaster.length].join(" ");
}

/** Says whether the player has yet to finish the decision that they had begun early. */
export function goesOnDeciding({ early }: Update, update: Update): boolean {
  const { view, decision } = actingOf(update);
  return early !== null && decision !== null && decisionKey(early.view) === decisionKey(view);
}
