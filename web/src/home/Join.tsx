/** The screens for arriving by an invitation, or by a seat's private link. */

import { useEffect, useState } from "preact/hooks";
import { capital, t } from "../i18n";
import { DeadEnd } from "../parts/DeadEnd";
import { ownKey, syncSeats } from "../parts/keyring";
import { NameInput } from "../parts/NameInput";
import { saveToken } from "../parts/navigation";
import { openOneAtATime } from "../parts/oneAtATime";
import { LoadingPage, Page } from "../parts/Page";
import { ReturningToSeat } from "../parts/Returning";
import { useRequest } from "../parts/requests";
import { OptionsList, WaitingSeat } from "../parts/WaitingTable";
import { useWatchedTable } from "../parts/watching";
import type { Update } from "../protocol.gen";
import { prefer, preferences, tokens } from "../storage";
import { transport } from "../transport";
import { Refusal } from "../transport/types";
import { carried, carryOverReload } from "../transport/upgrade";
import { hostName, ownNames, typedName } from "../words/names";

/** Saves the token and opens the game. It replaces the link in the history, since that holds a secret. */
function enter(id: string, token: string): void {
  saveToken(id, token);
  location.replace(`#/game/${id}`);
}

/** Fetches the table with this browser's own token. Returns null unless that token still has a seat. */
async function ownPlace(id: string): Promise<Update | null> {
  const token = tokens.signal.value[id];
  const seen = token ? await transport.table(id, token).fetchUpdate().catch(unlessTemporary) : null;
  return seen && !(seen instanceof Refusal) && seen.member ? seen : null;
}

/** Rethrows a temporary failure, which says nothing about the link, so that the player can try again. */
export function unlessTemporary(refusal: Refusal): Refusal {
  if (refusal.isTemporary) throw refusal;
  return refusal;
}

export const BrokenLink = ({ cause, isSeat }: { cause?: string; isSeat?: boolean }) => {
  const advice = t(isSeat ? "link.broken.seat" : "link.broken.about");
  return <DeadEnd title={t("link.broken")} why={`${cause ? `${capital(cause)}. ` : ""}${advice}`} />;
};

export const NoSuchPage = () => <DeadEnd title={t("link.broken")} why={t("link.broken.page")} />;

const Watch = ({ id }: { id: string }) => (
  <a class="button plain" href={`#/game/${id}`}>
    {t("join.watch")}
  </a>
);

function Invited({ id, update }: { id: string; update: Update }) {
  const layout = useRequest(transport.table(id).layout, update.deal).latest;
  return (
    <div class="setup lobby">
      <section class="panel">
        <h2>{t("lobby.game")}</h2>
        <OptionsList update={update} layout={layout} />
      </section>
      <section class="panel">
        <h2>{t("setup.seats")}</h2>
        {update.players.map((_, seat) => (
          <WaitingSeat key={seat} players={update.players} seat={seat} />
        ))}
      </section>
    </div>
  );
}

function NameForm({ id, invite }: { id: string; invite: string }) {
  const [name, setName] = useState(() => carried<string>("name") ?? preferences.signal.value.name ?? "");
  useEffect(() => carryOverReload("name", () => name), [name]);
  const update = useWatchedTable(id);
  const join = (event: Event) => {
    event.preventDefault();
    openOneAtATime(async () => {
      // With the player's key, a retry or a second tab gets the same seat.
      const { token } = await transport.table(id).join({ invite, name: typedName(name), key: ownKey() });
      prefer({ name: typedName(name) });
      enter(id, token);
    });
  };
  return (
    <Page title={t("join.title")}>
      <form class="panel panels invited" onSubmit={join}>
        {update && <h2>{t("join.from", { name: hostName(update.players) })}</h2>}
        <div class="row">
          <NameInput value={name} change={setName} />
          <button type="submit" class="main">
            {t("join.sit")}
          </button>
          <Watch id={id} />
        </div>
      </form>
      {update && <Invited id={id} update={update} />}
      <ReturningToSeat id={id} invite={invite} />
    </Page>
  );
}

export function Join({ id, invite }: { id: string; invite: string }) {
  const request = useRequest(async () => {
    await syncSeats(id);
    if (await ownPlace(id)) return "seated"; // a second seat would cost this browser its first
    return transport.table(id).checkInvitation({ invite }).catch(unlessTemporary);
  });
  const { found } = request;
  useEffect(() => {
    if (found === "seated") location.replace(`#/game/${id}`);
  }, [found]);
  if (!found || found === "seated") return <LoadingPage request={request} />;
  if (!(found instanceof Refusal)) return <NameForm id={id} invite={invite} />;
  if (found.code !== "table_full") return <BrokenLink cause={found.message} />;
  return (
    <DeadEnd
      title={t("join.full")}
      why={t("join.full.about")}
      more={<ReturningToSeat id={id} invite={invite} />}
    >
      <Watch id={id} />
    </DeadEnd>
  );
}

export function TakeSeat({ id, token }: { id: string; token: string }) {
  const request = useRequest(async () => {
    const linked = await transport.table(id, token).fetchUpdate().catch(unlessTemporary);
    const own = tokens.signal.value[id] === token ? null : await ownPlace(id);
    return { linked, own };
  });
  const { linked, own } = request.found ?? {};
  const free = linked && !(linked instanceof Refusal) && !own;
  useEffect(() => {
    if (free) enter(id, token);
  }, [free]);
  if (linked instanceof Refusal) return <BrokenLink cause={linked.message} isSeat />;
  if (!linked || !own) return <LoadingPage request={request} />;
  const names = { own: ownNames(own.players), other: ownNames(linked.players) };
  return (
    <DeadEnd title={t("link.two_seats")} why={t("link.two_seats.about", names)}>
      <button type="button" class="main" data-do="keep-seat" onClick={() => location.replace(`#/game/${id}`)}>
        {t("seat.play_as", { name: names.own })}
      </button>
      <button type="button" class="plain" data-do="switch-seat" onClick={() => enter(id, token)}>
        {t("seat.play_as", { name: names.other })}
      </button>
    </DeadEnd>
  );
}
