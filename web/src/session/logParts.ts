/** Divides the log into drafts, finished turns, and the single moves between them. */

import type { GameEvent } from "../protocol.gen";

/** The entries of the log from `from` up to, but not including, `to`. */
export interface LogPart {
  kind: "draft" | "turn" | "move";
  from: number;
  to: number;
}

const has = (entry: GameEvent[], kind: GameEvent["kind"]) => entry.some((event) => event.kind === kind);
const isPick = ([first]: GameEvent[]) => first?.kind === "move" && first.move.verb === "draft";

export function logParts(log: GameEvent[][]): LogPart[] {
  const parts: LogPart[] = [];
  // How many parts there were when the running turn began. A game can also start in the middle of a turn.
  let beforeTurn: number | null = null;
  for (const [at, entry] of log.entries()) {
    const last = parts.at(-1);
    if (isPick(entry) && last?.kind === "draft") last.to = at + 1;
    else parts.push({ kind: isPick(entry) ? "draft" : "move", from: at, to: at + 1 });
    if (has(entry, "turn_ends") && beforeTurn !== null) {
      const [{ from }] = parts.splice(beforeTurn);
      parts.push({ kind: "turn", from, to: at + 1 });
      beforeTurn = null;
    }
    if (has(entry, "turn_begins")) beforeTurn = parts.length;
  }
  return parts;
}
