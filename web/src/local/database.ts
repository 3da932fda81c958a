/** Stores the site's games in IndexedDB. A game is one row with the columns of `_hosting/rows.py`. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Row {
  id: string;
  revision: number;
  [column: string]: unknown;
}

interface Schema extends DBSchema {
  games: { key: string; value: Row };
}

// This is a stored format, so a change needs a new version and a migration in `upgrade`.
const NAME = "karczma";
const VERSION = 2; // its rows have more keys than those of version 1, which are read as they are
const LISTED = ["id", "moved", "summary", "seating"];

let opened: Promise<IDBPDatabase<Schema>> | null = null;

function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>(NAME, VERSION, {
    upgrade: (stored, oldVersion) => oldVersion || stored.createObjectStore("games", { keyPath: "id" }),
    blocking: closeDatabase,
    terminated: closeDatabase,
  });
  return opened;
}

function closeDatabase(): void {
  opened?.then(
    (old) => old.close(),
    () => {},
  );
  opened = null;
}

/** Changes or deletes a row if it still has that revision, so that two tabs cannot both continue from it. */
async function replace(id: string, revision: number | undefined, change: (row?: Row) => Row | null) {
  const { store, done } = (await database()).transaction("games", "readwrite", { durability: "strict" });
  const write = async () => {
    const row = await store.get(id);
    if (row?.revision !== revision) return false;
    const changed = change(row);
    await (changed ? store.put(changed) : store.delete(id));
    return true;
  };
  const [written] = await Promise.all([write(), done]);
  return written;
}

const load = async (id: string) => (await database()).get("games", id);

/** The methods of the `Storage` interface that Python's `_hosting` needs. */
export const queries = {
  load,
  revision: async (id: string) => (await load(id))?.revision,
  create: (deal: object, game: Row) => replace(game.id, undefined, () => ({ ...deal, ...game })),
  save: (id: string, before: number, columns: Row) => replace(id, before, (row) => ({ ...row, ...columns })),
  remove: (id: string, revision: number) => replace(id, revision, () => null),
  async summaries(ids: string[]) {
    const rows = (await Promise.all(ids.map(load))).filter((row) => row !== undefined);
    return rows.map((row) => Object.fromEntries(LISTED.map((column) => [column, row[column]])));
  },
};

const FAILURES: Record<string, string> = {
  QuotaExceededError: "storage_full",
  VersionError: "storage_newer",
  SecurityError: "storage_blocked",
};

/** Runs a query. After a failure the next one reconnects, since Safari drops a sleeping page's connection. */
export async function query(name: keyof typeof queries, values: unknown[]): Promise<object> {
  let isOpen = false;
  try {
    await database();
    isOpen = true;
    return { result: await Reflect.apply(queries[name], null, values) };
  } catch (error) {
    closeDatabase();
    return { failure: FAILURES[(error as Error).name] ?? (isOpen ? "unavailable" : "storage_blocked") };
  }
}
