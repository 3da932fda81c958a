/** The site's games, in IndexedDB. A game is one row with the columns of `_hosting/rows.py`. */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Row {
  id: string;
  revision: number;
  [column: string]: unknown;
}

interface Schema extends DBSchema {
  games: { key: string; value: Row };
}

// A stored format: a change needs a new version, and a migration in `upgrade`.
const NAME = "karczma";
const VERSION = 1;
const LISTED = ["id", "moved", "summary", "seating"];

let opened: Promise<IDBPDatabase<Schema>> | null = null;

function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>(NAME, VERSION, {
    upgrade: (created) => created.createObjectStore("games", { keyPath: "id" }),
    blocking: letGo,
    terminated: letGo,
  });
  return opened;
}

function letGo(): void {
  opened?.then(
    (old) => old.close(),
    () => {},
  );
  opened = null;
}

/** Only if the row still has that revision, so that two tabs cannot both go on from it. */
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

/** `Storage` of `_hosting/needs.py`. */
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

/** Safari drops the connection of a page that has slept, so the next query opens a new one. */
export async function query(name: keyof typeof queries, values: unknown[]): Promise<object> {
  let isOpen = false;
  try {
    await database();
    isOpen = true;
    return { result: await Reflect.apply(queries[name], null, values) };
  } catch (error) {
    letGo();
    return { failure: FAILURES[(error as Error).name] ?? (isOpen ? "unavailable" : "storage_blocked") };
  }
}
