/** Merges two browsers' progress. Nothing of either is lost, and merging twice adds nothing. */

import type { FirstTry, OwnSet, Result } from "../storage";
import { distinctName } from "../words/setNames";

type By<T> = Record<string, T>;

function merged<T>(own: By<T>, other: By<T>, both: (own: T, other: T) => T): By<T> {
  const shared = Object.keys(other).filter((key) => Object.hasOwn(own, key));
  return { ...own, ...other, ...Object.fromEntries(shared.map((key) => [key, both(own[key], other[key])])) };
}

/** Picks between two endings of one game: the one with fewer marks, or else the earlier. */
export function preferredResult(mine: Result, theirs: Result): Result {
  if (mine.when === theirs.when) return { ...theirs, ...mine }; // one side may have its analysis
  const lead = mine.marks.length - theirs.marks.length || mine.when - theirs.when;
  return lead > 0 ? theirs : mine;
}

export const mergedResults = (own: By<Result>, other: By<Result>) => merged(own, other, preferredResult);

export const mergedTries = (own: By<FirstTry>, other: By<FirstTry>) =>
  merged(own, other, (mine, theirs) => (theirs.when < mine.when ? theirs : mine));

export const mergedPuzzles = <T extends string>(own: By<T>, other: By<T>) =>
  merged(own, other, (mine, theirs) => (theirs === "solved" ? theirs : mine));

export const mergedStars = (own: By<number>, other: By<number>) => merged(own, other, Math.max);

/** Says whether `mine` is that set, perhaps with a number after its name from an earlier import. */
function isSameSet(mine: OwnSet, theirs: OwnSet): boolean {
  const contents = ({ set, rows, sheet }: OwnSet) => JSON.stringify([{ ...set, name: "" }, rows, sheet]);
  const isSameName = theirs.set.name.startsWith(mine.set.name.replace(/ \d+$/, ""));
  return isSameName && contents(mine) === contents(theirs);
}

/** Merges the sets. One that was edited differently on the two sides is kept twice, under two names. */
export function mergedSets(own: By<OwnSet>, other: By<OwnSet>): By<OwnSet> {
  const all = { ...own };
  for (const [id, theirs] of Object.entries(other)) {
    if (Object.values(own).some((mine) => isSameSet(mine, theirs))) continue;
    let free = id;
    for (let copy = 2; Object.hasOwn(all, free); copy++) free = `${id}-${copy}`;
    const taken = Object.values(all).map(({ set }) => set.name);
    all[free] = { ...theirs, set: { ...theirs.set, name: distinctName(theirs.set.name, taken) } };
  }
  return all;
}
