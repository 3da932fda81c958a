/** Manages two workers: one for bots' moves and hints, and one for long jobs. */

import { proxy } from "comlink";
import { cache, cached } from "./answers";
import { download } from "./download";
import { newestFirst } from "./newestFirst";
import { SupervisedWorker } from "./supervised";
import type { Pool } from "./tables.worker";
import type { Report, Thinker } from "./thinking.worker";

// Longer than a person's turn, or the analysis during play would start Python again in each round.
const IDLE_MS = 300_000;
const FIRST_BACKOFF_MS = 1000;
const LONGEST_BACKOFF_MS = 60_000;

const thinker = () =>
  new SupervisedWorker<Thinker>(
    () => new Worker(new URL("./thinking.worker.ts", import.meta.url), { type: "module", name: "thinking" }),
    async (api) => api.start(await download()),
  );
const bots = thinker();
const slow = thinker();
const enqueue = newestFirst((why) => slow.stop(why));
let backoffMs = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** Starts the bots' worker early, so that a bot's first move does not wait for it. */
export function wakeBots(): void {
  bots.call(async () => {}).catch(() => {});
}

async function runLongJob(job: string, report?: Report): Promise<string> {
  const answer = await enqueue(() => slow.call((api) => api.think(job, report && proxy(report))));
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => slow.isIdle && slow.stop(), IDLE_MS);
  return answer;
}

async function runCachedJob(job: string, report?: Report): Promise<string> {
  const known = await cached(job);
  if (known) return known;
  const answer = await runLongJob(job, report);
  await cache(job, answer);
  return answer;
}

/**
 * Runs a short job. It waits longer after each failure, or a phone short of memory would restart Python for
 * ever.
 */
async function runBotJob(job: string): Promise<string> {
  if (backoffMs) await new Promise((rested) => setTimeout(rested, backoffMs));
  try {
    const answer = await bots.call((api) => api.think(job));
    backoffMs = 0;
    return answer;
  } catch (error) {
    backoffMs = Math.min(2 * backoffMs || FIRST_BACKOFF_MS, LONGEST_BACKOFF_MS);
    throw error;
  }
}

const RUNNERS = { bots: runBotJob, slow: runLongJob, cached: runCachedJob };

/** Runs a job in one of the workers, and returns its answer, or an empty string if the worker died. */
export function think(pool: Pool, job: string, report?: Report): Promise<string> {
  return RUNNERS[pool](job, report && ((done) => void report(done))).catch(() => "");
}
