/** The coach's pane in a puzzle: the goal, the result of a check, and the solution. */

import { useEffect } from "preact/hooks";
import { t, translate } from "../../i18n";
import { recordPuzzle, wasShown } from "../../progress/puzzles";
import type { Puzzle } from "../../protocol.gen";
import { PlaySequence } from "../Hints";
import { Legend } from "../Marks";
import { Pane } from "../Pane";
import { Button, LeaveLink, useSolution } from "./parts";
import type { TrialRun } from "./trial";

function verdictOn(gain: number, { score, best, proved }: Puzzle, shown: boolean): string {
  const reached = score + gain;
  if (gain > best) return t("puzzle.beaten", { reached, goal: score + best });
  if (gain < best) return t("puzzle.short", { reached, missing: best - gain });
  if (shown) return t("puzzle.followed", { reached });
  return t(proved ? "puzzle.solved" : "puzzle.matched", { reached });
}

export function PuzzlePane({ trial, at, puzzle }: { trial: TrialRun; at: number; puzzle: Puzzle }) {
  const { drawn, restart, begun } = useSolution(trial, at);
  const outcome = trial.outcome.value;
  const solved = outcome !== null && outcome.gain >= puzzle.best;
  useEffect(() => {
    if (solved) recordPuzzle(trial.source, "solved");
  }, [solved]);
  const show = () => {
    recordPuzzle(trial.source, "shown");
    restart(puzzle.solution);
  };
  const buttons = (
    <>
      {drawn.length > 0 && <PlaySequence sequence={drawn} />}
      {!solved && (
        <Button id="again" off={!begun && !drawn.length} primary={outcome !== null} run={() => restart()} />
      )}
      {!drawn.length && !solved && <Button id="solution" run={show} />}
      <LeaveLink trial={trial} primary={solved} />
    </>
  );
  return (
    <Pane name="trial" title={t("puzzle")} buttons={buttons}>
      {outcome && (
        <p class="outcome">
          <b>{verdictOn(outcome.gain, puzzle, wasShown(trial.source))}</b>
        </p>
      )}
      {!outcome && !drawn.length && (
        <p>
          <b>
            {t(puzzle.proved ? "puzzle.goal" : "puzzle.goal_known", { goal: puzzle.score + puzzle.best })}
          </b>{" "}
          {puzzle.obvious < puzzle.best && t("puzzle.obvious", { obvious: puzzle.score + puzzle.obvious })}
        </p>
      )}
      {drawn.length > 0 && <p class="reason">{translate(puzzle.explanation)}</p>}
      {drawn.length > 0 && <Legend sequence={drawn} />}
    </Pane>
  );
}
