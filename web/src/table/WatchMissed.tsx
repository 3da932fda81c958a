import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { narrow } from "../parts/window";
import { useScene, useSelected } from "../session/hooks";
import { hasMoveInFlight } from "../session/outbox";
import { useStage } from "../stage/stage";

/**
 * Offers to replay what the player has not seen: the moves after `leftAt`, until they have played on, or
 * else the turns that landed while they were deciding.
 */
export function WatchMissed({ leftAt }: { leftAt: number | null }) {
  const { playback } = useStage();
  const { mode, live } = useScene();
  const logIsWhole = useSelected(({ log }) => log.revision) === live.revision;
  const acting = useSelected(hasMoveInFlight);
  const [done, setDone] = useState(false);
  useLayoutEffect(() => {
    if (acting) setDone(true);
  }, [acting]);
  const wasAway = leftAt !== null && !done;
  const since = wasAway ? leftAt : playback.unwatched.value;
  if (since === null || mode !== "live" || !logIsWhole) return null;
  const watch = () => {
    setDone(true);
    playback.replay(since);
  };
  return (
    <button type="button" class="plain small" data-do="watch-missed" onClick={watch}>
      {t(wasAway ? "stage.missed" : narrow.value ? "early.watch.short" : "early.watch")}
    </button>
  );
}
