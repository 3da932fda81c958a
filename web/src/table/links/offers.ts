/** Decides whether a table offers links. The host checks again when one is made. */

import type { Update } from "../../protocol.gen";

/** Says whether there is any link to send. A running game's position counts as a hint. */
export const canShare = ({ finished, hints, players }: Update) =>
  finished || (hints && players.some(({ mine }) => mine));
