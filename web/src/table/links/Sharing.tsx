/** The dialog with links that hold the game itself: a challenge, a replay, or one position. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { useOneAtATime } from "../../parts/oneAtATime";
import { usePublicLink } from "../../parts/publicAddress";
import { Loading, useRequest } from "../../parts/requests";
import { ShareLink } from "../../parts/ShareLink";
import { useScene, useSession } from "../../session/hooks";
import { challengeCode, positionCode, replayCode } from "../../transport/links";
import { canChallenge } from "./offers";

interface Props {
  kind: "challenge" | "replay" | "moment";
  fetchPath: () => Promise<string>;
}

function Offer({ kind, fetchPath }: Props) {
  const request = useRequest(fetchPath);
  const title = t(`share.${kind}`);
  const isThroughTunnel = usePublicLink("")?.reach === "tunnel";
  return (
    <section data-link={kind}>
      <h3>{title}</h3>
      <p>{t(`share.${kind}.about`)}</p>
      {kind === "challenge" && isThroughTunnel && <p class="warning">{t("share.challenge.tunnel")}</p>}
      {request.found ? (
        <ShareLink path={request.found} label={title} withQrCode={false} />
      ) : (
        <Loading request={request} text={t("loading")} />
      )}
    </section>
  );
}

/** Offers a running game's position. The link is made only on request, since it counts as a hint. */
function RunningPosition({ at }: { at: number }) {
  const { link } = useSession();
  const [code, setCode] = useState<string | null>(null);
  const [busy, run] = useOneAtATime();
  const make = () => run(async () => setCode(await positionCode(link, at)));
  return (
    <section data-link="position">
      <h3>{t("share.moment")}</h3>
      <p>{t("share.position.about")}</p>
      {code ? (
        <ShareLink path={`replay/${code}/review/0`} label={t("share.moment")} withQrCode={false} />
      ) : (
        <button type="button" class="main" data-do="make-link" aria-disabled={busy} onClick={make}>
          {t("share.position.make")}
        </button>
      )}
    </section>
  );
}

export function Sharing() {
  const { link } = useSession();
  const { live, mode, length } = useScene();
  const inReview = mode === "review";
  if (!live.finished && !link.replayCode) return <RunningPosition at={inReview ? length : live.length} />;
  const replayPath = async () => `replay/${link.replayCode ?? (await replayCode(link))}`;
  return (
    <>
      {canChallenge(live) && (
        <Offer kind="challenge" fetchPath={async () => `beat/${await challengeCode(link)}`} />
      )}
      {inReview ? (
        <Offer kind="moment" fetchPath={async () => `${await replayPath()}/review/${length}`} />
      ) : (
        <Offer kind="replay" fetchPath={replayPath} />
      )}
    </>
  );
}
