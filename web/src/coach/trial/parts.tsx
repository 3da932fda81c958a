/** The hook and buttons that puzzles and second tries share. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { practiceAddress } from "../../progress/habits";
import { nextPuzzle, puzzleAddress } from "../../progress/puzzles";
import { type Move, POSITIONS_PER_CAUSE, type TrialSource } from "../../protocol.gen";
import { useLog, useSession } from "../../session/hooks";
import { isRoutine, movesIn, remainderOf } from "../advice";
import { useDrawing } from "../coach";
import type { TrialRun } from "./trial";

/** Returns `restart`, which takes every move back and then draws a sequence for as long as it is followed. */
export function useSolution(trial: TrialRun, at: number) {
  const session = useSession();
  const played = movesIn(useLog().slice(at + 1));
  const [sequence, setSequence] = useState<Move[]>([]);
  const restart = (shown: Move[] = []) => {
    trial.outcome.value = null;
    if (played.length) session.act({ kind: "steps", back: played.length });
    setSequence(shown);
  };
  const left = remainderOf(sequence, played) ?? [];
  const drawn = left.every(isRoutine) ? [] : left;
  useDrawing(drawn);
  return { drawn, restart, begun: played.length > 0 };
}

/** A button that is `off` is disabled rather than hidden, so that the board does not move under a finger. */
export function Button({
  id,
  primary,
  off,
  run,
}: {
  id: string;
  primary?: boolean;
  off?: boolean;
  run: () => void;
}) {
  return (
    <button
      type="button"
      class={`${primary ? "main" : "plain"} small`}
      data-do={`trial-${id}`}
      disabled={off}
      onClick={run}
    >
      {t(`trial.${id}`)}
    </button>
  );
}

function exitFrom(source: TrialSource): [id: string, address: string] {
  if (source.kind === "generated")
    return ["next", puzzleAddress(source.grade, nextPuzzle(source.grade, source.number))];
  if (source.kind !== "practice") return ["back", `game/${source.id}/review/${source.at}`];
  const isLast = source.number === POSITIONS_PER_CAUSE;
  return isLast ? ["done", ""] : ["another", practiceAddress(source.cause, source.number + 1)];
}

export function LeaveLink({ trial, primary }: { trial: TrialRun; primary: boolean }) {
  const [id, address] = exitFrom(trial.source);
  return (
    <a class={`button ${primary ? "main" : "plain"} small`} data-do={`trial-${id}`} href={`#/${address}`}>
      {t(`trial.${id}`)}
    </a>
  );
}
