/** Shows a link to copy, and a QR code to scan with a phone. */

import { useState } from "preact/hooks";
import { capital, t } from "../i18n";
import { transport } from "../transport";
import { isOwner } from "./keyring";
import { openTunnel, type PublicLink, usePublicLink } from "./publicAddress";
import { useFetched } from "./requests";
import { showError } from "./toast";

const QUIET_ZONE = 4; // the blank margin of a QR code, in squares

function CopyField({ url, label }: { url: string; label: string }) {
  const [copied, setCopied] = useState<string | null>(null);
  return (
    <div class="row">
      <input readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
      {/* A page without TLS has no clipboard. */}
      {navigator.clipboard && (
        <button
          type="button"
          class="main"
          onClick={() => navigator.clipboard.writeText(url).then(() => setCopied(url), showError)}
        >
          {t(copied === url ? "link.copied" : "link.copy")}
        </button>
      )}
    </div>
  );
}

function QrCode({ url }: { url: string }) {
  const rows = useFetched(() => transport.qrCode(url), url).found?.dark ?? [];
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * QUIET_ZONE;
  return (
    <svg
      class="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`}
      role="img"
      aria-label={t("link.qr")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

function OpenTunnel() {
  const [failure, setFailure] = useState<Error | null>(null);
  return (
    <>
      <p>{t("link.share.about")}</p>
      <button type="button" class="main" data-do="share" onClick={() => openTunnel().catch(setFailure)}>
        {t("link.share")}
      </button>
      {failure && (
        <p class="warning" role="alert">
          {capital(failure.message)}.
        </p>
      )}
    </>
  );
}

function Commands() {
  return (
    <>
      <p class="warning">{t("link.local")}</p>
      <dl>
        <dt>{t("link.local.internet")}</dt>
        <dd>
          <code>python run.py serve --share</code>
        </dd>
        <dt>{t("link.local.network")}</dt>
        <dd>
          <code>python run.py serve --host 0.0.0.0</code>
        </dd>
      </dl>
    </>
  );
}

/** Says what keeps friends from opening the server's links, or else for how long they can. */
export function AboutAddress({ link: { reach, failure } }: { link: PublicLink }) {
  if (reach === "local") return isOwner.value ? <OpenTunnel /> : <Commands />;
  if (reach === "tunnel") return <p class="quiet">{t("link.tunnel")}</p>;
  if (reach === "public") return null;
  return (
    <p role="status">{failure ? t("link.tunnel.failed", { cause: failure }) : t("link.tunnel.opening")}</p>
  );
}

/** Shows a link to send. One that friends could not open is folded away. */
export function LinkToSend({ link: { url, reach }, label }: { link: PublicLink; label: string }) {
  if (reach === "tunnel_opening") return null;
  if (reach !== "local") return <CopyField url={url} label={label} />;
  return (
    <details>
      <summary>{t("link.local.here")}</summary>
      <CopyField url={url} label={label} />
    </details>
  );
}

interface Props {
  path: string;
  label: string;
  /** The link is for the player to keep, and not to send. */
  isOwn?: boolean;
}

export function ShareLink({ path, label, isOwn = false }: Props) {
  const link = usePublicLink(path);
  if (!link) return <p role="status">{t("loading")}</p>;
  const { url, reach } = link;
  if (reach === "local" && isOwn)
    return (
      <div class="link">
        <CopyField url={url} label={label} />
        <p class="quiet">{t("link.local.own")}</p>
      </div>
    );
  if (reach === "local" || reach === "tunnel_opening")
    return (
      <div class="link">
        <AboutAddress link={link} />
        <LinkToSend link={link} label={label} />
      </div>
    );
  return (
    <div class="link">
      <CopyField url={url} label={label} />
      <QrCode url={url} />
      <AboutAddress link={link} />
    </div>
  );
}
