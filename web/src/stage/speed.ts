/** The speed of animations. */

import { computed, effect } from "@preact/signals";
import { matching } from "../parts/window";
import { preferences } from "../storage";

const PACES = { normal: 1, fast: 0.5, instant: 0 };
type Speed = keyof typeof PACES;
export const SPEEDS = Object.keys(PACES) as Speed[];

const wantsStillness = matching("(prefers-reduced-motion: reduce)");

export const speed = computed<Speed>(() => {
  const chosen = SPEEDS.find((name) => name === preferences.signal.value.speed);
  return chosen ?? (wantsStillness.value ? "instant" : "normal");
});
export const pace = computed(() => PACES[speed.value]);

// The style sheets use the speed too.
effect(() => {
  document.documentElement.dataset.speed = speed.value;
  document.documentElement.style.setProperty("--pace", String(pace.value));
});
