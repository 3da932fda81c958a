/** Caches the answers of long jobs in IndexedDB. */

import { archive } from "virtual:python";
import { openDB } from "idb";

type CachedAnswers = { archive: string; key: string; answer: string }[];

const ANSWERS_KEPT = 24;

/** Changes the cache and returns it. Another version's answers are dropped, and a failure is ignored. */
async function updateCache(change: (kept: CachedAnswers) => CachedAnswers): Promise<CachedAnswers> {
  try {
    const database = await openDB("karczma answers", 1, {
      upgrade: (made) => made.createObjectStore("kept"),
    });
    const before: CachedAnswers = (await database.get("kept", 0)) ?? [];
    const after = change(before.filter((kept) => kept.archive === archive)).slice(-ANSWERS_KEPT);
    await database.put("kept", after, 0).finally(() => database.close());
    return after;
  } catch {
    return [];
  }
}

/** Returns the answer that is cached under that key, or an empty string. */
export async function cached(key: string): Promise<string> {
  return (await updateCache((kept) => kept)).find((kept) => kept.key === key)?.answer ?? "";
}

export async function cache(key: string, answer: string): Promise<void> {
  await updateCache((kept) => [...kept, { archive, key, answer }]);
}
