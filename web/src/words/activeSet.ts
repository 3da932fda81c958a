/** The component set that is being played or edited. All words and pieces follow it. */

import { computed, signal } from "@preact/signals";
import { language } from "../i18n";
import type { Bonus, ComponentSet, SetDescription } from "../protocol.gen";

export const activeSet = signal<SetDescription | null>(null);

export function description(): SetDescription {
  if (!activeSet.value) throw new Error("no component set is loaded");
  return activeSet.value;
}

export const set = (): ComponentSet => description().set;

/** A set's keys are a user's words, and may be such as `constructor`. */
export const own = <T>(table: Record<string, T>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** What a text in the set stands for. */
export const printedBonus = (text: string): Bonus =>
  own(description().bonuses, text) ?? { text, options: [] };

const cache = computed(() => ({
  set: activeSet.value,
  language: language.value,
  lines: new Map<string, string[]>(),
}));

/** Every piece on the table asks for its explanation at every move. */
export function memoised<Args extends unknown[]>(name: string, words: (...args: Args) => string[]) {
  return (...args: Args): string[] => {
    const { lines } = cache.value;
    const key = name + JSON.stringify(args);
    const found = lines.get(key) ?? words(...args);
    lines.set(key, found);
    return found;
  };
}
