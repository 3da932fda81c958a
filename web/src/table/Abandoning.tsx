/** The proposal to abandon a game, and the votes on it. */

import { Pane } from "../coach/Pane";
import { listed, t } from "../i18n";
import type { Update } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { seatName } from "../words/names";
import { confirmCommand } from "./confirming";

export const isProposed = ({ players, may_vote }: Update) =>
  may_vote && players.some(({ votes_to_abandon }) => votes_to_abandon);

export const hasAgreed = ({ players }: Update) => players.some((one) => one.mine && one.votes_to_abandon);

/** Returns the names of the other people who have agreed, or of those who have not. */
const othersWho = ({ players }: Update, agreed: boolean) =>
  players.flatMap(({ mine, votes_to_abandon }, seat) =>
    !mine && votes_to_abandon === agreed ? seatName(players, seat) : [],
  );

export function agreeToAbandon(live: Update): void {
  const missing = othersWho(live, false);
  const when = missing.length
    ? t("abandon.needs", { n: missing.length, names: listed(missing) })
    : t("abandon.at_once");
  const label = t(!missing.length ? "abandon" : isProposed(live) ? "abandon.agree" : "abandon.propose");
  confirmCommand(live, t("abandon"), [t("abandon.about"), when], [[label, { do: "abandon", agree: true }]]);
}

/** Shows a proposal beside the table, where it does not get in the way of play. */
export function Proposal({ close }: { close: () => void }) {
  const session = useSession();
  const { live } = useScene();
  const agreed = hasAgreed(live);
  const names = othersWho(live, !agreed);
  const refuse = () => session.sendCommand({ do: "abandon", agree: false });
  const buttons = (
    <>
      {!agreed && (
        <button type="button" class="plain small" data-do="agree" onClick={() => agreeToAbandon(live)}>
          {t("abandon.agree")}
        </button>
      )}
      <button type="button" class="plain small" data-do="play-on" onClick={refuse}>
        {t(agreed ? "abandon.withdraw" : "abandon.refuse")}
      </button>
    </>
  );
  return (
    <Pane name="proposal" title={t("abandon")} close={close} buttons={buttons}>
      <p>{t(agreed ? "abandon.waiting" : "abandon.proposed", { n: names.length, names: listed(names) })}</p>
    </Pane>
  );
}
