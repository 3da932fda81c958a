/** Says why early moves have stopped, and offers to play those that can still follow. */

import { capital, listed, t } from "../../i18n";
import type { Obstacle, Stopped } from "../../protocol.gen";
import { useScene, useSession } from "../../session/hooks";
import { type DescribedSet, useSet } from "../../words/describedSet";
import { moveText, purchasesText } from "../../words/moves";
import { cardName } from "../../words/names";

function obstacleText(set: DescribedSet, { kind, move }: Obstacle): string {
  const card = "card" in move ? cardName(set, move.card) : "";
  return t(`early.obstacle.${kind}`, { card, move: moveText(set, move) });
}

function sentence(set: DescribedSet, { new_guests, obstacle }: Stopped): string {
  const n = new_guests.length;
  const guests = listed(new_guests.map((guest) => cardName(set, guest)));
  if (!obstacle) return n ? t("early.stop.new_guests", { n, guests }) : t("early.stop.plan");
  return t(n ? "early.stop.both" : "early.stop.obstacle", {
    n,
    guests,
    obstacle: obstacleText(set, obstacle),
  });
}

export function StoppedMoves(stopped: Stopped) {
  const set = useSet();
  const session = useSession();
  const { version } = useScene();
  const { planned, rest } = stopped;
  const moves = purchasesText(set, planned);
  return (
    <div class="row stopped">
      <p role="status">
        <span class="warning">{capital(sentence(set, stopped))}</span>{" "}
        {moves && <span class="quiet">{t("early.planned", { moves })}</span>}
      </p>
      {rest.length > 0 && (
        <button
          type="button"
          class="main"
          data-do="play-rest"
          onClick={() => session.act({ kind: "steps", moves: rest }, version)}
        >
          {t("early.rest")}
        </button>
      )}
    </div>
  );
}
