import { useEffect, useState } from "preact/hooks";
import { useScene } from "../session/hooks";

const SECOND_MS = 1000;

/** The seconds until a bot may be seated for whoever is being waited for; null if nobody is away. */
export function usePatienceLeft(): number | null {
  const { live, layout } = useScene();
  const { away } = live._page;
  // The table's figure is as old as the update that brought it.
  const [since, setSince] = useState(0);
  useEffect(() => {
    const start = Date.now();
    setSince(0);
    if (away === null) return undefined;
    const timer = setInterval(() => setSince((Date.now() - start) / SECOND_MS), SECOND_MS);
    return () => clearInterval(timer);
  }, [live]);
  return away === null ? null : Math.max(Math.ceil(layout.away_seconds - away - since), 0);
}
