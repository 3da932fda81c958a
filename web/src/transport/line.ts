/** How the line to the tables is doing, for any screen to show. */

import { computed, signal } from "@preact/signals";

const SLOW_MS = 1500;

const overdue = signal(0);

/** Did the last attempt get through? */
export const reachable = signal(true);
/** Is a request that should be quick still unanswered? */
export const slow = computed(() => overdue.value > 0);

export async function timed<T>(request: Promise<T>): Promise<T> {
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
