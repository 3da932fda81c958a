import { downloadGame } from "../api";
import { t } from "../i18n";
import { prefer, preferences } from "../kept";
import { closeDialog, openDialog } from "../parts/Dialog";
import { LanguageSwitch } from "../parts/Page";
import { set } from "../words";
import { post } from "./connection";
import { Link } from "./Lobby";
import { showOrders } from "./Orders";
import { reviewAt } from "./Review";
import { gameId, live, nameOf, page, token } from "./state";

/** What this game is played with. */
export function Terms() {
  const terms = [
    t("module", { n: live().view.module }),
    ...(set().name === "reconstructed" ? [] : [t("terms.set", { name: set().name })]),
    ...set().house_rules.map((rule) => t(`house.${rule}`)),
    ...(page().known_deal ? [t("terms.known_deal")] : []),
    ...(token() ? [] : [t("terms.watching")]),
  ];
  return <p class="terms quiet">{terms.join(" · ")}</p>;
}

const showLink = (key: string, path: string) =>
  openDialog(t(key), () => (
    <>
      <p>{t(`${key}.about`)}</p>
      <Link path={path} label={t(key)} />
    </>
  ));

export function Menu() {
  const { chairs, online, host, ahead, known_deal } = page();
  const { silent } = preferences.signal.value;
  const running = !live().finished;
  const item = (id: string, label: string, run: () => unknown) => (
    <button
      key={label}
      type="button"
      class="plain"
      data-do={id}
      onClick={() => {
        closeDialog();
        run();
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="menu">
      <Terms />
      <a class="button plain" href="#/">
        {t("menu.home")}
      </a>
      <LanguageSwitch />
      {item("review", t("review"), () => reviewAt(0))}
      {(!running || (!online && token())) &&
        item("download", t("download"), () => downloadGame(gameId.value))}
      {item("guide", t("guide.again"), () => prefer({ noGuide: false, learned: [] }))}
      {running && ahead && item("orders", t("orders"), showOrders)}
      {token() &&
        item("seat-link", t("link.seat"), () => showLink("link.seat", `seat/${gameId.value}/${token()}`))}
      {item("watch-link", t("link.watch"), () => showLink("link.watch", `game/${gameId.value}`))}
      {running &&
        chairs.map(({ mine, bot, name }, seat) => [
          mine &&
            item(
              bot ? "take-back" : "leave",
              `${t(bot ? "seat.take_back" : "seat.leave")}: ${nameOf(seat)}`,
              () => post("/seats", { seat, to: bot ? "person" : "bot" }),
            ),
          host &&
            known_deal &&
            (mine || !name) &&
            item("open-seat", `${t("seat.invite")}: ${nameOf(seat)}`, () =>
              post("/seats", { seat, to: "open" }),
            ),
        ])}
      {online &&
        item("sound", t(silent ? "menu.sound_on" : "menu.sound_off"), () => prefer({ silent: !silent }))}
      {online &&
        globalThis.Notification?.permission === "default" &&
        item("notify", t("menu.notify"), () => Notification.requestPermission())}
    </div>
  );
}
