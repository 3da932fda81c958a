/** The waiting room, which is shown while a seat is open. */

import { useRef } from "preact/hooks";
import { useOwnClub } from "../club/ofGame";
import { t } from "../i18n";
import { openDialog } from "../parts/Dialog";
import { lazy } from "../parts/lazy";
import { Page } from "../parts/Page";
import { Loading, useFetched, useRequest } from "../parts/requests";
import { ShareLink } from "../parts/ShareLink";
import { OptionsList, WaitingSeat } from "../parts/WaitingTable";
import { useScene, useSelected, useSession } from "../session/hooks";
import { connectionText } from "../transport/connection";
import { hostName } from "../words/names";
import { useSecondsUntilBot, withWait } from "./absence";
import { Chat } from "./Chat";
import { showKeepSeat } from "./KeepSeat";
import { showOptions } from "./LobbyOptions";
import { ClaimPane } from "./Recovery";
import { leaveLobby, openSeat, removeSeat, seatABot } from "./seatChanges";

const ClubInvitation = lazy(async () => (await import("../club/WaitingRoom")).ClubInvitation);

interface ButtonProps {
  id: string;
  label: string;
  disabled?: boolean;
  run: () => void;
}

const SmallButton = ({ id, label, disabled, run }: ButtonProps) => (
  <button type="button" class="plain small" data-do={id} disabled={disabled} onClick={run}>
    {label}
  </button>
);

function SeatRow({ seat }: { seat: number }) {
  const session = useSession();
  const scene = useScene();
  const { live } = scene;
  const { open, mine } = live.players[seat];
  const { can_change_bot, can_open } = live.seat_options[seat];
  const wait = useSecondsUntilBot(seat);
  const chooseBot = () => seatABot(scene, seat);
  return (
    <WaitingSeat players={live.players} seat={seat}>
      {open && wait !== null && (
        <SmallButton
          id="seat-bot"
          label={withWait(t("lobby.fill"), wait)}
          disabled={wait > 0}
          run={chooseBot}
        />
      )}
      {can_change_bot && <SmallButton id="other-bot" label={t("lobby.other_bot")} run={chooseBot} />}
      {can_open && !mine && (
        <SmallButton id="free" label={t("lobby.free")} run={() => openSeat(session, scene, seat)} />
      )}
      {live.arranging?.removable.includes(seat) && (
        <SmallButton
          id="remove-seat"
          label={t("lobby.remove")}
          run={() => removeSeat(session, scene, seat)}
        />
      )}
      {mine && !live.host && (
        <SmallButton id="leave-lobby" label={t("lobby.leave")} run={() => leaveLobby(scene)} />
      )}
    </WaitingSeat>
  );
}

function Seats() {
  const session = useSession();
  const { players, member, arranging } = useScene().live;
  const addSeat = () => session.sendCommand({ do: "add_seat", seat: players.length });
  return (
    <section class="panel">
      <h2>{t("setup.seats")}</h2>
      <div aria-live="polite">
        {players.map((_, seat) => (
          <SeatRow key={seat} seat={seat} />
        ))}
      </div>
      <p class="quiet">{t("lobby.wait")}</p>
      <div class="row lobby-buttons">
        {arranging?.may_add_seat && <SmallButton id="add-seat" label={t("setup.add")} run={addSeat} />}
        {member && <SmallButton id="keep-seat-safe" label={t("keep.own")} run={showKeepSeat} />}
      </div>
    </section>
  );
}

function Options() {
  const { link } = useSession();
  const { live } = useScene();
  const { found, latest } = useFetched(link.layout, live.deal);
  const change = () => found && showOptions(found);
  return (
    <section class="panel" aria-live="polite">
      <div class="row spread">
        <h2>{t("lobby.game")}</h2>
        {live.arranging && (
          <SmallButton id="options" label={t("lobby.change")} disabled={!found} run={change} />
        )}
      </div>
      <OptionsList update={live} layout={latest} />
    </section>
  );
}

function RematchQuestion({ declined }: { declined: boolean }) {
  const session = useSession();
  const name = hostName(useScene().live.players);
  const answer = (accept: boolean) => () => session.sendCommand({ do: "rematch", accept });
  return (
    <section class="panel row">
      <p class="rematch-question" role="status">
        {declined ? t("rematch.you_declined") : t("rematch.asks", { name })}
      </p>
      <button type="button" class={declined ? "plain" : "main"} data-do="accept" onClick={answer(true)}>
        {t("end.join_rematch")}
      </button>
      {!declined && (
        <button type="button" class="plain" data-do="decline" onClick={answer(false)}>
          {t("rematch.decline")}
        </button>
      )}
    </section>
  );
}

function Invitation() {
  const { link } = useSession();
  // It is fetched again at each version, since freeing a guest's seat replaces the invitation.
  const request = useRequest(() => link.invitation(), useScene().live.version);
  const first = useRef<string | undefined>(undefined);
  if (!request.latest || request.failure) return <Loading request={request} />;
  const { invite } = request.latest;
  first.current ??= invite;
  return (
    <>
      {invite !== first.current && (
        <p class="warning" role="status">
          {t("lobby.new_invitation")}
        </p>
      )}
      <ShareLink key={invite} path={`join/${link.id}/${invite}`} label={t("lobby.invite")} />
    </>
  );
}

const Invite = () => (
  <section class="panel">
    <h2>{t("lobby.invite")}</h2>
    <Invitation />
  </section>
);

function inviteVisitor(): void {
  openDialog(t("club.visitor.invite"), () => (
    <>
      <p>{t("club.visitor.about")}</p>
      <Invitation />
    </>
  ));
}

export function Lobby() {
  const { players, may_invite, unseated, claims } = useScene().live;
  const club = useOwnClub();
  const asked = players.find((player) => player.asked?.me)?.asked;
  const connected = useSelected(({ connected }) => connected);
  return (
    <Page title={t("lobby.title")}>
      {!connected && (
        <p class="warning" role="alert">
          {connectionText("offline")}
        </p>
      )}
      {claims.length > 0 && <ClaimPane {...claims[0]} />}
      {asked && <RematchQuestion declined={asked.declined} />}
      {unseated && !asked && (
        <p class="warning unseated" role="alert">
          {t("seat.lost")} {t("seat.lost.again")}
        </p>
      )}
      <div class="setup lobby">
        <div class="panels">
          <Seats />
          {club && <ClubInvitation id={club} />}
          {may_invite && club && (
            <SmallButton id="invite-visitor" label={t("club.visitor.invite")} run={inviteVisitor} />
          )}
          {may_invite && club === null && <Invite />}
        </div>
        <div class="panels">
          <Options />
          <Chat />
        </div>
      </div>
    </Page>
  );
}
