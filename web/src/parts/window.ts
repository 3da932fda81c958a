/**
 * The window sizes for which the table has a layout. The style sheets use the same media queries. They are
 * in em, which is 16 pixels by default, so a larger font gets the layout of a smaller window.
 */

import { type ReadonlySignal, signal } from "@preact/signals";

export function matching(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** Whether the window is too small for the whole table at once. */
export const narrow = matching("(width < 62.5em), (height < 31.25em)");
/** Whether the window has room for the rivals' taverns. */
export const roomy = matching("(width >= 100em) and (height >= 53.75em)");
/** Whether a phone on its side is too short to have the guest book in the Market tab. */
export const shortSideways = matching("(height < 31.25em) and (35em <= width < 52em)");
