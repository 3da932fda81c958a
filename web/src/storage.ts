/**
 * Everything that the page stores in the browser. The keys are a stored format, so a change needs a
 * migration.
 */

import { type Signal, signal } from "@preact/signals";
import type { Action, ComponentSet, Medals, Sheet, TWISTS } from "./protocol.gen";

export const storageFailed = signal(false);

export interface Stored<T> {
  signal: Signal<T>;
  /**
   * Changes the value as it is stored now, so that two tabs do not overwrite each other. Returns false on
   * failure.
   */
  update(change: (value: T) => T): boolean;
}

function stored<T>(
  name: string,
  initial: T,
  area: "localStorage" | "sessionStorage" = "localStorage",
): Stored<T> {
  const key = `karczma.1.${name}`;
  const read = (otherwise: T): T => {
    try {
      return JSON.parse(window[area].getItem(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  };
  const value = signal(read(initial));
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read(initial);
  });
  return {
    signal: value,
    update(change) {
      value.value = change(storageFailed.value ? value.value : read(value.value));
      try {
        window[area].setItem(key, JSON.stringify(value.value));
        return true;
      } catch {
        storageFailed.value = true;
        return false;
      }
    },
  };
}

let hasAskedToPersist = false;

/** Like `stored`, but also asks the browser not to clear its storage when space runs short. */
function persistent<T>(name: string, initial: T): Stored<T> {
  const { signal, update } = stored(name, initial);
  return {
    signal,
    update(change) {
      if (!hasAskedToPersist) navigator.storage?.persist?.();
      hasAskedToPersist = true;
      return update(change);
    },
  };
}

export interface Preferences {
  language?: string;
  name?: string;
  silent?: boolean;
  speed?: string;
  noGuide?: boolean;
  notices?: boolean;
  learned?: string[];
  /** The `worth` of `backupReminder` at the last export. */
  backedUp?: number;
  /** The cause whose lesson is shown as the next game begins. */
  reminder?: string;
}
export interface OwnSet {
  set: ComponentSet;
  step: number;
  rows: string;
  /** The pasted rows, once they have been corrected in the grid. */
  sheet?: Sheet;
  entry?: Record<string, string>;
  /** The paths that the guided step has asked for, once it has begun. */
  asked?: string[];
  /** The paths that were confirmed on leaving the step before. */
  lastConfirmed?: string[];
}

export interface AddedPaste {
  setId: string;
  rows: string;
  sheet: Sheet;
  before: ComponentSet["guests"];
  after: ComponentSet["guests"];
}

/** The reasons why a game may set no record. */
export const MARKS = [
  "hints",
  "known_deal",
  "bot",
  "own_rules",
  "lesson",
  "other_rival",
  "resigned",
] as const;
export type Mark = (typeof MARKS)[number];

export interface Result {
  /** When it ended, in seconds. */
  when: number;
  module: number;
  /** The strongest bot at the table, if there was one. */
  rival: string | null;
  score: number;
  rivalScore: number;
  won: boolean;
  marks: Mark[];
  day?: string;
  medals?: Medals;
  twist?: keyof typeof TWISTS;
  /** Only a day that was begun in version 0.1.0 has a par, and then no medals. */
  par?: number;
  /** From the analysis: the lead that mistakes cost, and where a puzzle begins. */
  lost?: number;
  puzzleAt?: number;
  /** Also from the analysis, by cause: the points that it cost, and the mistakes that show it. */
  costs?: Record<string, number>;
  moments?: Record<string, number[]>;
}
export interface FirstTry {
  key: string;
  /** When it began, in seconds. */
  when: number;
}
export type PuzzleState = "solved" | "shown";

export const tokens = persistent<Record<string, string>>("tokens", {});
/** The key to all of this player's seats on a server, and the key that is to replace it. */
export const playerKey = stored<{ key?: string; next?: string }>("key", {});
/** By table, the other tokens that this browser has held there. */
export const spareTokens = stored<Record<string, string[]>>("spare", {});
/** By table, how many moves had been played when it was last on screen. */
export const seenMoves = stored<Record<string, number>>("seen", {});
/** By table, the number of the last chat message that was on screen. */
export const seenChat = stored<Record<string, number>>("chat", {});
/** The tables whose offer of a private link has been answered. */
export const offered = stored<string[]>("offered", []);
export const preferences = stored<Preferences>("preferences", {});
export const ownSets = persistent<Record<string, OwnSet>>("sets", {});
/** The results by each game's key, which is its id or, for an imported game, its entry in `origins`. */
export const results = persistent<Record<string, Result>>("results", {});
export const origins = stored<Record<string, string>>("origins", {});
/** By day, the try that counts. */
export const firstTries = stored<Record<string, FirstTry>>("days", {});
export const puzzles = persistent<Record<string, PuzzleState>>("puzzles", {});
/** By challenge, the most stars that a try has earned. */
export const stars = persistent<Record<string, number>>("stars", {});

/** Like `stored`, but for a value that belongs to one tab, and lasts only over its reloads. */
const ofThisTab = <T>(name: string, initial: T) => stored(name, initial, "sessionStorage");

/** By puzzle or second try, the player's actions in it. */
export const trialActions = ofThisTab<Record<string, Action[]>>("trials", {});
/** By tavern, round and card, the order in which identical patrons were given their dice. */
export const patronOrders = ofThisTab<Record<string, number[]>>("patrons", {});
/** The last paste that was added to a set, so that it can be undone. */
export const lastPaste = ofThisTab<AddedPaste | null>("paste", null);
/** By table, a chat message that has been typed but not sent. */
export const chatDrafts = ofThisTab<Record<string, string>>("typed", {});

export const prefer = (change: Preferences) => preferences.update((old) => ({ ...old, ...change }));

export function without<T>(table: Record<string, T>, key: string): Record<string, T> {
  return Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));
}
