import { useEffect, useState } from "preact/hooks";
import { complain } from "../../parts/notice";
import type { Move } from "../../protocol.gen";
import { useLog, useScene, useSession } from "../../session/hooks";
import { movesIn, remainderOf, wayTo } from "../lines";

interface Plan {
  at: number;
  way: string;
  moves: Move[];
}

/** The coach's next move. Its line is followed for as long as the player does, and then asked for anew. */
export function useRecommendation(wanted: boolean): Move | undefined {
  const { link } = useSession();
  const { legal, length, live } = useScene();
  const log = useLog();
  const [plan, setPlan] = useState<Plan | null>(null);
  // One request at a time, and one for each decision: a quick player must not queue work up.
  const [asked, setAsked] = useState({ version: -1, awaited: false });
  const stands = plan !== null && plan.at <= length && plan.way === wayTo(log, plan.at);
  const next = stands ? remainderOf(plan.moves, movesIn(log.slice(plan.at + 1)))?.[0] : undefined;
  const move = wanted ? legal.find(({ text }) => text === next?.text) : undefined;
  const isDue = wanted && !move && log.length > length && !asked.awaited && asked.version !== live.version;
  useEffect(() => {
    if (!isDue) return;
    const { version } = live;
    setAsked({ version, awaited: true });
    link
      .hints(length)
      .then((found) => {
        if (found.version === version)
          setPlan({ at: length, way: wayTo(log, length), moves: found.hints[0].moves });
      }, complain)
      .finally(() => setAsked({ version, awaited: false }));
  }, [isDue]);
  return move;
}
