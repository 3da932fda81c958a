import { useEffect, useState } from "preact/hooks";
import { showError } from "../../parts/toast";
import type { Move } from "../../protocol.gen";
import type { Version } from "../../session/acting";
import { useMovesSoFar, useScene, useSession } from "../../session/hooks";
import { movesBefore, movesIn, remainderOf } from "../advice";

interface Plan {
  at: number;
  /** The fingerprint of the moves that led to the position `at`. */
  history: string;
  moves: Move[];
}

/** Returns the coach's next move. New advice is fetched when the player departs from the last. */
export function useRecommendation(wanted: boolean): Move | undefined {
  const { link } = useSession();
  const { legal, version, isEarly } = useScene();
  const { log, length } = useMovesSoFar();
  const [plan, setPlan] = useState<Plan | null>(null);
  // There is one request at a time, and one for each decision, so that a quick player queues up no work.
  const [asked, setAsked] = useState<{ version?: Version; awaited: boolean }>({ awaited: false });
  const stands = plan !== null && plan.at <= length && plan.history === movesBefore(log, plan.at);
  const next = stands ? remainderOf(plan.moves, movesIn(log.slice(plan.at + 1)))?.[0] : undefined;
  const move = wanted ? legal.find(({ text }) => text === next?.text) : undefined;
  const isDue = wanted && !move && log.length > length && !asked.awaited && asked.version !== version;
  useEffect(() => {
    if (!isDue) return;
    setAsked({ version, awaited: true });
    link
      .hints(isEarly ? undefined : length)
      .then((found) => {
        if (found.version === version)
          setPlan({ at: length, history: movesBefore(log, length), moves: found.hints[0].moves });
      }, showError)
      .finally(() => setAsked({ version, awaited: false }));
  }, [isDue]);
  return move;
}
