/** A club's page: its games, standings, today's leaderboard and results. */

import { useEffect } from "preact/hooks";
import { capital, listed, t } from "../i18n";
import { DeadEnd } from "../parts/DeadEnd";
import { go, openGame } from "../parts/navigation";
import { LoadingPage, Page } from "../parts/Page";
import { isFinal, useRefreshed } from "../parts/refreshing";
import { showError } from "../parts/toast";
import type { ClubPage, RunningGame } from "../protocol.gen";
import { hasOpenSeat } from "../session/scene";
import { tokens } from "../storage";
import { transport } from "../transport";
import { seatName } from "../words/names";
import { paceText } from "../words/pace";
import { enterTodaysScore } from "./daily";
import { Claims, ClubSettings, showInvitation } from "./Managing";
import { FinishedGames, marksText, rulesText } from "./Results";
import { type ClubLink, clubAt } from "./routes";
import { Records, Standings } from "./Standings";

function whoseMove({ players, deciders, own_seat }: RunningGame): string {
  if (hasOpenSeat({ players })) return t("lobby.title");
  if (own_seat !== null && deciders.includes(own_seat)) return t("prompt.your_move");
  const names = deciders.map((seat) => seatName(players, seat));
  return names.length ? t("prompt.waiting", { name: listed(names) }) : "";
}

/** Opens the member's seat with the token that this browser holds, or else asks the club for it. */
async function ownSeat(link: ClubLink, id: string) {
  const token = tokens.signal.peek()[id];
  const seen = token
    ? await transport
        .table(id, token)
        .fetchUpdate()
        .catch(() => null)
    : null;
  return seen && !seen.unseated ? { id, token } : link.takeSeat(id);
}

function Running({ game, link }: { game: RunningGame; link: ClubLink }) {
  const { id, players, own_seat, has_room } = game;
  const notes = [
    t("module", { n: game.module }),
    !hasOpenSeat(game) && t("round", { n: game.round }),
    whoseMove(game),
  ];
  const canSit = own_seat !== null || has_room;
  return (
    <li>
      <div class="about">
        <b>{players.map((_, seat) => seatName(players, seat)).join(", ")}</b>
        <span class="quiet">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      <button
        type="button"
        class={canSit ? "main" : "plain"}
        data-do={canSit ? "sit" : "watch"}
        onClick={() => (canSit ? openGame(() => ownSeat(link, id)) : go(`game/${id}`))}
      >
        {t(own_seat !== null ? "home.continue" : has_room ? "join.sit" : "join.watch")}
      </button>
    </li>
  );
}

function Games({ club, link }: { club: ClubPage; link: ClubLink }) {
  const { usual, set_name } = club;
  const options = [
    rulesText({ ...usual, set_name }),
    t("club.players", { n: usual.players }),
    paceText(usual.pace),
  ];
  const { invite } = club;
  return (
    <section class="panel">
      <h2>{t("club.games")}</h2>
      <div class="row ways-in">
        <button
          type="button"
          class={club.running.length ? "plain big" : "main big"}
          data-do="club-game"
          onClick={() => openGame(link.newGame)}
        >
          {t("club.new_game")}
          <small>{options.join(" · ")}</small>
        </button>
        {invite && (
          <button
            type="button"
            class="plain"
            data-do="club-invite"
            onClick={() => showInvitation(club.id, invite)}
          >
            {t("club.invite")}
          </button>
        )}
      </div>
      <ul class="games">
        {club.running.map((game) => (
          <Running key={game.id} game={game} link={link} />
        ))}
      </ul>
    </section>
  );
}

function Today({ today }: ClubPage) {
  const isHidden = today.some(({ score }) => score === null);
  return (
    <section class="panel">
      <h2>{t("daily")}</h2>
      {today.length > 0 && (
        <table class="leaderboard">
          <tbody>
            {today.map(({ name, score, marks }) => (
              <tr key={name}>
                <th scope="row">
                  {name} <small class="quiet">{marksText(marks)}</small>
                </th>
                <td>{marks.includes("resigned") ? "–" : (score ?? "?")}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {(isHidden || !today.length) && (
        <p class="quiet">
          {t(isHidden ? "club.today.hidden" : "club.today.nobody")} <a href="#/">{t("club.today.play")}</a>
        </p>
      )}
    </section>
  );
}

export function Club({ id }: { id: string }) {
  const link = clubAt(id);
  const [request, refresh] = useRefreshed(link.page);
  // The player may have joined the club only after playing.
  useEffect(() => void enterTodaysScore().then(refresh), []);
  const { latest: club, failure } = request;
  if (isFinal(failure)) return <DeadEnd title={capital(failure.message)} why={t("club.gone")} />;
  if (!club) return <LoadingPage request={request} />;
  const send: ClubLink["send"] = (command) => link.send(command).then(refresh, showError);
  return (
    <Page title={club.name}>
      <div class="panels club">
        <Claims club={club} send={send} />
        <Games club={club} link={link} />
        <Standings club={club} />
        <div class="pair">
          <Today {...club} />
          <Records {...club} />
        </div>
        <FinishedGames club={club} link={link} />
        <ClubSettings club={club} link={link} send={send} />
      </div>
    </Page>
  );
}
