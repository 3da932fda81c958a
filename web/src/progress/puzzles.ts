import { MOST_PUZZLES, type TrialSource } from "../protocol.gen";
import { type PuzzleState, puzzles } from "../storage";
import { keyOf } from "./results";

export const puzzleAddress = (grade: number, number: number) => `puzzle/${grade}/${number}`;

export const ownPuzzleKey = (id: string) => `own/${keyOf(id)}`;
function keyFor(source: TrialSource): string {
  if (source.kind === "generated") return `${source.grade}/${source.number}`;
  return "id" in source ? ownPuzzleKey(source.id) : "";
}

/** Records a puzzle's first outcome only, so one whose solution was shown never counts as solved. */
export function recordPuzzle(source: TrialSource, state: PuzzleState): void {
  puzzles.update((old) => ({ [keyFor(source)]: state, ...old }));
}

export const wasShown = (source: TrialSource) => puzzles.signal.value[keyFor(source)] === "shown";

/** Returns the first puzzle after number `after` that is neither solved nor shown. */
export function nextPuzzle(grade: number, after = 0): number {
  let number = (after % MOST_PUZZLES) + 1;
  while (number < MOST_PUZZLES && puzzles.signal.value[`${grade}/${number}`]) number++;
  return number;
}

export const allSolvedPuzzles = () =>
  Object.values(puzzles.signal.value).filter((state) => state === "solved").length;

/** Counts the puzzles of a grade, or those from the player's own games, that are in that state. */
export const countPuzzles = (grade: number | "own", wanted: PuzzleState) =>
  Object.entries(puzzles.signal.value).filter(
    ([key, state]) => key.startsWith(`${grade}/`) && state === wanted,
  ).length;
