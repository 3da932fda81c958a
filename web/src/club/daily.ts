/** Enters the player's game of today's evening into the leaderboards of their clubs. */

import { computed, effect, untracked } from "@preact/signals";
import { dayOf } from "../progress/days";
import { allResults, keyOf } from "../progress/results";
import { tokens } from "../storage";
import { enterDaily } from "./routes";

/** Returns the first game of today's evening that the player has finished. */
const todaysResult = () => allResults().find(({ day }) => day === dayOf(new Date()));

/** Enters the score, if there is one. A failure is ignored, since the club's page enters it again. */
export async function enterTodaysScore(): Promise<void> {
  const result = todaysResult();
  const held = Object.entries(tokens.signal.peek()).find(([id, token]) => token && keyOf(id) === result?.key);
  if (!result || !held) return;
  const [id, token] = held;
  await enterDaily({ seat: { id, token }, is_repeat: result.marks.includes("known_deal") }).catch(() => {});
}

/** Enters today's score as soon as the game ends. */
export function keepLeaderboardsUpToDate(): void {
  const finished = computed(() => todaysResult()?.key);
  effect(() => void (finished.value && untracked(enterTodaysScore)));
}
