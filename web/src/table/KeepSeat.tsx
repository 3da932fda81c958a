/**
 * Offers, once in each online game, what a game of several days needs: the private link and notifications.
 */

import { useState } from "preact/hooks";
import { Coaching } from "../coach/Coaching";
import { Pane } from "../coach/Pane";
import { t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { ShareLink } from "../parts/ShareLink";
import { useScene, useSession } from "../session/hooks";
import { isDealing } from "../session/scene";
import { offered } from "../storage";
import { isProposed, Proposal } from "./Abandoning";
import { NotificationSettings } from "./NotificationSettings";
import { ClaimPane } from "./Recovery";

const OFFERS_KEPT = 200;
const LAST_ROUND_OFFERED = 1;

function KeepSeat() {
  const { id, token } = useSession().link;
  return (
    <>
      <h3>{t("menu.notify")}</h3>
      <NotificationSettings />
      <h3>{t("link.seat")}</h3>
      <p>{t("link.seat.about")}</p>
      <ShareLink path={`seat/${id}/${token}`} label={t("link.seat")} isOwn />
    </>
  );
}

export const showKeepSeat = () => openDialog(t("keep"), () => <KeepSeat />);

function Offer({ id }: { id: string }) {
  const answered = () => offered.update((ids) => [...ids, id].slice(-OFFERS_KEPT));
  const show = () => {
    answered();
    showKeepSeat();
  };
  const button = (
    <button type="button" class="main small" data-do="keep-seat-safe" onClick={show}>
      {t("keep.show")}
    </button>
  );
  return (
    <Pane name="keep-seat" title={t("keep")} close={answered} buttons={button}>
      <p>{t("keep.offer")}</p>
    </Pane>
  );
}

/** The coach's pane. A claim to a seat, a proposal to abandon the game and that offer come before the guide. */
export function CoachPane() {
  const { id } = useSession().link;
  const { live, mode, view } = useScene();
  const tapsSkip = mode === "watching" && isDealing(view);
  // A proposal that was closed comes back when its votes change.
  const [closedAt, setClosedAt] = useState<string | null>(null);
  if (closedAt !== null && closedAt !== live.stamp) setClosedAt(null);
  if (live.claims.length && !tapsSkip) return <Coaching first={<ClaimPane {...live.claims[0]} />} />;
  if (isProposed(live) && closedAt !== live.stamp && !tapsSkip)
    return <Coaching first={<Proposal close={() => setClosedAt(live.stamp)} />} />;
  const isDue =
    live.online && live.member && !live.finished && !tapsSkip && live.view.round <= LAST_ROUND_OFFERED;
  return <Coaching first={isDue && !offered.signal.value.includes(id) ? <Offer id={id} /> : null} />;
}
