/** Lists the games in which this browser has a seat. */

import { useEffect, useState } from "preact/hooks";
import { inOwnLanguage, language, t } from "../i18n";
import { ask } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { syncSeats } from "../parts/keyring";
import { downloadGame, linkTo } from "../parts/navigation";
import { showError } from "../parts/toast";
import { dateOf } from "../progress/days";
import { allResults, isFirstTry, keyOf, recordResults } from "../progress/results";
import type { Command, Summary } from "../protocol.gen";
import { hasOpenSeat } from "../session/scene";
import { tokens, without } from "../storage";
import { transport } from "../transport";
import type { Refusal } from "../transport/types";
import { seatName } from "../words/names";

const REFRESH_MS = 10_000;
const SHOWN_AT_FIRST = 6;

export async function ownGames(): Promise<Summary[]> {
  const games = await transport.list(tokens.signal.value);
  // A rematch is played with the same token, even if it began while we were away.
  const rematches = games.filter((game) => game.rematch && tokens.signal.value[game.rematch] === undefined);
  if (rematches.length)
    tokens.update((old) => ({
      ...old,
      ...Object.fromEntries(rematches.map((game) => [game.rematch, old[game.id]])),
    }));
  recordResults(games);
  return games.filter(({ unseated }) => !unseated).sort((a, b) => b.moved - a.moved);
}

/** Says whether the game is a rematch that waits for this player's answer. */
export const asksMe = ({ players }: Summary) => players.some(({ asked }) => asked?.me && !asked.declined);

export function waitsForMe(game: Summary): boolean {
  const { to_move, deciders, players } = game;
  if (to_move === null) return asksMe(game);
  return (deciders ?? [to_move]).some((seat) => players[seat].mine && !players[seat].bot);
}

/**
 * Returns this browser's games, newest first, and keeps them up to date. It is null until they have loaded.
 */
export function useOwnGames(): Summary[] | null {
  const [games, setGames] = useState<Summary[] | null>(null);
  useEffect(() => {
    ownGames().then(setGames, showError);
    // Even a failed refresh redraws the page, since the date may have changed.
    const refresh = () =>
      syncSeats()
        .then(ownGames)
        .then(setGames, () => setGames((old) => old && [...old]));
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [tokens.signal.value]);
  return games;
}

function standing(game: Summary, seat: number): string {
  const name = seatName(game.players, seat);
  if (game.players[seat].resigned) return `${name} (${t("resigned")})`;
  return hasOpenSeat(game) ? name : `${name} ${game.scores[seat]}`;
}

export const scoresText = (game: Summary) => game.players.map((_, seat) => standing(game, seat)).join(", ");

export const progressText = (game: Summary) =>
  hasOpenSeat(game) ? t(asksMe(game) ? "end.rematch" : "lobby.title") : t("round", { n: game.round });

function notes(game: Summary): string[] {
  const marks = allResults().find(({ key }) => key === keyOf(game.id))?.marks ?? [];
  return [
    t("module", { n: game.module }),
    ...(game.scenario && game.scenario.kind !== "lesson" ? [t(`info.${game.scenario.kind}`)] : []),
    ...(game.scenario?.kind === "challenge" ? [inOwnLanguage(game.scenario.title)] : []),
    ...(game.stars ? ["★".repeat(game.stars)] : []),
    ...(game.abandoned ? [t("abandoned.short")] : []),
    ...(game.finished ? marks.map((mark) => t(`mark.${mark}`)) : [progressText(game)]),
    dateOf(game.moved).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
  ];
}

function discard(game: Summary): void {
  // An empty token marks a game as removed here, so that neither a rematch nor the key brings it back.
  const forget = () =>
    tokens.update((old) => (game.shared ? { ...old, [game.id]: "" } : without(old, game.id)));
  const wayOut: Command = asksMe(game) ? { do: "rematch", accept: false } : { do: "leave" };
  const remove = () => (game.shared ? linkTo(game).send(wayOut) : linkTo(game).remove());
  // A game that is gone or damaged has no seat to leave.
  const run = () =>
    remove().then(forget, (why: Refusal) => (why.kind === "gone" ? forget() : showError(why)));
  if (game.shared && !game.finished && !asksMe(game)) {
    const lines = [t("home.hide_or_give_up")];
    ask(
      t("delete"),
      lines,
      [
        [t("home.hide"), forget],
        [t("home.give_up"), run],
      ],
      true,
    );
    return;
  }
  const forfeitsTheDay = !game.finished && isFirstTry(game.id, game);
  const warnings = [
    t(asksMe(game) ? "rematch.decline_sure" : game.shared ? "home.forget_sure" : "home.delete_sure"),
    ...(forfeitsTheDay ? [t("daily.forfeit")] : []),
  ];
  ask(t("delete"), warnings, [[t("delete"), run]], true);
}

export function Games({ title, games }: { title: string; games: Summary[] }) {
  const [all, setAll] = useState(false);
  if (!games.length) return null;
  return (
    <section class="panel">
      <h2>{title}</h2>
      <ul class="games">
        {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
          <li key={game.id}>
            <a href={`#/game/${game.id}`}>
              <b>
                {game.players.map((_, seat) => (
                  <span key={seat}>
                    {game.winners.includes(seat) && <Icon name="winner" />}
                    {standing(game, seat)}
                  </span>
                ))}
              </b>
              <span class="quiet">{notes(game).join(" · ")}</span>
            </a>
            {game.record_open && (
              <button type="button" class="plain" onClick={() => downloadGame(linkTo(game))}>
                {t("download")}
              </button>
            )}
            <button type="button" class="plain" onClick={() => discard(game)}>
              {t("delete")}
            </button>
          </li>
        ))}
      </ul>
      {!all && games.length > SHOWN_AT_FIRST && (
        <button type="button" class="plain" onClick={() => setAll(true)}>
          {t("home.all_games", { n: games.length })}
        </button>
      )}
    </section>
  );
}
