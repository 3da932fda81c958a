import { useEffect, useState } from "preact/hooks";
import { Scenery } from "../art/Scenery";
import { language, t } from "../i18n";
import { ask } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { downloadGame, sitDown } from "../parts/navigation";
import { complain } from "../parts/notice";
import { FilePicker, Page } from "../parts/Page";
import type { Summary } from "../protocol.gen";
import { preferences, tokens, without } from "../storage";
import { transport } from "../transport";
import { sitterName, typedName } from "../words/names";
import { Results } from "./Results";

const REFRESH_MS = 10_000;

const linkTo = ({ id }: Summary) => transport.table(id, tokens.signal.value[id]);

async function ownGames(): Promise<Summary[]> {
  const games = await transport.list(tokens.signal.value);
  // A rematch is played with the same token, even if it began while we were away.
  const rematches = games.filter((game) => game.rematch && tokens.signal.value[game.rematch] === undefined);
  if (rematches.length)
    tokens.update((old) => ({
      ...old,
      ...Object.fromEntries(rematches.map((game) => [game.rematch, old[game.id]])),
    }));
  return games.sort((a, b) => b.moved - a.moved);
}

const waitsForMe = ({ to_move, sitters }: Summary) =>
  to_move !== null && sitters[to_move].mine && !sitters[to_move].bot;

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
      { name: typedName(preferences.signal.value.name ?? "") || t("seat.host") },
      { bot: games.length ? "level2" : "level1" },
    ];
    sitDown(() => transport.create({ module: 1, seats }));
  };
  const running = games.filter((game) => !game.winners.length);
  return (
    <Page>
      <section class="hero">
        <Scenery class="inn" name="outside/inn" />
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
          pick={(file) => sitDown(() => transport.open(file))}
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
  const remove = () => (game.shared ? linkTo(game).send({ do: "leave" }) : linkTo(game).remove());
  const run = () => remove().then(forget, complain);
  ask(t("delete"), [t(game.shared ? "home.forget_sure" : "home.delete_sure")], [[t("delete"), run]], true);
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
                {game.sitters.map((_, seat) => (
                  <span key={seat}>
                    {game.winners.includes(seat) && <Icon name="winner" />}
                    {sitterName(game.sitters, seat)} {game.scores[seat]}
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
    </section>
  );
}
