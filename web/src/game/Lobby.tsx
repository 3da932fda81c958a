import { useEffect, useState } from "preact/hooks";
import { call, complain } from "../api";
import { LEVELS } from "../home/Setup";
import { t } from "../i18n";
import { Page } from "../parts/Page";
import { post } from "./connection";
import { Chat } from "./Log";
import { Terms } from "./Menu";
import { connected, gameId, nameOf, ofGame, page, printed } from "./state";
import { Marker } from "./Tracks";

const onThisMachine = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** A link to copy, or to scan with a phone. */
export function Link({ path, label }: { path: string; label: string }) {
  const url = `${(onThisMachine() && printed().share_url) || location.origin}/#/${path}`;
  const [code, setCode] = useState<number[][]>([]);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    call<number[][]>("/_/qr", { text: url }).then(setCode, complain);
  }, [url]);
  const squares = code.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <div class="link">
      <svg
        class="qr"
        viewBox={`-4 -4 ${code.length + 8} ${code.length + 8}`}
        role="img"
        aria-label={t("link.qr")}
      >
        <path d={squares} />
      </svg>
      <div class="row">
        <input readOnly aria-label={label} value={url} onFocus={(event) => event.currentTarget.select()} />
        {/* A page without TLS has no clipboard. */}
        {navigator.clipboard && (
          <button
            type="button"
            class="main"
            onClick={() => navigator.clipboard.writeText(url).then(() => setCopied(true), complain)}
          >
            {t(copied ? "link.copied" : "link.copy")}
          </button>
        )}
      </div>
      {onThisMachine() && !printed().share_url && <p class="warning">{t("link.local")}</p>}
    </div>
  );
}

export function Lobby() {
  const { chairs, host } = page();
  const [invite, setInvite] = useState("");
  useEffect(() => {
    if (host) ofGame<{ invite: string }>("/invite").then((found) => setInvite(found.invite), complain);
  }, [host]);
  return (
    <Page title={t("lobby.title")}>
      {!connected.value && (
        <p class="warning" role="alert">
          {t("offline")}
        </p>
      )}
      <div class="setup lobby">
        <section class="panel">
          <h2>{t("setup.seats")}</h2>
          <div aria-live="polite">
            {chairs.map((chair, seat) => (
              <div key={seat} class="row seat-row">
                <Marker seat={seat} />
                <b>{nameOf(seat)}</b>
                {chair.name && (
                  <span class="quiet">{t(chair.connected ? "seat.connected" : "seat.away")}</span>
                )}
                {host && !chair.open && !chair.mine && !page().length && (
                  <button
                    type="button"
                    class="plain small"
                    onClick={() => post("/seats", { seat, to: "open" })}
                  >
                    {t("lobby.free")}
                  </button>
                )}
                {chair.open && host && (
                  <select
                    aria-label={t("lobby.fill")}
                    value=""
                    onChange={(event) =>
                      post("/seats", { seat, to: "bot", level: event.currentTarget.value })
                    }
                  >
                    <option value="" disabled>
                      {t("lobby.fill")}
                    </option>
                    {LEVELS.map((level) => (
                      <option key={level} value={level}>
                        {t(`bot.${level}`)}
                      </option>
                    ))}
                  </select>
                )}
              </div>
            ))}
          </div>
          <Terms />
          <Chat />
        </section>
        <section class="panel">
          <h2>{t(host ? "lobby.invite" : "lobby.wait")}</h2>
          {invite && <Link path={`join/${gameId.value}/${invite}`} label={t("lobby.invite")} />}
        </section>
      </div>
    </Page>
  );
}
