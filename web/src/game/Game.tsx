import { useLayoutEffect, useState } from "preact/hooks";
import { capital, t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { lazy } from "../parts/lazy";
import { Page } from "../parts/Page";
import { showRules } from "../parts/Rules";
import { kit } from "../words";
import { useAlerts } from "./alerts";
import { Controls } from "./Controls";
import { follow } from "./connection";
import { Guide } from "./Guide";
import { Herald } from "./Herald";
import { useKeyboard } from "./keyboard";
import { Lobby } from "./Lobby";
import { Chat, Log } from "./Log";
import { Market } from "./Market";
import { Menu, Terms } from "./Menu";
import { Rivals, summary } from "./Rivals";
import {
  answer,
  box,
  busy,
  can,
  connected,
  gameId,
  legalLike,
  live,
  nameOf,
  narrow,
  page,
  review,
  scene,
  shownSeat,
  sketch,
} from "./state";
import { causeText } from "./story";
import { Tavern } from "./Tavern";
import { GuestBook, Marker, Monastery, Reputation, Rounds } from "./Tracks";
import { DeckTop, Stock, Tray } from "./Tray";

const End = lazy<object>(async () => (await import("./End")).End);

export function Game({ id }: { id: string }) {
  const [gone, setGone] = useState("");
  useLayoutEffect(() => follow(id, setGone), [id]);
  if (gone)
    return (
      <Page title={capital(gone)}>
        <a class="button main" href="#/">
          {t("menu.home")}
        </a>
      </Page>
    );
  if (gameId.value !== id || !answer.value || !kit.value || kit.value !== box.value)
    return (
      <Page>
        <p role="status">{t(connected.value ? "loading" : "offline")}</p>
      </Page>
    );
  return page().chairs.some((chair) => chair.open) ? <Lobby /> : <Table />;
}

function prompt(): string {
  const { view, legal } = scene();
  if (review.value) return t("prompt.review", { at: review.value.at, moves: page().length });
  if (sketch.value) return t("prompt.sketch");
  if (view.to_move === null) return t("end");
  if (!legal.length) return t("prompt.waiting", { name: nameOf(view.to_move) });
  if (!view.question) return t(`prompt.${can("end") ? "shopping" : view.phase}`);
  const { bonus, cause } = view.question;
  if (cause === "round" && bonus.includes(" or ")) return t("prompt.evening");
  return (
    t(`prompt.${bonus.includes(" or ") ? "choice" : bonus}`) + (causeText(cause) && ` (${causeText(cause)})`)
  );
}

function Head() {
  const { view, legal } = scene();
  const several = page().chairs.filter((chair) => chair.mine).length > 1;
  return (
    <header class="head">
      <button
        type="button"
        class="plain square"
        data-do="menu"
        aria-label={t("menu")}
        title={t("menu")}
        onClick={() => openDialog(t("menu"), () => <Menu />)}
      >
        <Icon name="menu" />
      </button>
      <button
        type="button"
        class="plain square"
        data-do="rules"
        aria-label={t("rules")}
        title={t("rules")}
        onClick={() => showRules(view.module)}
      >
        <Icon name="rules" />
      </button>
      {narrow.value ? (
        <span class="round">
          <Icon name="moon" />
          {view.round}/{view.rounds}
        </span>
      ) : (
        <Rounds />
      )}
      <h1 class={`prompt ${legal.length ? "mine" : ""}`} aria-live="polite" aria-atomic="true">
        {view.to_move !== null && <Marker seat={view.to_move} />}
        <span>
          {several && legal.length > 0 && `${nameOf(shownSeat())}: `}
          {prompt()}
        </span>
        {legal.length > 0 && (
          <span class="unseen">
            {t("round", { n: view.round })}. {summary(shownSeat())}.
          </span>
        )}
      </h1>
      {narrow.value && <Stock />}
      <Herald />
    </header>
  );
}

function Table() {
  useAlerts();
  useKeyboard();
  const over = live().finished && !review.value;
  return (
    <main
      class={`table ${narrow.value ? "narrow" : "wide"}`}
      data-version={live().version}
      data-phase={scene().view.phase}
      data-busy={busy.value}
    >
      <Head />
      {!connected.value && (
        <p class="offline" role="alert">
          {t("offline")}
        </p>
      )}
      {narrow.value ? (
        <Tabs over={over} />
      ) : over ? (
        <End />
      ) : (
        <>
          <Market />
          <OwnTavern />
        </>
      )}
      {!over && (
        <>
          <Tray />
          <Controls />
        </>
      )}
      {!narrow.value && (
        <div class="side">
          <Guide />
          <Rivals />
          <Monastery />
          <Log />
          {page().online && <Chat />}
          <Terms />
        </div>
      )}
    </main>
  );
}

const OwnTavern = () => <Tavern key={shownSeat()} seat={shownSeat()} playable={scene().legal.length > 0} />;

/** On a phone. The tab follows the phase, and a dot marks one where something can be done. */
function Tabs({ over }: { over: boolean }) {
  const [tab, setTab] = useState("tavern");
  const { view } = scene();
  const anyOf = (...verbs: string[]) => verbs.some((verb) => legalLike(verb).length > 0);
  const lit: Record<string, boolean> = {
    tavern: anyOf("place", "serve", "upgrade", "treat"),
    market: anyOf("buy", "recruit", "nobles"),
    tracks: false,
    rivals: false,
  };
  const shopping = can("end") && !anyOf("place") && (lit.market || !lit.tavern);
  const stage = `${view.round} ${shownSeat()} ${scene().legal.length > 0 && view.phase} ${shopping} ${over}`;
  useLayoutEffect(() => setTab(shopping ? "market" : "tavern"), [stage]);
  return (
    <>
      <nav class="tabs" aria-label={t("tabs")}>
        {Object.keys(lit).map((name) => (
          <button
            key={name}
            type="button"
            data-tab={name}
            aria-pressed={tab === name}
            onClick={() => setTab(name)}
          >
            {t(over && name === "tavern" ? "tab.result" : `tab.${name}`)}
            {lit[name] && <span class="dot" role="img" aria-label={t("tab.lit")} />}
          </button>
        ))}
      </nav>
      <div class="tab" key={tab}>
        <Guide />
        {tab === "tavern" &&
          (over ? (
            <End />
          ) : (
            <>
              <OwnTavern />
              <DeckTop />
            </>
          ))}
        {tab === "market" && (
          <>
            <Market />
            <DeckTop />
          </>
        )}
        {tab === "tracks" && (
          <>
            <Rounds />
            <Monastery />
            <Reputation seat={shownSeat()} />
            <GuestBook seat={shownSeat()} playable={false} />
            <Terms />
          </>
        )}
        {tab === "rivals" && (
          <>
            <Rivals />
            <Log />
            {page().online && <Chat />}
          </>
        )}
      </div>
    </>
  );
}
