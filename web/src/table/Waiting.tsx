/** The buttons that are offered while it is somebody else's move. */

import { t } from "../i18n";
import { useNames } from "../parts/Seat";
import { useScene, useSession } from "../session/hooks";
import { useSecondsUntilBot, withWait } from "./absence";
import { ReadyMoves } from "./early/ReadyMoves";
import { showOrders } from "./Orders";
import { leaveToBot } from "./seatChanges";

function Replace({ seat }: { seat: number }) {
  const session = useSession();
  const scene = useScene();
  const name = useNames()[seat];
  const left = useSecondsUntilBot(seat);
  if (left === null || scene.live.players[seat].mine) return null;
  return (
    <button
      type="button"
      class="plain small"
      data-do="replace"
      disabled={left > 0}
      onClick={() => leaveToBot(session, scene, seat)}
    >
      {withWait(t("seat.replace", { name }), left)}
    </button>
  );
}

export function Waiting() {
  const session = useSession();
  const { live } = useScene();
  const { early, orders, players } = live;
  const names = useNames();
  const own = [...players.keys()].filter((seat) => players[seat].mine);
  const whose = (label: string, seat: number) => (own.length > 1 ? `${label}: ${names[seat]}` : label);
  return (
    <div class="row waiting">
      {early?.closing && <ReadyMoves early={early} lastMove={early.closing} />}
      {orders.length > 0 && (
        <button type="button" class="plain small" data-do="orders" onClick={showOrders}>
          {t("orders")}
        </button>
      )}
      {own
        .filter((seat) => live.seat_options[seat].can_take_back)
        .map((seat) => (
          <button
            key={seat}
            type="button"
            class="main"
            data-do="take-back"
            onClick={() => session.sendCommand({ do: "seat", seat, to: "person" })}
          >
            {whose(t("seat.take_back"), seat)}
          </button>
        ))}
      {live.to_move !== null && <Replace seat={live.to_move} />}
    </div>
  );
}
