/** The results of the player's games, which this browser keeps even after a game is deleted. */

import { type Analysis, BOTS, type MedalDaily, type ParDaily, type Summary } from "../protocol.gen";
import { firstTries, MARKS, origins, type Result, results } from "../storage";
import { SECOND_MS } from "./days";
import { mergedResults, preferredResult } from "./merging";
import { recordStars } from "./stars";

/** Stands for a day's first try when a link showed the deal first. No game has this id. */
const SEEN_IN_A_LINK = "00000000000000000000";

export interface KeyedResult extends Result {
  key: string;
}

/** Returns the key of a game's result. An imported game keeps the id that it had on its first server. */
export const keyOf = (id: string) => origins.signal.value[id] ?? id;

/** Returns what a result keeps of the day on which it was played. */
function termsOfDay(daily: MedalDaily | ParDaily): Partial<Result> {
  if ("par" in daily) return { day: daily.day, par: daily.par };
  return { day: daily.day, medals: daily.medals, ...(daily.twist ? { twist: daily.twist } : {}) };
}

/** Returns a game's result, or null unless it was played to its end, and exactly one seat is this browser's. */
function resultOf(game: Summary): Result | null {
  const { players, scores, winners, scenario } = game;
  const seat = players.findIndex(({ mine }) => mine);
  if (!game.finished || game.abandoned || players.filter(({ mine }) => mine).length !== 1) return null;
  if (scenario?.kind === "challenge") return null; // it has stars in place of a result
  return {
    when: game.moved,
    module: game.module,
    rival: BOTS.findLast((bot) => players.some((player) => !player.person && player.bot === bot)) ?? null,
    score: scores[seat],
    rivalScore: Math.max(...scores.filter((_, other) => other !== seat)),
    won: winners.includes(seat),
    marks: MARKS.filter((mark) => game.marks.includes(mark)),
    ...(scenario?.kind === "daily" ? termsOfDay(scenario) : {}),
  };
}

/** Records the first try of each day, which may have been begun on another device. */
function recordFirstTries(games: Summary[]): void {
  for (const { id, scenario, moved } of games.toSorted((one, other) => one.moved - other.moved))
    if (scenario?.kind === "daily" && !firstTries.signal.peek()[scenario.day])
      firstTries.update((old) => ({ [scenario.day]: { key: keyOf(id), when: moved }, ...old }));
}

/** Records the result of each finished game that has none yet, and the stars of each challenge. */
export function recordResults(games: Summary[]): void {
  recordFirstTries(games);
  recordStars(games);
  const fresh = games.flatMap((game) => {
    const [known, result] = [results.signal.peek()[keyOf(game.id)], resultOf(game)];
    const stands = result && (!known || preferredResult(known, result) === result);
    return stands ? [[keyOf(game.id), result] as const] : [];
  });
  if (fresh.length) results.update((old) => mergedResults(old, Object.fromEntries(fresh)));
}

export function recordAnalysis(id: string, analysis: Analysis, seat: number): void {
  const place = analysis.seats.indexOf(seat);
  const costs = analysis.costs[place] ?? {};
  const own = analysis.mistakes.filter((mistake) => mistake.seat === seat);
  const showing = (cause: string) => own.filter((mistake) => mistake.cause === cause).map(({ at }) => at);
  const found = {
    lost: analysis.lost[place],
    puzzleAt: analysis.puzzles.find((one) => one.seat === seat)?.at,
    costs,
    moments: Object.fromEntries(Object.keys(costs).map((cause) => [cause, showing(cause)])),
  };
  const key = keyOf(id);
  results.update((old) => (old[key] ? { ...old, [key]: { ...old[key], ...found } } : old));
}

/** Returns every result, oldest first. A second try at a day's game is marked as a known deal. */
export function allResults(): KeyedResult[] {
  const tries = firstTries.signal.value;
  const withKey = ([key, result]: [string, Result]): KeyedResult => {
    const first = result.day ? tries[result.day] : undefined;
    const isRepeat = first !== undefined && first.key !== key && !result.marks.includes("known_deal");
    return { ...result, key, marks: isRepeat ? [...result.marks, "known_deal"] : result.marks };
  };
  return Object.entries(results.signal.value)
    .map(withKey)
    .sort((one, other) => one.when - other.when);
}

/** Says whether that running game is the try that counts for its day. */
export const isFirstTry = (id: string, { scenario, known_deal }: Pick<Summary, "scenario" | "known_deal">) =>
  scenario?.kind === "daily" && !known_deal && firstTries.signal.peek()[scenario.day]?.key === keyOf(id);

/** Says whether seeing that day's deal now would help the player in the try that counts. */
export function wouldSpoil(day: string, today: string): boolean {
  const first = firstTries.signal.peek()[day]?.key;
  const isOver = first !== undefined && (first === SEEN_IN_A_LINK || first in results.signal.peek());
  return day >= today && !isOver;
}

/** Notes that the player has seen that day's deal, so that their own game of it is marked as a known deal. */
export function noteDealSeen(day: string): void {
  // A try that has begun gives its time, or importing an older export would make it count again.
  const when = firstTries.signal.peek()[day]?.when ?? Date.now() / SECOND_MS;
  firstTries.update((old) => ({ ...old, [day]: { key: SEEN_IN_A_LINK, when } }));
}

export const countsForRecords = ({ marks }: Result) => marks.length === 0;

/** Says whether the result counts as a win or a loss. A resigned game does, although its score is a bot's. */
export const countsAsPlayed = ({ marks }: Result) => marks.every((mark) => mark === "resigned");

/** Says whether the result beats every earlier score in its module. The first result does not count. */
export function isPersonalBest(entry: KeyedResult, all: KeyedResult[]): boolean {
  const earlier = all.filter(
    (other) => countsForRecords(other) && other.module === entry.module && other.when < entry.when,
  );
  return countsForRecords(entry) && earlier.length > 0 && earlier.every(({ score }) => score < entry.score);
}
