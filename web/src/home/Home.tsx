import { useEffect, useState } from "preact/hooks";
import { call, complain, downloadGame, request, sitDown } from "../api";
import { language, t } from "../i18n";
import { preferences, tokens, without } from "../kept";
import { ask } from "../parts/Dialog";
import { Die } from "../parts/Die";
import { Icon } from "../parts/Icon";
import { FilePicker, Page } from "../parts/Page";
import type { Summary, Ticket } from "../types";
import { chairName } from "../words";

const REFRESH_MS = 10_000;
const IDS_A_REQUEST = 500;

async function ownGames(): Promise<Summary[]> {
  const held = Object.entries(tokens.signal.value);
  const games: Summary[] = [];
  for (let from = 0; from < held.length; from += IDS_A_REQUEST)
    games.push(
      ...(await call<Summary[]>("/_/list", {
        tokens: Object.fromEntries(held.slice(from, from + IDS_A_REQUEST)),
      })),
    );
  // A rematch is played with the same token, even if it began while we were away.
  const rematches = games.filter((game) => game.rematch && tokens.signal.value[game.rematch] === undefined);
  if (rematches.length)
    tokens.update((old) => ({
      ...old,
      ...Object.fromEntries(rematches.map((game) => [game.rematch, old[game.id]])),
    }));
  return games.sort((a, b) => b.moved - a.moved);
}

const waitsForMe = ({ to_move, chairs }: Summary) =>
  to_move !== null && chairs[to_move].mine && !chairs[to_move].bot;

export function Home() {
  const [games, setGames] = useState<Summary[]>([]);
  const held = tokens.signal.value;
  useEffect(() => {
    ownGames().then(setGames, complain);
    const timer = setInterval(() => ownGames().then(setGames, () => {}), REFRESH_MS);
    return () => clearInterval(timer);
  }, [held]);
  const firstGame = () => {
    const seats = [
      { name: preferences.signal.value.name ?? t("seat.host") },
      { bot: games.length ? "normal" : "easy" },
    ];
    call<Ticket>("/api/games", { module: 1, seats }).then(sitDown, complain);
  };
  const running = games.filter((game) => !game.winners.length);
  return (
    <Page>
      <section class="hero">
        <div class="sign" aria-hidden="true">
          <Icon name="candle" />
          <Icon name="beer" />
          <span class="dice">
            <Die face={5} />
            <Die face={2} />
          </span>
        </div>
        <h1>{t("title")}</h1>
        <p class="lead">{t("home.lead")}</p>
        <div class="row">
          <button type="button" class="main big" data-do="play" onClick={firstGame}>
            {t("home.play")}
          </button>
          <a class="button plain big" href="#/new">
            {t("home.setup")}
          </a>
        </div>
        <p class="quiet">
          {t("home.stand_ins")} <a href="#/sets">{t("home.sets")}</a>
        </p>
        <FilePicker
          label={t("home.open")}
          accept=".json"
          pick={(file) => call<Ticket>("/_/open", file).then(sitDown, complain)}
        />
      </section>
      <Games title={t("home.waiting")} games={running.filter(waitsForMe)} />
      <Games title={t("home.running")} games={running.filter((game) => !waitsForMe(game))} />
      <Games title={t("home.finished")} games={games.filter((game) => game.winners.length)} />
      <Results games={games} />
    </Page>
  );
}

function discard(game: Summary): void {
  // An empty token marks a rematch as left, so that it is not picked up again.
  const forget = () =>
    tokens.update((old) => (game.shared ? { ...old, [game.id]: "" } : without(old, game.id)));
  const remove = () =>
    request(`/api/games/${game.id}`, undefined, tokens.signal.value[game.id], "DELETE").then(
      forget,
      complain,
    );
  ask(
    t("delete"),
    [t(game.shared ? "home.forget_sure" : "home.delete_sure")],
    [[t("delete"), game.shared ? forget : remove]],
  );
}

function Games({ title, games }: { title: string; games: Summary[] }) {
  if (!games.length) return null;
  return (
    <section class="panel">
      <h2>{title}</h2>
      <ul class="games">
        {games.map((game) => (
          <li key={game.id}>
            <a href={`#/game/${game.id}`}>
              <b>
                {game.chairs.map((_, seat) => (
                  <span key={seat}>
                    {game.winners.includes(seat) && <Icon name="winner" />}
                    {chairName(game.chairs, seat)} {game.scores[seat]}
                  </span>
                ))}
              </b>
              <span class="quiet">
                {t("module", { n: game.module })} ·{" "}
                {!game.winners.length && `${t("round", { n: game.round })} · `}
                {new Date(game.moved * 1000).toLocaleString(language.value, {
                  dateStyle: "medium",
                  timeStyle: "short",
                })}
              </span>
            </a>
            {(!game.online || game.winners.length > 0) && (
              <button type="button" class="plain" onClick={() => downloadGame(game.id)}>
                {t("download")}
              </button>
            )}
            <button type="button" class="plain" onClick={() => discard(game)}>
              {t("delete")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Finished games in which this browser played one seat, by module and by the strongest rival. */
function Results({ games }: { games: Summary[] }) {
  const rows = new Map<string, { won: number; scores: number[] }>();
  for (const { chairs, winners, scores, module } of games) {
    const seat = chairs.findIndex((chair) => chair.mine);
    if (!winners.length || chairs.filter((chair) => chair.mine).length !== 1) continue;
    const level = ["expert", "normal", "easy", "random"].find((bot) =>
      chairs.some((chair) => !chair.name && chair.bot === bot),
    );
    const key = `${t("module", { n: module })} · ${level ? t(`bot.${level}`) : t("results.people")}`;
    const row = rows.get(key) ?? { won: 0, scores: [] };
    rows.set(key, { won: row.won + Number(winners.includes(seat)), scores: [...row.scores, scores[seat]] });
  }
  if (!rows.size) return null;
  return (
    <section class="panel">
      <h2>{t("results")}</h2>
      <table>
        <thead>
          <tr>
            {["against", "won", "mean", "best"].map((column) => (
              <th key={column} scope="col">
                {t(`results.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...rows].sort().map(([key, { won, scores }]) => (
            <tr key={key}>
              <th scope="row">{key}</th>
              <td>
                {won} / {scores.length}
              </td>
              <td>{Math.round(scores.reduce((a, b) => a + b) / scores.length)}</td>
              <td>{Math.max(...scores)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
