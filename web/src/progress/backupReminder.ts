import { ownSets, preferences, puzzles, results, stars } from "../storage";

/** What a puzzle and a set are worth, and how much calls for a reminder, all counted in finished games. */
const [A_PUZZLE, A_SET, MUCH] = [0.2, 5, 10];

/**
 * Returns how much the browser holds, and whether enough was added since the last export to remind the
 * player.
 */
export function backupReminder(): { worth: number; reminds: boolean } {
  const [games, challenges, tried, sets] = [results, stars, puzzles, ownSets].map(
    ({ signal }) => Object.keys(signal.value).length,
  );
  const worth = games + challenges + A_PUZZLE * tried + A_SET * sets;
  return { worth, reminds: worth - (preferences.signal.value.backedUp ?? 0) >= MUCH };
}
