import { dayOf } from "../progress/days";
import { keyOf } from "../progress/results";
import { firstTries, results, tokens } from "../storage";
import { enterDaily } from "./routes";

/** Enters the player's first try at today's evening into their clubs' leaderboards, if it is finished. */
export async function enterTodaysScore(): Promise<void> {
  const key = firstTries.signal.peek()[dayOf(new Date())]?.key;
  const held = Object.entries(tokens.signal.peek()).find(([id, token]) => token && keyOf(id) === key);
  if (held && key in results.signal.peek()) await enterDaily({ id: held[0], token: held[1] }).catch(() => {});
}
