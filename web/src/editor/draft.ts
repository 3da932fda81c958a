/** The set being edited. Each keystroke is kept at once, valid or not; the table's side reads and judges it. */

import { effect, signal } from "@preact/signals";
import { complain } from "../parts/notice";
import type { Bonus, BonusOption, ComponentSet, Verdict } from "../protocol.gen";
import { type OwnSet, ownSets } from "../storage";
import { transport } from "../transport";
import { activeSet } from "../words/activeSet";
import { bonusOf, confirmAt, putAt, valueAt } from "./edits";

const CHECK_AFTER_MS = 250;

export const draftId = signal("");
export const verdict = signal<Verdict | null>(null);
/** Every bonus met so far, so that one just picked can be drawn before the next verdict. */
const bonuses = signal<Record<string, Bonus>>({});

export const draft = () => ownSets.signal.value[draftId.value];
export const at = <T>(path: string) => valueAt<T>(draft().set, path);

export function changeDraft(change: (own: OwnSet) => void): void {
  ownSets.update((all) => {
    const own = structuredClone(all[draftId.value]);
    change(own);
    return { ...all, [draftId.value]: own };
  });
}

export const put = (path: string, value: unknown) => changeDraft(({ set }) => putAt(set, path, value));

export function confirm(paths: string[]): void {
  changeDraft(({ set }) => {
    for (const path of paths) confirmAt(set, path);
  });
}

export function learnBonuses(found: Record<string, Bonus>): void {
  bonuses.value = { ...bonuses.value, ...found };
}

/** The text to put into the set for these options. */
export function textOf(options: BonusOption[]): string {
  const bonus = bonusOf(options);
  learnBonuses({ [bonus.text]: bonus });
  return bonus.text;
}

async function check(set: ComponentSet): Promise<void> {
  const found = await transport.checkSet(set);
  learnBonuses(found.reading.bonuses);
  if (draft()?.set === set) verdict.value = found;
}

/** Makes that draft the active set, and has it checked after each change, until the result is called. */
export function edit(id: string): () => void {
  draftId.value = id;
  verdict.value = null;
  const stopChecking = effect(() => {
    const set = draft()?.set;
    const delay = verdict.peek() ? CHECK_AFTER_MS : 0;
    const timer = set && setTimeout(() => check(set).catch(complain), delay);
    return () => clearTimeout(timer);
  });
  const stopDescribing = effect(() => {
    const [set, reading] = [draft()?.set, verdict.value?.reading];
    activeSet.value = set && reading ? { ...reading, bonuses: bonuses.value, set } : null;
  });
  return () => {
    stopChecking();
    stopDescribing();
  };
}
