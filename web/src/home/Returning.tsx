/** Lets a friend who has lost their seat ask the host for it, from the invitation. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { syncSeats } from "../parts/keyring";
import { showError } from "../parts/toast";
import { useWatchedTable } from "../parts/watching";
import { tokens } from "../storage";
import { transport } from "../transport";
import { seatName } from "../words/names";

export function Returning({ id, invite }: { id: string; invite: string }) {
  const update = useWatchedTable(id);
  const [claimed, setClaimed] = useState<number | null>(null);
  // The host's answer changes the table, and the key then has the seat.
  useEffect(() => {
    if (claimed === null) return;
    const enterIfSeated = async () => {
      await syncSeats(id);
      const { member } = await transport.table(id, tokens.signal.peek()[id] || undefined).fetchUpdate();
      if (member) location.replace(`#/game/${id}`);
    };
    enterIfSeated().catch(showError);
  }, [claimed, update?.stamp]);
  const players = update && !update.finished ? update.players : [];
  const seats = [...players.keys()].filter((seat) => players[seat].can_be_recovered);
  if (!seats.length) return null;
  const claim = (seat: number) =>
    transport.keys.claimSeat(id, { invite, seat }).then(() => setClaimed(seat), showError);
  return (
    <section class="panel returning">
      <h2>{t("claim")}</h2>
      <p role="status">
        {claimed === null ? t("claim.about") : t("claim.waiting", { name: seatName(players, claimed) })}
      </p>
      <div class="row">
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            class="plain"
            data-claim={seat}
            aria-pressed={claimed === seat}
            onClick={() => claim(seat)}
          >
            {seatName(players, seat)}
          </button>
        ))}
      </div>
    </section>
  );
}
