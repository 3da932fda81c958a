/** The table's menu: settings, links, and the changes of seat that the table allows. */

import type { ComponentChildren } from "preact";
import { useOwnClub } from "../club/ofGame";
import { openReview } from "../coach/review/address";
import { useTrial } from "../coach/trial/trial";
import { t } from "../i18n";
import { closeDialog, openDialog } from "../parts/Dialog";
import { isOwner } from "../parts/keyring";
import { downloadGame, saveToken } from "../parts/navigation";
import { LanguageSwitch } from "../parts/Page";
import { useRequest } from "../parts/requests";
import { useNames } from "../parts/Seat";
import { ShareLink } from "../parts/ShareLink";
import { HowToHost } from "../parts/Site";
import { useScene, useSession } from "../session/hooks";
import { SPEEDS, speed } from "../stage/speed";
import { prefer, preferences, spareTokens } from "../storage";
import { transport } from "../transport";
import { IS_SITE } from "../transport/connection";
import { useSet } from "../words/describedSet";
import { ownNames } from "../words/names";
import { agreeToAbandon, hasAgreed, isProposed } from "./Abandoning";
import { useSecondsUntilBot } from "./absence";
import { GameInfo } from "./GameInfo";
import { canShare } from "./links/offers";
import { showSharing } from "./links/showSharing";
import { showNotificationSettings } from "./NotificationSettings";
import { showOrders } from "./Orders";
import { issueSeatLink, showReturningLink } from "./Recovery";
import { leaveToBot, openSeat, resign } from "./seatChanges";

const showLink = (key: string, path: string) =>
  openDialog(t(key), () => (
    <>
      <p>{t(`${key}.about`)}</p>
      <ShareLink path={path} label={t(key)} isOwn={key === "link.seat"} />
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
  const scene = useScene();
  const { live } = scene;
  const { bot_in, can_take_back, can_resign, can_open, can_get_link, is_guests } = live.seat_options[seat];
  const whose = useNames()[seat];
  const untilBot = useSecondsUntilBot(seat);
  const takeBack = () => session.sendCommand({ do: "seat", seat, to: "person" });
  return (
    <>
      {can_take_back && <Item id="take-back" label={`${t("seat.take_back")}: ${whose}`} run={takeBack} />}
      {live.players[seat].mine && bot_in === 0 && (
        <Item
          id="leave"
          label={`${t("seat.leave")}: ${whose}`}
          run={() => leaveToBot(session, scene, seat)}
        />
      )}
      {can_resign && (
        <Item id="resign" label={`${t("resign")}: ${whose}`} run={() => resign(session, scene, seat)} />
      )}
      {!live.players[seat].mine && untilBot === 0 && seat === live.to_move && (
        <Item
          id="replace"
          label={t("seat.replace", { name: whose })}
          run={() => leaveToBot(session, scene, seat)}
        />
      )}
      {!IS_SITE && can_open && !is_guests && live.known_deal && (
        <Item
          id="open-seat"
          label={`${t("seat.invite")}: ${whose}`}
          run={() => openSeat(session, scene, seat)}
        />
      )}
      {can_get_link && (live.host || isOwner.value) && (
        <Item
          id="new-link"
          label={t("link.new", { name: whose })}
          run={() => issueSeatLink(session.link, seat, whose)}
        />
      )}
      {can_open && is_guests && (
        <Item id="free" label={`${t("lobby.free")}: ${whose}`} run={() => openSeat(session, scene, seat)} />
      )}
    </>
  );
}

function AbandonItem() {
  const session = useSession();
  const { live } = useScene();
  const withdraw = () => session.sendCommand({ do: "abandon", agree: false });
  if (hasAgreed(live)) return <Item id="withdraw" label={t("abandon.menu_withdraw")} run={withdraw} />;
  const label = t(isProposed(live) ? "abandon.menu_agree" : "abandon.menu_propose");
  return <Item id="abandon" label={label} run={() => agreeToAbandon(live)} />;
}

/** A menu item for switching to another seat that this browser has held at this table. */
function SpareSeat({ id, token }: { id: string; token: string }) {
  const spare = useRequest(() => transport.table(id, token).fetchUpdate()).found;
  if (!spare?.member) return null;
  const label = t("seat.play_as", { name: ownNames(spare.players) });
  return <Item id="spare-seat" label={label} run={() => saveToken(id, token)} />;
}

function Speeds() {
  return (
    <fieldset class="row ways" aria-label={t("speed")}>
      <span class="quiet">{t("speed")}</span>
      {SPEEDS.map((name) => (
        <button
          key={name}
          type="button"
          class="plain"
          data-pace={name}
          aria-pressed={speed.value === name}
          onClick={() => prefer({ speed: name })}
        >
          {t(`speed.${name}`)}
        </button>
      ))}
    </fieldset>
  );
}

/** A heading and its items. The style sheet hides a group that has no item. */
function Group({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <fieldset class="group">
      <legend>{t(`menu.${name}`)}</legend>
      {children}
    </fieldset>
  );
}

export function Menu() {
  const isTable = !useTrial();
  const isReplay = useSession().link.replayCode !== undefined;
  const unconfirmed = useSet().unconfirmed.length;
  return (
    <div class="menu">
      <GameInfo />
      <Group name="game">
        {isTable && <GameItems />}
        <a class="button plain" href="#/">
          {t("menu.home")}
        </a>
      </Group>
      <Group name="settings">
        <Settings isTable={isTable} />
      </Group>
      {isTable && !isReplay && <Group name="links">{IS_SITE ? <HowToHost /> : <LinkItems />}</Group>}
      {isTable && (
        <Group name="seats">
          <AllSeatItems />
        </Group>
      )}
      {unconfirmed > 0 && <small class="quiet">{t("set.unconfirmed", { n: unconfirmed })}</small>}
    </div>
  );
}

function Settings({ isTable }: { isTable: boolean }) {
  const { live } = useScene();
  const { silent } = preferences.signal.value;
  const restartGuide = () => prefer({ noGuide: false, learned: [] });
  return (
    <>
      <Speeds />
      <Item id="sound" label={t(silent ? "unmute" : "mute")} run={() => prefer({ silent: !silent })} />
      {isTable && <Item id="guide" label={t("guide.again")} run={restartGuide} />}
      {isTable && live.online && live.member && (
        <Item id="notify" label={t("menu.notify")} run={showNotificationSettings} />
      )}
      <span class="row">
        <LanguageSwitch />
      </span>
    </>
  );
}

function LinkItems() {
  const { id, token } = useSession().link;
  const { live } = useScene();
  return (
    <>
      {live.member && (
        <Item
          id="seat-link"
          label={t("link.seat")}
          run={() => showLink("link.seat", `seat/${id}/${token}`)}
        />
      )}
      {spareTokens.signal.value[id]?.map((spare) => (
        <SpareSeat key={spare} id={id} token={spare} />
      ))}
      {live.host && live.seat_options.some(({ can_get_link }) => can_get_link) && (
        <Item id="returning-link" label={t("link.returning")} run={showReturningLink} />
      )}
      <Item id="watch-link" label={t("link.watch")} run={() => showLink("link.watch", `game/${id}`)} />
    </>
  );
}

function GameItems() {
  const session = useSession();
  const { live } = useScene();
  const isReplay = session.link.replayCode !== undefined;
  const club = useOwnClub();
  return (
    <>
      {club && (
        <a class="button plain" data-do="club" href={`#/club/${club}`}>
          {t("club.back")}
        </a>
      )}
      <Item id="review" label={t("review")} run={() => openReview(session)} />
      {live.record_open && (
        <Item id="download" label={t("menu.download")} run={() => downloadGame(session.link)} />
      )}
      {(isReplay || canShare(live)) && <Item id="share" label={t("share")} run={showSharing} />}
      {live.orders.length > 0 && <Item id="orders" label={t("orders")} run={showOrders} />}
    </>
  );
}

function AllSeatItems() {
  const { live } = useScene();
  return (
    <>
      {live.players.map((_, seat) => (
        <SeatItems key={seat} seat={seat} />
      ))}
      {live.may_vote && <AbandonItem />}
    </>
  );
}
