/** The set being edited. Each keystroke is kept at once, valid or not; the server judges it. */

import { signal } from "@preact/signals";
import { type OwnSet, ownSets } from "../kept";
import type { ComponentSet, Sourced } from "../types";
import type { Verdict } from "./check";

export const draftId = signal("");
export const shipped = signal<ComponentSet | null>(null);
export const verdict = signal<Verdict | null>(null);

export const draft = () => ownSets.signal.value[draftId.value];

export function changeDraft(change: (own: OwnSet) => void): void {
  ownSets.update((all) => {
    const own = structuredClone(all[draftId.value]);
    change(own);
    return { ...all, [draftId.value]: own };
  });
}

type Tree = Record<string, unknown>;

/** A path is the keys of the file, joined by dots. */
export const at = <T>(path: string, set: ComponentSet | null = draft().set): T =>
  path.split(".").reduce<unknown>((part, key) => (part as Tree | undefined)?.[key], set) as T;

function parentOf(path: string, set: ComponentSet): [Tree, string] {
  const dot = path.lastIndexOf(".");
  return [dot < 0 ? (set as unknown as Tree) : at<Tree>(path.slice(0, dot), set), path.slice(dot + 1)];
}

/** `undefined` takes the key or the list's entry away. */
export function put(path: string, value: unknown): void {
  changeDraft(({ set }) => {
    const [parent, key] = parentOf(path, set);
    if (value !== undefined) parent[key] = value;
    else if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else delete parent[key];
  });
}

const TABLES = ["guests", "patrons", "tavern_cards", "areas", "sides"];
const ENTRIES = ["starting_deck", "summer", "winter", "reputation", "start_cards", "guest_book", "limits"];
const NOT_PRINTED = ["source", "confirmed", "name", "picture"];
const UNSAID: Tree = { module: 1, pile: false, bonus: "", discount: 0 };

export const entriesOf = (set: ComponentSet) => [
  ...TABLES.flatMap((table) => Object.keys(at<Tree>(table, set)).map((name) => `${table}.${name}`)),
  ...ENTRIES,
];

function printedKeys(entry: Sourced): string[] {
  const empty = (value: unknown) => typeof value === "object" && !Object.keys(value ?? {}).length;
  return Object.entries(entry)
    .filter(([key, value]) => !NOT_PRINTED.includes(key) && value !== UNSAID[key] && !empty(value))
    .map(([key]) => key);
}

export function unconfirmed(set: ComponentSet): string[] {
  return entriesOf(set).flatMap((path) => {
    const entry = at<Sourced>(path, set);
    const open = ["recalled", "designed"].includes(entry.source) ? printedKeys(entry) : [];
    return open.filter((key) => !entry.confirmed.includes(key)).map((key) => `${path}.${key}`);
  });
}

/** The owner has checked these values against the box. */
export function confirm(values: string[]): void {
  changeDraft(({ set }) => {
    for (const path of values) {
      const [parent, key] = parentOf(path, set);
      const entry = parent as unknown as Sourced;
      entry.confirmed = [...new Set([...entry.confirmed, key])];
      if (printedKeys(entry).every((other) => entry.confirmed.includes(other)))
        Object.assign(entry, { source: "box", confirmed: [] });
    }
  });
}
