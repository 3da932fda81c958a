/** The host's ways of giving a friend their seat back. */

import { Pane } from "../coach/Pane";
import { t } from "../i18n";
import { ask, openDialog } from "../parts/Dialog";
import { Loading, useRequest } from "../parts/requests";
import { useNames } from "../parts/Seat";
import { ShareLink } from "../parts/ShareLink";
import { showError } from "../parts/toast";
import type { Claim, Ticket } from "../protocol.gen";
import { useSession } from "../session/hooks";
import { transport } from "../transport";
import type { TableLink } from "../transport/types";

export function ClaimPane({ seat, id }: Claim) {
  const session = useSession();
  const name = useNames()[seat];
  const answer = (approve: boolean) => () => session.sendCommand({ do: "claim", seat, id, approve });
  const buttons = (
    <>
      <button type="button" class="main small" data-do="let-in" onClick={answer(true)}>
        {t("claim.approve")}
      </button>
      <button type="button" class="plain small" data-do="refuse-claim" onClick={answer(false)}>
        {t("claim.refuse")}
      </button>
    </>
  );
  return (
    <Pane name="claim" title={t("claim.title")} close={answer(false)} buttons={buttons}>
      <p>{t("claim.asks", { name })}</p>
    </Pane>
  );
}

function ReturningLink() {
  const { link } = useSession();
  const request = useRequest(link.invitation);
  if (!request.found) return <Loading request={request} text={t("loading")} />;
  return (
    <>
      <p>{t("link.returning.about")}</p>
      <ShareLink path={`join/${link.id}/${request.found.invite}`} label={t("link.returning")} />
    </>
  );
}

export const showReturningLink = () => openDialog(t("link.returning"), () => <ReturningLink />);

export function issueSeatLink(link: TableLink, seat: number, name: string): void {
  const title = t("link.new", { name });
  const show = ({ id, token }: Ticket) =>
    openDialog(title, () => (
      <>
        <p>{t("link.new.about", { name })}</p>
        <ShareLink path={`seat/${id}/${token}`} label={title} />
      </>
    ));
  const issue = () => transport.keys.newSeatLink(link, { seat }).then(show, showError);
  ask(title, [t("link.new.sure", { name })], [[t("link.new.make"), issue]], true);
}
