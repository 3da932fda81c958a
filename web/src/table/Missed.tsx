import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { useScene, useSession } from "../session/hooks";
import { useStage } from "../stage/stage";

/** Offers the moves since `leftAt`, until they have been watched or the player has played on. */
export function Missed({ leftAt }: { leftAt: number | null }) {
  const session = useSession();
  const stage = useStage();
  const { mode } = useScene();
  const [done, setDone] = useState(false);
  useLayoutEffect(() => session.listen(({ type }) => type === "begun" && setDone(true)), [session]);
  if (leftAt === null || done || mode !== "live") return null;
  const watch = () => {
    setDone(true);
    stage.player.replay(leftAt);
  };
  return (
    <button type="button" class="plain small" data-do="watch-missed" onClick={watch}>
      {t("stage.missed")}
    </button>
  );
}
