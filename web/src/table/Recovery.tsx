/** The host's ways of giving a friend their seat back. */

import { useEffect, useRef } from "preact/hooks";
import { Pane } from "../coach/Pane";
import { t } from "../i18n";
import { ClaimButtons } from "../parts/ClaimButtons";
import { ask, openDialog } from "../parts/Dialog";
import { usePublicLink } from "../parts/publicAddress";
import { Loading, useRequest } from "../parts/requests";
import { useNames } from "../parts/Seat";
import { ShareLink } from "../parts/ShareLink";
import { ErrorWithAction, showError } from "../parts/toast";
import type { Claim, Ticket } from "../protocol.gen";
import { useScene, useSession } from "../session/hooks";
import { transport } from "../transport";
import type { TableLink } from "../transport/types";

export function ClaimPane(claim: Claim) {
  const session = useSession();
  const name = useNames()[claim.number];
  const buttons = <ClaimButtons claim={claim} send={(answer) => session.sendCommand(answer)} />;
  return (
    <Pane name="claim" title={t("claim.title")} buttons={buttons}>
      <p>{t("claim.asks", { name })}</p>
    </Pane>
  );
}

function ReturningLink() {
  const { link } = useSession();
  const request = useRequest(link.invitation);
  if (!request.found) return <Loading request={request} />;
  return (
    <>
      <p>{t("link.returning.about")}</p>
      <ShareLink path={`join/${link.id}/${request.found.invite}`} label={t("link.returning")} />
    </>
  );
}

export const showReturningLink = () => openDialog(t("link.returning"), () => <ReturningLink />);

/** Tells the server's owner when its tunnel has been replaced, since that cuts their friends off. */
export function NewAddressNotice() {
  const { host } = useScene().live;
  const link = usePublicLink("");
  const address = link?.reach === "tunnel" ? link.url : null;
  const told = useRef(address);
  useEffect(() => {
    if (address && told.current && address !== told.current) {
      const news = t("link.tunnel.changed");
      showError(host ? new ErrorWithAction(news, [t("link.returning"), showReturningLink]) : news);
    }
    told.current = address ?? told.current;
  }, [address]);
  return null;
}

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
