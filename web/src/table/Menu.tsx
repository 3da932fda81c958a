import { t } from "../i18n";
import { closeDialog, openDialog } from "../parts/Dialog";
import { downloadGame } from "../parts/navigation";
import { LanguageSwitch } from "../parts/Page";
import { useNames } from "../parts/Seat";
import { useScene, useSession } from "../session/hooks";
import { prefer, preferences } from "../storage";
import { showOrders } from "./Orders";
import { ShareLink } from "./ShareLink";
import { Terms } from "./Terms";

const showLink = (key: string, path: string) =>
  openDialog(t(key), () => (
    <>
      <p>{t(`${key}.about`)}</p>
      <ShareLink path={path} label={t(key)} />
    </>
  ));

function Item({ id, label, run }: { id: string; label: string; run: () => unknown }) {
  const choose = () => {
    closeDialog();
    run();
  };
  return (
    <button type="button" class="plain" data-do={id} onClick={choose}>
      {label}
    </button>
  );
}

function SeatItems({ seat }: { seat: number }) {
  const session = useSession();
  const { page } = useScene();
  const { mine, bot, name } = page.sitters[seat];
  const whose = useNames()[seat];
  const change = (to: "bot" | "person" | "open") => () => session.order({ do: "seat", seat, to });
  return (
    <>
      {mine && bot && (
        <Item id="take-back" label={`${t("seat.take_back")}: ${whose}`} run={change("person")} />
      )}
      {mine && !bot && <Item id="leave" label={`${t("seat.leave")}: ${whose}`} run={change("bot")} />}
      {page.host && page.known_deal && (mine || !name) && (
        <Item id="open-seat" label={`${t("seat.invite")}: ${whose}`} run={change("open")} />
      )}
    </>
  );
}

export function Menu() {
  const session = useSession();
  const { id, token } = session.link;
  const { page, live } = useScene();
  const { silent } = preferences.signal.value;
  const mayAskToNotify = globalThis.Notification?.permission === "default";
  return (
    <div class="menu">
      <Terms />
      <a class="button plain" href="#/">
        {t("menu.home")}
      </a>
      <LanguageSwitch />
      <Item id="review" label={t("review")} run={() => session.dispatch({ type: "review", at: 0 })} />
      {page.record_open && (
        <Item id="download" label={t("download")} run={() => downloadGame(session.link)} />
      )}
      <Item id="guide" label={t("guide.again")} run={() => prefer({ noGuide: false, learned: [] })} />
      {!live.finished && page.ahead && <Item id="orders" label={t("orders")} run={showOrders} />}
      {page.member && (
        <Item
          id="seat-link"
          label={t("link.seat")}
          run={() => showLink("link.seat", `seat/${id}/${token}`)}
        />
      )}
      <Item id="watch-link" label={t("link.watch")} run={() => showLink("link.watch", `game/${id}`)} />
      {!live.finished && page.sitters.map((_, seat) => <SeatItems key={seat} seat={seat} />)}
      {page.online && (
        <Item
          id="sound"
          label={t(silent ? "menu.sound_on" : "menu.sound_off")}
          run={() => prefer({ silent: !silent })}
        />
      )}
      {page.online && mayAskToNotify && (
        <Item id="notify" label={t("menu.notify")} run={() => Notification.requestPermission()} />
      )}
    </div>
  );
}
