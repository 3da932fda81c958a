/** The state of the connection to the tables, for any screen to show. */

import { computed, signal } from "@preact/signals";
import { t } from "../i18n";

const SLOW_MS = 1500;

/**
 * Whether this is the static site, where the tables are in this browser and no other device can reach them.
 */
export const IS_SITE = import.meta.env.MODE === "site";

/** Returns the full address of a route. The server may be mounted under a path. */
export const addressOf = (path: string) => new URL(`.${path}`, location.href).href;

/** Returns a text about the connection, which is worded differently on the site. */
export const connectionText = (key: "offline" | "error.offline" | "error.slow") =>
  t(IS_SITE ? `site.${key}` : key);

const overdue = signal(0);

/** Whether the last request got through. */
export const reachable = signal(true);
/** Whether a request that should be quick is still unanswered. */
export const slow = computed(() => overdue.value > 0);

/**
 * How much of the site's Python has been downloaded, from 0 to 1. It is null once Python runs, or has
 * failed to.
 */
export const startupProgress = signal<number | null>(null);
/** The last error that no request was waiting for. */
export const backgroundError = signal<Error | null>(null);
/** Switches to a waiting new version of the site. It returns false if another tab prevents that. */
export const switchVersion = signal<(() => Promise<boolean>) | null>(null);

/** Awaits a request, and sets `slow` while it is overdue. */
export async function flagIfSlow<T>(request: Promise<T>): Promise<T> {
  let late = false;
  const timer = setTimeout(() => {
    late = true;
    overdue.value++;
  }, SLOW_MS);
  try {
    return await request;
  } finally {
    clearTimeout(timer);
    if (late) overdue.value--;
  }
}
