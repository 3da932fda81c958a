/** Keeping the log whole: from each update's news where that follows on, or else from the story. */

import type { GameEvent, Story, Update } from "../protocol.gen";
import type { Effect, Log } from "./state";

export function followUpdate(log: Log, { _page }: Update, effects: Effect[]): Log {
  if (log.revision !== null && log.revision >= _page.revision) return log;
  if (log.revision !== null && log.revision === _page.news_since) {
    const kept = log.entries.slice(0, _page.news_from + 1); // the set-up is entry 0
    return extended(log, [...kept, ..._page.news], _page.revision, effects);
  }
  if (!log.fetching) effects.push({ type: "fetch_story" });
  return { ...log, fetching: true };
}

/** After a failure, the next update asks again. */
export function takeStory(log: Log, story: Story | null, update: Update | null, effects: Effect[]): Log {
  const idle = { ...log, fetching: false };
  if (!story || !update) return idle;
  const newer = log.revision === null || story.revision > log.revision;
  return followUpdate(newer ? extended(idle, story.log, story.revision, effects) : idle, update, effects);
}

function extended(log: Log, entries: GameEvent[][], revision: number, effects: Effect[]): Log {
  const added = entries.slice(log.entries.length);
  if (log.revision !== null && added.length) effects.push({ type: "announce", entries: added });
  return { ...log, entries, revision };
}
