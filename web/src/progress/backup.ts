/** Exports everything that the browser holds to one file, and imports such a file. */

import { t } from "../i18n";
import { download } from "../parts/navigation";
import { TABLES_OF_NAMES } from "../parts/setFile";
import { firstTries, type OwnSet, ownSets, prefer, preferences, puzzles, results, stars } from "../storage";
import { transport } from "../transport";
import { type Backup, FORMAT, KIND, readBackup } from "./backupFile";
import { exportGames, importGames } from "./backupGames";
import { backupReminder } from "./backupReminder";
import { dayOf } from "./days";
import { mergedPuzzles, mergedResults, mergedSets, mergedStars, mergedTries } from "./merging";
import { allSolvedPuzzles } from "./puzzles";
import { allStars } from "./stars";

export { isBackup } from "./backupFile";

export async function gatherAll() {
  return {
    kind: KIND,
    format: FORMAT,
    games: await exportGames(),
    results: results.signal.peek(),
    firstTries: firstTries.signal.peek(),
    puzzles: puzzles.signal.peek(),
    stars: stars.signal.peek(),
    sets: ownSets.signal.peek(),
    learned: preferences.signal.peek().learned ?? [],
  } satisfies Record<keyof Backup, unknown>;
}

export async function exportAll(): Promise<void> {
  const file = new Blob([JSON.stringify(await gatherAll())], { type: "application/json" });
  download(`karczma-${dayOf(new Date())}.json`, file);
  prefer({ backedUp: backupReminder().worth });
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * Says whether the value has lists and objects where the model has. An object of named entries may have any
 * keys.
 */
function isShapedLike(value: unknown, model: unknown, key = ""): boolean {
  if (Array.isArray(model)) return Array.isArray(value);
  if (!isTable(model)) return !isTable(value) && !Array.isArray(value);
  if (!isTable(value)) return false;
  if (key === "monastery") return true; // a space holds a bonus or a list of them
  if (TABLES_OF_NAMES.includes(key)) return Object.values(value).every(isTable);
  return Object.keys(model).every((part) => isShapedLike(value[part], model[part], part));
}

/**
 * Throws unless each set has the structure of a set. Its values may be faulty, since the editor shows
 * those.
 */
async function checked(sets: Backup["sets"]): Promise<Record<string, OwnSet>> {
  const model = (await transport.shippedSet()).set;
  for (const [id, { set }] of Object.entries(sets))
    if (!isShapedLike(set, model)) throw new Error(t("backup.damaged", { place: `sets.${id}` }));
  return sets as unknown as Record<string, OwnSet>;
}

const countProgress = () => ({
  results: Object.keys(results.signal.peek()).length,
  sets: Object.keys(ownSets.signal.peek()).length,
  stars: allStars(),
  puzzles: allSolvedPuzzles(),
});

/**
 * Merges an export into this browser, and returns a report for the player. It is safe to repeat after a
 * failure.
 */
export async function importAll(file: Blob): Promise<string> {
  const backup = await readBackup(file);
  const sets = await checked(backup.sets);
  const before = countProgress();
  results.update((own) => mergedResults(own, backup.results));
  firstTries.update((own) => mergedTries(own, backup.firstTries));
  puzzles.update((own) => mergedPuzzles(own, backup.puzzles));
  stars.update((own) => mergedStars(own, backup.stars));
  ownSets.update((own) => mergedSets(own, sets));
  preferences.update((own) => ({
    ...own,
    learned: [...new Set([...(own.learned ?? []), ...backup.learned])],
  }));
  const after = countProgress();
  const gained = (kind: keyof typeof after) => after[kind] - before[kind];
  const { counts, reopened, faults } = await importGames(backup.games);
  const notable = (["updated", "diverged", "elsewhere", "left"] as const).filter(
    (outcome) => counts[outcome],
  );
  return [
    t("backup.imported", { games: counts.added, results: gained("results"), sets: gained("sets") }),
    ...(gained("stars") ? [t("backup.stars", { n: gained("stars") })] : []),
    ...(gained("puzzles") ? [t("backup.puzzles", { n: gained("puzzles") })] : []),
    ...notable.map((outcome) => t(`backup.${outcome}`, { n: counts[outcome] })),
    ...(reopened ? [t("backup.reopened")] : []),
    ...(faults.length ? [t("backup.refused", { n: faults.length, cause: faults[0] })] : []),
  ].join(" ");
}
