/** What a club's founder can do, and how a member leaves. */

import { useState } from "preact/hooks";
import { t } from "../i18n";
import { ClaimButtons } from "../parts/ClaimButtons";
import { ask, closeDialog, openDialog } from "../parts/Dialog";
import { HintsField, HouseRulesField, ModuleField, PaceField, SetField } from "../parts/GameOptions";
import { go } from "../parts/navigation";
import { ShareLink } from "../parts/ShareLink";
import { fileOf } from "../parts/setFile";
import { showError } from "../parts/toast";
import { type ClubPage, FEWEST_SEATS, MOST_SEATS, type Standing } from "../protocol.gen";
import { ownSets } from "../storage";
import type { ClubLink } from "./routes";

interface Props {
  club: ClubPage;
  send: ClubLink["send"];
}

const KEPT_SET = "kept";
const SEAT_COUNTS = Array.from({ length: MOST_SEATS - FEWEST_SEATS + 1 }, (_, more) => FEWEST_SEATS + more);

export function showInvitation(id: string, invite: string): void {
  openDialog(t("club.invite"), () => (
    <>
      <p>{t("club.invite.about")}</p>
      <ShareLink path={`club/${id}/${invite}`} label={t("club.invite")} />
    </>
  ));
}

export function Claims({ club, send }: Props) {
  const nameOf = (number: number) => club.standings.find(({ member }) => member === number)?.name ?? "";
  return (
    <>
      {club.claims.map((claim) => (
        <section key={claim.id} class="panel row spread" role="alert">
          <span>{t("club.claim.asks", { name: nameOf(claim.number) })}</span>
          <span class="row">
            <ClaimButtons claim={claim} send={send} />
          </span>
        </section>
      ))}
    </>
  );
}

function UsualGameForm({ club, send }: Props) {
  const [game, setGame] = useState(club.usual);
  const [setId, chooseSet] = useState(club.set_name === null ? "" : KEPT_SET);
  const enter = (changes: Partial<typeof game>) => setGame({ ...game, ...changes });
  const components = async () =>
    setId === KEPT_SET ? null : setId && fileOf(ownSets.signal.value[setId].set);
  const save = (event: Event) => {
    event.preventDefault();
    components().then((components) => send({ do: "usual", game, components }).then(closeDialog), showError);
  };
  return (
    <form class="setup lobby-options" onSubmit={save}>
      <div class="panels">
        <ModuleField value={game.module} change={(module) => enter({ module })} />
        <div class="panel panels">
          <select
            name="players"
            aria-label={t("setup.seats")}
            value={game.players}
            onChange={(event) => enter({ players: Number(event.currentTarget.value) })}
          >
            {SEAT_COUNTS.map((n) => (
              <option key={n} value={n}>
                {t("club.players", { n })}
              </option>
            ))}
          </select>
          <SetField value={setId} change={chooseSet}>
            {club.set_name !== null && (
              <option value={KEPT_SET}>{t("club.kept_set", { name: club.set_name })}</option>
            )}
          </SetField>
        </div>
      </div>
      <div class="panels">
        <div class="panel">
          <PaceField value={game.pace} change={(pace) => enter({ pace })} />
          <HintsField value={game.hints} change={(hints) => enter({ hints })} />
        </div>
        <HouseRulesField
          module={game.module}
          value={game.house_rules}
          change={(house_rules) => enter({ house_rules })}
        />
      </div>
      <button type="submit" class="main">
        {t("lobby.save")}
      </button>
    </form>
  );
}

/** Asks which other member the command is about, and then for a confirmation. */
function askWhom(command: "remove" | "hand_over", { club, send }: Props): void {
  const title = t(`club.${command}`);
  const confirm = ({ member, name }: Standing) =>
    ask(title, [t(`club.${command}.sure`, { name })], [[title, () => send({ do: command, member })]], true);
  const others = club.standings.filter(({ member }) => member !== club.me);
  ask(
    title,
    [],
    others.map((one) => [one.name, () => confirm(one)]),
    true,
  );
}

export function ClubSettings({ club, link, send }: Props & { link: ClubLink }) {
  const confirm = (key: string, run: () => unknown) => () =>
    ask(t(key), [t(`${key}.sure`)], [[t(key), run]], true);
  const thenGoHome = (done: Promise<void>) => done.then(() => go(""), showError);
  const aboutOthers = {
    remove: () => askWhom("remove", { club, send }),
    hand_over: () => askWhom("hand_over", { club, send }),
  };
  const forTheFounder: Record<string, () => void> = {
    usual: () => openDialog(t("club.usual"), () => <UsualGameForm club={club} send={send} />, true),
    renew: confirm("club.renew", () => send({ do: "renew" })),
    ...(club.standings.length > 1 ? aboutOthers : {}),
    delete: confirm("club.delete", () => thenGoHome(link.remove())),
  };
  const leave = confirm("club.leave", () => thenGoHome(link.send({ do: "remove", member: club.me })));
  return (
    <div class="row">
      {Object.entries(club.me === club.founder ? forTheFounder : { leave }).map(([name, run]) => (
        <button key={name} type="button" class="plain" data-do={`club-${name}`} onClick={run}>
          {t(`club.${name}`)}
        </button>
      ))}
    </div>
  );
}
