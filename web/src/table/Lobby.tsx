import { t } from "../i18n";
import { useFetched } from "../parts/fetched";
import { Page } from "../parts/Page";
import { Marker, useNames } from "../parts/Seat";
import { LEVELS } from "../protocol.gen";
import { useScene, useSelected, useSession } from "../session/hooks";
import { Chat } from "./Chat";
import { ShareLink } from "./ShareLink";
import { Terms } from "./Terms";

function SeatRow({ seat }: { seat: number }) {
  const session = useSession();
  const { page } = useScene();
  const { name, connected, open, mine } = page.sitters[seat];
  return (
    <div class="row seat-row">
      <Marker seat={seat} />
      <b>{useNames()[seat]}</b>
      {name && <span class="quiet">{t(connected ? "seat.connected" : "seat.away")}</span>}
      {page.host && !open && !mine && !page.length && (
        <button
          type="button"
          class="plain small"
          onClick={() => session.order({ do: "seat", seat, to: "open" })}
        >
          {t("lobby.free")}
        </button>
      )}
      {page.host && open && (
        <select
          aria-label={t("lobby.fill")}
          value=""
          onChange={(event) =>
            session.order({ do: "seat", seat, to: "bot", level: event.currentTarget.value })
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
  );
}

function Invitation() {
  const { link } = useSession();
  const found = useFetched(() => link.invitation());
  return found && <ShareLink path={`join/${link.id}/${found.invite}`} label={t("lobby.invite")} />;
}

export function Lobby() {
  const { sitters, host } = useScene().page;
  const connected = useSelected(({ connected }) => connected);
  return (
    <Page title={t("lobby.title")}>
      {!connected && (
        <p class="warning" role="alert">
          {t("offline")}
        </p>
      )}
      <div class="setup lobby">
        <section class="panel">
          <h2>{t("setup.seats")}</h2>
          <div aria-live="polite">
            {sitters.map((_, seat) => (
              <SeatRow key={seat} seat={seat} />
            ))}
          </div>
          <Terms />
          <Chat />
        </section>
        <section class="panel">
          <h2>{t(host ? "lobby.invite" : "lobby.wait")}</h2>
          {host && <Invitation />}
        </section>
      </div>
    </Page>
  );
}
