/** Says why early moves have stopped, and offers to play those that can still follow. */

import { capital, listed, t } from "../../i18n";
import type { Obstacle, Offer, Stopped } from "../../protocol.gen";
import { decisionKey } from "../../session/acting";
import { useScene, useSelected, useSession } from "../../session/hooks";
import { type DescribedSet, useSet } from "../../words/describedSet";
import { moveText, purchasesText } from "../../words/moves";
import { cardName } from "../../words/names";

function obstacleText(set: DescribedSet, { kind, move }: Obstacle): string {
  const card = "card" in move ? cardName(set, move.card) : "";
  return t(`early.obstacle.${kind}`, { card, move: moveText(set, move) });
}

function guestText(set: DescribedSet, guest: string, offers: Offer[]): string {
  const offer = offers.find(({ move }) => move.verb === "recruit" && move.card === guest);
  const name = cardName(set, guest);
  return offer?.affordability === "with_schnapps" ? t("early.with_schnapps", { name }) : name;
}

function sentence(set: DescribedSet, { new_guests, obstacle }: Stopped, offers: Offer[]): string {
  const n = new_guests.length;
  const guests = listed(new_guests.map((guest) => guestText(set, guest, offers)));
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
  const { version, turnAids } = useScene();
  const { planned, rest } = stopped;
  const moves = purchasesText(set, planned);
  return (
    <div class="row stopped">
      <p role="status">
        <span class="warning">{capital(sentence(set, stopped, turnAids?.offers ?? []))}</span>{" "}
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

/** Reminds the player of the purchases that they had planned, after they have gone on in another way. */
export function PlanReminder() {
  const set = useSet();
  const scene = useScene();
  const kept = useSelected(({ stoppedPlan }) => stoppedPlan);
  const moves = kept?.decision === decisionKey(scene.view) && purchasesText(set, kept.moves);
  return moves ? <p class="quiet">{t("early.planned", { moves })}</p> : null;
}
