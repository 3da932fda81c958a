/** The dialog with links that hold the game itself: a score to beat, a replay, or one position. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { useOneAtATime } from "../../parts/oneAtATime";
import { type PublicLink, usePublicLink } from "../../parts/publicAddress";
import { Loading, useRequest } from "../../parts/requests";
import { AboutAddress, LinkToSend } from "../../parts/ShareLink";
import { useScene, useSession } from "../../session/hooks";
import { beatMyScoreCode, positionCode, replayCode } from "../../transport/links";

interface LinkProps {
  /** The link to the first page, to which the path is added. */
  home: PublicLink;
  path: string;
  label: string;
}

const GameLink = ({ home, path, label }: LinkProps) => (
  <div class="link">
    <LinkToSend link={{ ...home, url: home.url + path }} label={label} />
  </div>
);

interface Props {
  home: PublicLink;
  kind: "beat" | "replay" | "moment";
  fetchPath: () => Promise<string>;
}

function Offer({ home, kind, fetchPath }: Props) {
  const request = useRequest(fetchPath);
  const title = t(`share.${kind}`);
  const isThroughTunnel = home.reach === "tunnel";
  return (
    <section data-link={kind}>
      <h3>{title}</h3>
      <p>{t(`share.${kind}.about`)}</p>
      {kind === "beat" && isThroughTunnel && <p class="warning">{t("share.beat.tunnel")}</p>}
      {request.found ? (
        <GameLink home={home} path={request.found} label={title} />
      ) : (
        <Loading request={request} />
      )}
    </section>
  );
}

/** Offers a running game's position. The link is made only on request, since it counts as a hint. */
function RunningPosition({ home, at }: { home: PublicLink; at: number }) {
  const { link } = useSession();
  const [code, setCode] = useState<string | null>(null);
  const [busy, run] = useOneAtATime();
  const make = () => run(async () => setCode(await positionCode(link, at)));
  return (
    <section data-link="position">
      <h3>{t("share.moment")}</h3>
      <p>{t("share.position.about")}</p>
      {code ? (
        <GameLink home={home} path={`replay/${code}/review/0`} label={t("share.moment")} />
      ) : (
        <button type="button" class="main" data-do="make-link" aria-disabled={busy} onClick={make}>
          {t("share.position.make")}
        </button>
      )}
    </section>
  );
}

function Offers({ home }: { home: PublicLink }) {
  const { link } = useSession();
  const { live, mode, length } = useScene();
  const inReview = mode === "review";
  if (!live.finished && !link.replayCode)
    return <RunningPosition home={home} at={inReview ? length : live.length} />;
  const replayPath = async () => `replay/${link.replayCode ?? (await replayCode(link))}`;
  return (
    <>
      {live.has_score_to_beat && (
        <Offer home={home} kind="beat" fetchPath={async () => `beat/${await beatMyScoreCode(link)}`} />
      )}
      {inReview ? (
        <Offer home={home} kind="moment" fetchPath={async () => `${await replayPath()}/review/${length}`} />
      ) : (
        <Offer home={home} kind="replay" fetchPath={replayPath} />
      )}
    </>
  );
}

export function Sharing() {
  const home = usePublicLink("");
  if (!home) return <p role="status">{t("loading")}</p>;
  return (
    <>
      <Offers home={home} />
      <div class="link">
        <AboutAddress link={home} />
      </div>
    </>
  );
}
