/** Turns new entries of the log into the beats that animate them. These functions are pure. */

import type { GameEvent, Move } from "../protocol.gen";
import { animationOf } from "./animations";
import type { Beat, Cue } from "./beats";

export interface Viewer {
  /** The seats whose moves are made at this screen. */
  plays: number[];
  /** The seat whose tavern is shown between turns. */
  home: number;
}

type Log = GameEvent[][];

const ENTRANCE_MS = 380;
const EXIT_MS = 420;
const PARTING_MS = 200;
const EVENING_MS = 600;
const SHORTEST_TURN_MS = 2000;
const USUAL_TURN_MS = 2700;
const LONGEST_TURN_MS = 7000;
/** A big turn is sped up by no more than this, so that it can be followed, until it reaches the longest. */
const MOST_SPEED_UP = 1.5;
const LONGEST_DEAL_MS = 2100;
/** The card that fills the last table takes a little longer. */
const SUSPENSE = 1.6;

export const lengthOf = (beats: Beat[]) => beats.reduce((sum, { ms }) => sum + ms, 0);

const beginsTurn = ({ kind }: GameEvent) => kind === "turn_begins";
const endsTurn = ({ kind }: GameEvent) => kind === "turn_ends";
const isDrawOf = (seat: number) => (event: GameEvent) => event.kind === "draw" && event.seat === seat;
const moveOf = (event?: GameEvent): Move | null => (event?.kind === "move" ? event.move : null);
/**
 * Says whether an event is shown in that seat's tavern. Of other seats' events between turns, only the
 * draft is.
 */
const isSeenFrom = (seat: number, event: GameEvent) =>
  event.seat === seat || event.kind === "draft_begins" || moveOf(event)?.verb === "draft";
/** Says whether an event must be shown in the position before its move, where the die still lies. */
const isAboutADie = (event: GameEvent) =>
  event.kind === "move" || (event.kind === "gain" && event.cause.kind === "serve");

/** Returns the seat whose turn it is before entry `at`, or null between turns. */
function turnBefore(log: Log, at: number): number | null {
  const isBound = (event: GameEvent) => beginsTurn(event) || endsTurn(event);
  const bound = log.findLast((events, entry) => entry < at && events.some(isBound))?.findLast(isBound);
  return bound?.kind === "turn_begins" ? bound.seat : null;
}

/** If entry `at` is the first of a turn that has ended, returns the index of the entry that ends it. */
function endOfWholeTurn(log: Log, at: number): number | null {
  if (!log[at - 1]?.some(beginsTurn)) return null;
  const end = log.findIndex((events, later) => later >= at && events.some(endsTurn));
  return end < 0 ? null : end;
}

/** Scales the beats so that their total duration lies between the two limits. */
function fitted(beats: Beat[], shortest: number, longest: number): Beat[] {
  const scale = Math.min(Math.max(lengthOf(beats), shortest), longest) / lengthOf(beats);
  return beats.map((beat) => ({ ...beat, ms: beat.ms * scale }));
}

function merged(beats: Beat[]): Beat[] {
  const all: Beat[] = [];
  for (const beat of beats) {
    const last = all.at(-1);
    if (beat.group && last?.group === beat.group && last.holds === beat.holds)
      all[all.length - 1] = { ...last, ms: last.ms + beat.ms, cues: [...last.cues, ...beat.cues] };
    else all.push(beat);
  }
  return all;
}

/** Splits an entry's events where a new round or a deal begins. */
function split(events: GameEvent[]): [GameEvent[], GameEvent[]] {
  const cut = events.findIndex(({ kind }) => kind === "round" || kind === "draw" || kind === "shuffle");
  return cut < 0 ? [events, []] : [events.slice(0, cut), events.slice(cut)];
}

/** Returns the beats for a move's immediate effects, as seen in that seat's tavern. */
function ofMove(log: Log, at: number, seat: number, { plays }: Viewer): Beat[] {
  const events = log[at];
  const [direct, later] = split(events);
  const leavesTheScene = later.length > 0 || events.some(endsTurn);
  return direct.flatMap((event, index) => {
    const own = event.seat === seat && plays.includes(seat);
    const animation = isSeenFrom(seat, event) && animationOf(event, events, own);
    if (!animation) return [];
    const frame =
      leavesTheScene || isAboutADie(event)
        ? { at: at - 1, pending: [] }
        : { at, pending: events.slice(index) };
    return [{ ...frame, ...animation, cues: [animation.cues], seat, holds: false }];
  });
}

/** Returns the beats for a seat's early moves from index `first` on. They play over the live scene. */
export function ofEarlyMoves(log: Log, first: number, seat: number): Beat[] {
  const viewer = { plays: [seat], home: seat };
  return merged([...log.keys()].slice(first).flatMap((at) => ofMove(log, at, seat, viewer)));
}

/** Returns the number of moves before the first turn that ends in an entry from index `first` on. */
export function startOfEndedTurn(log: Log, first: number): number | null {
  const end = log.findIndex((events, at) => at >= first && events.some(endsTurn));
  const start = log.findLastIndex((events, at) => at < end && events.some(beginsTurn));
  return start < 0 ? null : start;
}

const still = (at: number, seat: number, ms: number): Beat => ({
  at,
  pending: [],
  seat,
  holds: true,
  ms,
  cues: [],
});

/**
 * Returns the beats for the end of the player's own turn: a short pause, in which any lost goods fall away.
 */
function ofOwnEnd(log: Log, at: number, seat: number, viewer: Viewer): Beat[] {
  const losses = ofMove(log, at, seat, viewer).map((beat) => ({ ...beat, holds: true }));
  return fitted(losses.length ? losses : [still(at - 1, seat, PARTING_MS)], PARTING_MS, PARTING_MS);
}

/** Returns the beats for a rival's whole turn, which is the entries from `first` to `last`. */
function ofTurn(log: Log, first: number, last: number, seat: number, viewer: Viewer): Beat[] {
  const beats: Beat[] = [{ ...still(first - 1, seat, ENTRANCE_MS), cues: [[{ kind: "new_chain" }]] }];
  for (let at = first; at <= last; at++)
    beats.push(...ofMove(log, at, seat, viewer).map((beat) => ({ ...beat, holds: true })));
  const turn = merged([...beats, still(last - 1, seat, EXIT_MS)]);
  const needed = Math.max(lengthOf(turn) / MOST_SPEED_UP, USUAL_TURN_MS);
  return fitted(turn, SHORTEST_TURN_MS, Math.min(needed, LONGEST_TURN_MS));
}

function nightfall(at: number, events: GameEvent[], seat: number): Beat[] {
  const [first] = events;
  if (first?.kind !== "round") return [];
  const cues: Cue[] = [{ kind: "new_chain" }, { kind: "evening", round: first.number }];
  return [{ at, pending: events, seat, holds: true, ms: EVENING_MS, cues: [cues] }];
}

/**
 * Returns the events still pending at that draw. All the taverns fill together, each at the same share of
 * its cards.
 */
function stillToDraw(events: GameEvent[], draw: GameEvent): GameEvent[] {
  const progress = (event: GameEvent) => {
    const own = events.filter(isDrawOf(event.seat));
    return own.indexOf(event) / own.length;
  };
  const isLater = (event: GameEvent) =>
    event.kind === "draw" ? progress(event) >= progress(draw) : events.indexOf(event) > events.indexOf(draw);
  return events.filter(isLater);
}

/** Returns the beats for a new round: the moon moves on, the round's bonus comes, and the tavern fills. */
function ofEvening(log: Log, at: number, seat: number): Beat[] {
  const [, events] = split(log[at]);
  const lastDraw = events.findLast(isDrawOf(seat));
  const beats = events.flatMap((event, index): Beat[] => {
    const animation = isSeenFrom(seat, event) && animationOf(event, log[at], true);
    if (!animation) return [];
    const pending = event.kind === "draw" ? stillToDraw(events, event) : events.slice(index);
    const ms = event === lastDraw ? animation.ms * SUSPENSE : animation.ms;
    const holds = pending.some(isDrawOf(seat));
    return [{ at, pending, seat, holds, ms, cues: [animation.cues], group: animation.group }];
  });
  const deal = beats.filter(({ holds }) => holds);
  const afterwards = beats.filter(({ holds }) => !holds);
  return [...nightfall(at, events, seat), ...fitted(deal, 0, LONGEST_DEAL_MS), ...afterwards];
}

/**
 * Returns the seat whose deal is shown. On a shared screen, a redraw is shown in the tavern that asked for
 * it.
 */
function dealtTo([first]: GameEvent[], { plays, home }: Viewer): number {
  return moveOf(first)?.verb === "redraw" && plays.includes(first.seat) ? first.seat : home;
}

/**
 * Returns the beats for the entries from index `first` on. Entry 0 is the set-up, and entry N is the Nth
 * move.
 */
export function scriptOf(log: Log, first: number, viewer: Viewer): Beat[] {
  const beats: Beat[] = [];
  for (let at = first; at < log.length; at++) {
    const mover = turnBefore(log, at);
    const end = endOfWholeTurn(log, at);
    const own = mover !== null && viewer.plays.includes(mover);
    if (mover !== null && !own && end !== null) {
      beats.push(...ofTurn(log, at, end, mover, viewer));
      at = end;
    } else if (own && log[at].some(endsTurn)) beats.push(...ofOwnEnd(log, at, mover, viewer));
    else if (at > 0) beats.push(...ofMove(log, at, mover ?? viewer.home, viewer));
    beats.push(...ofEvening(log, at, dealtTo(log[at], viewer)));
  }
  return merged(beats);
}
