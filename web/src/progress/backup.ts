/** Taking everything to another browser. */

import { t } from "../i18n";
import { download, holdToken } from "../parts/navigation";
import { TABLES_OF_NAMES } from "../parts/setFile";
import type { Summary } from "../protocol.gen";
import {
  firstTries,
  type OwnSet,
  origins,
  ownSets,
  prefer,
  preferences,
  puzzles,
  results,
  spareTokens,
  tokens,
} from "../storage";
import { transport } from "../transport";
import { Refusal } from "../transport/types";
import { type BackedUpGame, type Backup, FORMAT, KIND, readBackup } from "./backupFile";
import { dayOf } from "./days";
import { mergedPuzzles, mergedResults, mergedSets, mergedTries } from "./merging";
import { keyOf } from "./results";
import { muchToLose } from "./stakes";

export { isBackup } from "./backupFile";

async function backedUp(id: string, token: string, game?: Summary): Promise<BackedUpGame> {
  const hasRecord = game && (!game.online || game.winners.length > 0);
  const record = hasRecord ? JSON.parse(await (await transport.table(id, token).record()).text()) : undefined;
  return { id, key: keyOf(id), token, spare: spareTokens.signal.peek()[id], record };
}

export async function exportAll(): Promise<void> {
  const held = tokens.signal.peek();
  const listed = await transport.list(held);
  const games: BackedUpGame[] = [];
  for (const [id, token] of Object.entries(held))
    games.push(
      await backedUp(
        id,
        token,
        listed.find((game) => game.id === id),
      ),
    );
  const backup = {
    kind: KIND,
    format: FORMAT,
    games,
    results: results.signal.peek(),
    firstTries: firstTries.signal.peek(),
    puzzles: puzzles.signal.peek(),
    sets: ownSets.signal.peek(),
    learned: preferences.signal.peek().learned ?? [],
  } satisfies Record<keyof Backup, unknown>;
  download(
    `karczma-${dayOf(new Date())}.json`,
    new Blob([JSON.stringify(backup)], { type: "application/json" }),
  );
  prefer({ backedUp: muchToLose().worth });
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Does it have lists and tables where the model has? A table of names may have any entries. */
function isShapedLike(value: unknown, model: unknown, key = ""): boolean {
  if (Array.isArray(model)) return Array.isArray(value);
  if (!isTable(model)) return !isTable(value) && !Array.isArray(value);
  if (!isTable(value)) return false;
  if (TABLES_OF_NAMES.includes(key)) return Object.values(value).every(isTable);
  return Object.keys(model).every((part) => isShapedLike(value[part], model[part], part));
}

/** A draft may have faults, which the editor shows; but it must be laid out as a set. */
async function checked(sets: Backup["sets"]): Promise<Record<string, OwnSet>> {
  const model = (await transport.shippedSet()).set;
  for (const [id, { set }] of Object.entries(sets))
    if (!isShapedLike(set, model)) throw new Error(t("backup.damaged", { place: `sets.${id}` }));
  return sets as unknown as Record<string, OwnSet>;
}

/** Whichever seat this browser plays there stays in use. */
function holdSeats({ id, key, token, spare = [] }: BackedUpGame): void {
  const inUse = tokens.signal.peek()[id] ?? token;
  if (id !== key) origins.update((old) => ({ ...old, [id]: key }));
  for (const seat of [...spare, token].filter(Boolean)) holdToken(id, seat);
  holdToken(id, inUse);
}

/** On the same server a token is enough. Elsewhere a game is opened from its record. */
async function importGames(games: BackedUpGame[]) {
  const theirs = await transport.list(Object.fromEntries(games.map(({ id, token }) => [id, token])));
  const own = new Set((await transport.list(tokens.signal.peek())).map(({ id }) => keyOf(id)));
  const outcome = { added: 0, elsewhere: 0, reopened: 0, faults: [] as string[] };
  for (const game of games) {
    const isHere = theirs.some(({ id }) => id === game.id);
    const isNew = !own.has(game.key) && tokens.signal.peek()[game.id] !== "";
    if (isHere || !game.record) {
      holdSeats(game);
      if (isNew && game.token) outcome[isHere ? "added" : "elsewhere"]++;
    } else if (isNew)
      try {
        holdSeats({ ...(await transport.open(new Blob([JSON.stringify(game.record)]))), key: game.key });
        outcome.added++;
        if (!(game.key in results.signal.peek())) outcome.reopened++;
      } catch (error) {
        if (!(error instanceof Refusal) || error.kind !== "refused") throw error;
        outcome.faults.push(error.message);
      }
  }
  return outcome;
}

/** Returns what to tell the player. After a failure it can be run again. */
export async function importAll(file: Blob): Promise<string> {
  const backup = await readBackup(file);
  const sets = await checked(backup.sets);
  const sizes = () => [results, ownSets].map(({ signal }) => Object.keys(signal.peek()).length);
  const before = sizes();
  results.update((own) => mergedResults(own, backup.results));
  firstTries.update((own) => mergedTries(own, backup.firstTries));
  puzzles.update((own) => mergedPuzzles(own, backup.puzzles));
  ownSets.update((own) => mergedSets(own, sets));
  preferences.update((own) => ({
    ...own,
    learned: [...new Set([...(own.learned ?? []), ...backup.learned])],
  }));
  const [newResults, newSets] = sizes().map((size, place) => size - before[place]);
  navigator.storage?.persist?.();
  const { added, elsewhere, reopened, faults } = await importGames(backup.games);
  return [
    t("backup.imported", { games: added, results: newResults, sets: newSets }),
    ...(reopened ? [t("backup.reopened")] : []),
    ...(elsewhere ? [t("backup.elsewhere", { n: elsewhere })] : []),
    ...(faults.length ? [t("backup.refused", { n: faults.length, cause: faults[0] })] : []),
  ].join(" ");
}
