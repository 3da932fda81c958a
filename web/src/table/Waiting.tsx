/** What can be done while it is somebody else's move. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { useNames } from "../parts/Seat";
import { useScene, useSession } from "../session/hooks";
import { showOrders } from "./Orders";

const SECOND_MS = 1000;

/** The table's figure for an absence is as old as the update that brought it. */
function useSecondsSince(change: unknown): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const start = Date.now();
    setSeconds(0);
    const timer = setInterval(() => setSeconds((Date.now() - start) / SECOND_MS), SECOND_MS);
    return () => clearInterval(timer);
  }, [change]);
  return seconds;
}

function Replace({ seat, away }: { seat: number; away: number }) {
  const session = useSession();
  const { live, layout } = useScene();
  const left = Math.max(Math.ceil(layout.away_seconds - away - useSecondsSince(live)), 0);
  return (
    <button
      type="button"
      class="plain"
      data-do="replace"
      disabled={left > 0}
      onClick={() => session.order({ do: "seat", seat, to: "bot" })}
    >
      {t("seat.replace", { name: useNames()[seat], left })}
    </button>
  );
}

export function Waiting() {
  const session = useSession();
  const { page, live } = useScene();
  const { ahead, away, sitters } = page;
  const leftToBot = sitters.findIndex(({ mine, bot }) => mine && bot);
  return (
    <div class="row">
      {ahead?.can_plan && (
        <button
          type="button"
          class="main"
          data-do="plan-ahead"
          onClick={() => session.dispatch({ type: "plan_ahead" })}
        >
          {t("orders.plan")}
        </button>
      )}
      {ahead && (
        <button type="button" class="plain" data-do="orders" onClick={showOrders}>
          {t("orders")}
        </button>
      )}
      {leftToBot >= 0 && (
        <button
          type="button"
          class="main"
          data-do="take-back"
          onClick={() => session.order({ do: "seat", seat: leftToBot, to: "person" })}
        >
          {t("seat.take_back")}
        </button>
      )}
      {page.host && away !== null && live.to_move !== null && !sitters[live.to_move].mine && (
        <Replace seat={live.to_move} away={away} />
      )}
    </div>
  );
}
